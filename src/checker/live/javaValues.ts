/** The values that a watch works with, and Java's operators on them. */
import { CannotCheck } from '../../assignment';
import { t } from '../../l10n';
import { calculate, isNumberType, numberOf, printed, withSign, type JavaNumber } from './javaNumbers';
import type { Recording } from './recording';

/** `index` is its place in the recording, if it is there. An object, an array or an enum always is. */
export type JavaValue = { readonly index?: number } & (
  | { readonly kind: 'number'; readonly number: JavaNumber }
  | { readonly kind: 'boolean'; readonly isTrue: boolean }
  /** It has no text if it was too long for the recording. */
  | { readonly kind: 'String'; readonly text: string | null }
  | { readonly kind: 'null' }
  | { readonly kind: 'array'; readonly length: number }
  | { readonly kind: 'enum'; readonly name: string }
  | { readonly kind: 'object'; readonly hasAllMembers: boolean }
);

export function refuse(reason: string): never {
  throw new CannotCheck(reason);
}

export const truth = (isTrue: boolean): JavaValue => ({ kind: 'boolean', isTrue });
export const numeric = (number: JavaNumber): JavaValue => ({ kind: 'number', number });

export function recordedValue(recording: Recording, index: number): JavaValue {
  const [, , kind, exact] = recording.valueAt(index);
  if (isNumberType(kind)) return { ...numeric(numberOf(kind, String(exact))), index };
  switch (kind) {
    case 'boolean':
      return { kind, index, isTrue: exact === 'true' };
    case 'String':
      return { kind, index, text: exact };
    case 'null':
      return { kind, index };
    case 'array':
      return { kind, index, length: Number(exact) };
    case 'enum':
      return { kind, index, name: String(exact) };
    default:
      return { kind: 'object', index, hasAllMembers: exact !== null };
  }
}

export const typeOf = (value: JavaValue): string =>
  value.kind === 'number'
    ? value.number.type
    : value.kind === 'array'
      ? t('an array')
      : value.kind === 'object'
        ? t('an object')
        : value.kind;

/** As `"" + value` gives it. */
export function textIn(value: JavaValue): string {
  switch (value.kind) {
    case 'number':
      return printed(value.number);
    case 'boolean':
      return String(value.isTrue);
    case 'null':
      return 'null';
    case 'String':
      return value.text ?? refuse(t('The recording holds only the first 300 letters of a String.'));
    default:
      return refuse(t('This debugger plays a recording, so it cannot call {0}.', 'toString'));
  }
}

/** Undefined if Java cannot compare them. */
function areSame(left: JavaValue, right: JavaValue): boolean | undefined {
  if ([left, right].some(({ kind }) => kind === 'number' || kind === 'boolean'))
    // A recording does not tell an Integer from an int, and either is something.
    return left.kind === 'null' || right.kind === 'null' ? false : undefined;
  if (left.kind === 'null' || right.kind === 'null') return left.kind === right.kind;
  if (left.kind === 'enum' && right.kind === 'enum') return left.name === right.name;
  return refuse(
    left.kind === 'String' && right.kind === 'String'
      ? t('Compare Strings with equals, not with ==.')
      : t('The recording does not know whether two objects are the same one.'),
  );
}

const ON_TRUTH_VALUES: Partial<Record<string, (a: boolean, b: boolean) => boolean>> = {
  '&&': (a, b) => a && b,
  '&': (a, b) => a && b,
  '||': (a, b) => a || b,
  '|': (a, b) => a || b,
  '^': (a, b) => a !== b,
  '!=': (a, b) => a !== b,
  '==': (a, b) => a === b,
};

function resultOf(operator: string, left: JavaValue, right: JavaValue): JavaNumber | boolean | undefined {
  if (left.kind === 'number' && right.kind === 'number') return calculate(operator, left.number, right.number);
  if (left.kind === 'boolean' && right.kind === 'boolean')
    return ON_TRUTH_VALUES[operator]?.(left.isTrue, right.isTrue);
  const same = operator === '==' || operator === '!=' ? areSame(left, right) : undefined;
  return same === undefined ? same : same === (operator === '==');
}

export function binary(operator: string, left: JavaValue, right: JavaValue): JavaValue {
  if (operator === '+' && (left.kind === 'String' || right.kind === 'String'))
    return { kind: 'String', text: textIn(left) + textIn(right) };
  const result =
    resultOf(operator, left, right) ??
    refuse(t('Java cannot use {0} between {1} and {2}.', operator, typeOf(left), typeOf(right)));
  return typeof result === 'boolean' ? truth(result) : numeric(result);
}

export function unary(operator: string, value: JavaValue): JavaValue {
  if (operator === '!' && value.kind === 'boolean') return truth(!value.isTrue);
  const result = value.kind === 'number' ? withSign(operator, value.number) : undefined;
  return numeric(result ?? refuse(t('Java cannot use {0} before {1}.', operator, typeOf(value))));
}
