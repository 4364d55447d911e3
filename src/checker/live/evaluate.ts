/** Watches and breakpoint conditions: a small part of Java, worked out from what a recording holds. */
import jsep from 'jsep';
import { CannotCheck } from '../../assignment';
import { t } from '../../l10n';
import type { Frame, Recording } from './recording';

/** As Java would print it in source. `index` is its place in the recording, if it is there. */
export interface Evaluated {
  readonly text: string;
  readonly index?: number;
}

const LONGEST_EXPRESSION = 500;

function refuse(): never {
  throw new CannotCheck(
    t('This debugger can only work out variables, constants, sums, comparisons, length, charAt and equals.'),
  );
}

const isWhole = ({ text }: Evaluated): boolean => /^(-?\d+|'.*')$/.test(text);
const isString = ({ text }: Evaluated): boolean => text.startsWith('"');
const truth = (value: boolean): Evaluated => ({ text: String(value) });
const stringIn = (value: Evaluated): string =>
  isString(value) && !value.text.endsWith('…"') ? (JSON.parse(value.text) as string) : refuse();

function numberIn({ text }: Evaluated): number {
  if (text.startsWith("'")) return text.length > 3 ? parseInt(text.slice(2), 8) : text.charCodeAt(1);
  return /^-?\d/.test(text) ? Number(text) : refuse();
}

export function isTrue({ text }: Evaluated): boolean {
  if (text !== 'true' && text !== 'false') throw new CannotCheck(t('{0} is neither true nor false.', text));
  return text === 'true';
}

function areEqual(a: Evaluated, b: Evaluated): boolean {
  if ([a, b].some(({ text }) => /^(null|true|false)$/.test(text))) return a.text === b.text;
  if (isString(a) || isString(b)) throw new CannotCheck(t('Compare Strings with equals, not with ==.'));
  return numberIn(a) === numberIn(b);
}

function calculate(operator: string, left: Evaluated, right: Evaluated): Evaluated {
  if (operator === '==' || operator === '!=') return truth(areEqual(left, right) === (operator === '=='));
  const [a, b] = [numberIn(left), numberIn(right)];
  const compared = new Map(Object.entries({ '<': a < b, '<=': a <= b, '>': a > b, '>=': a >= b })).get(operator);
  if (compared !== undefined) return truth(compared);
  const result = new Map(Object.entries({ '+': a + b, '-': a - b, '*': a * b, '/': a / b, '%': a % b })).get(operator);
  if (result === undefined || !Number.isFinite(result)) refuse();
  if (!isWhole(left) || !isWhole(right)) return { text: Number.isInteger(result) ? result.toFixed(1) : String(result) };
  return { text: String(operator === '*' ? Math.imul(a, b) : result | 0) };
}

/** Throws CannotCheck, with the reason, for what cannot be worked out. */
export function evaluate(expression: string, recording: Recording, frame: Frame): Evaluated {
  const member = (owner: number | undefined, wanted: string): Evaluated | undefined => {
    const index = owner === undefined ? owner : recording.valueAt(owner)[1].find(([name]) => name === wanted)?.[1];
    return index === undefined ? index : { text: recording.valueAt(index)[0], index };
  };
  const unknown = (name: string): never => {
    throw new CannotCheck(t('{0} has no value here.', name));
  };
  const ownClass = frame.name.replace(/^new |\..*/g, '');
  const staticOf = (type: string, name: string): Evaluated | undefined =>
    member(recording.constants.get(type), name) ??
    (type === ownClass || name === 'secret' ? member(frame.statics, name) : undefined);
  const variable = (name: string): Evaluated | undefined =>
    member(frame.locals, name) ?? member(member(frame.locals, 'this')?.index, name) ?? staticOf(ownClass, name);

  function field({ object, property, computed }: jsep.MemberExpression): Evaluated {
    const name = computed ? `[${numberIn(valueOf(property))}]` : (property as jsep.Identifier).name;
    const type = object.type === 'Identifier' ? (object as jsep.Identifier).name : undefined;
    if (type && !variable(type)) return staticOf(type, name) ?? unknown(`${type}${computed ? '' : '.'}${name}`);
    const owner = valueOf(object);
    const length = name === 'length' ? /^[\w$]+\[(\d+)\]/.exec(owner.text)?.[1] : undefined;
    return length ? { text: length } : (member(owner.index, name) ?? unknown(name));
  }

  function call({ callee, arguments: given }: jsep.CallExpression): Evaluated {
    if (callee.type !== 'MemberExpression') refuse();
    const { object, property } = callee as jsep.MemberExpression;
    const [name, text, [argument]] = [
      (property as jsep.Identifier).name,
      stringIn(valueOf(object)),
      given.map(valueOf),
    ];
    if (name === 'length' && !argument) return { text: String(text.length) };
    if (name === 'equals' && argument) return truth(isString(argument) && stringIn(argument) === text);
    if (name === 'charAt' && argument)
      return { text: `'${text[numberIn(argument)] ?? unknown(`charAt(${argument.text})`)}'` };
    return refuse();
  }

  function valueOf(expression: jsep.Expression): Evaluated {
    const node = expression as jsep.CoreExpression;
    switch (node.type) {
      case 'Literal':
        return { text: node.raw };
      case 'Identifier':
        return variable(node.name) ?? unknown(node.name);
      case 'ThisExpression':
        return variable('this') ?? unknown('this');
      case 'MemberExpression':
        return field(node);
      case 'CallExpression':
        return call(node);
      case 'UnaryExpression':
        if (node.operator === '!') return truth(!isTrue(valueOf(node.argument)));
        return calculate(node.operator, { text: '0' }, valueOf(node.argument));
      case 'BinaryExpression':
        if (node.operator === '&&') return truth(isTrue(valueOf(node.left)) && isTrue(valueOf(node.right)));
        if (node.operator === '||') return truth(isTrue(valueOf(node.left)) || isTrue(valueOf(node.right)));
        return calculate(node.operator, valueOf(node.left), valueOf(node.right));
      default:
        return refuse();
    }
  }

  try {
    return expression.length > LONGEST_EXPRESSION ? refuse() : valueOf(jsep(expression));
  } catch (error) {
    // Any other is jsep's, for text that is no expression.
    if (error instanceof CannotCheck) throw error;
    return refuse();
  }
}
