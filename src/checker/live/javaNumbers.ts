/** Java's arithmetic. A whole number is a bigint, since a JavaScript number cannot hold every long. */
import { CannotCheck } from '../../assignment';
import { t } from '../../l10n';

const BITS = { byte: 8, short: 16, char: 16, int: 32, long: 64 };
type WholeType = keyof typeof BITS;
export type NumberType = WholeType | 'float' | 'double';

export type JavaNumber =
  { readonly type: WholeType; readonly value: bigint } | { readonly type: 'float' | 'double'; readonly value: number };

const isWholeType = (type: string): type is WholeType => Object.hasOwn(BITS, type);
export const isNumberType = (type: string): type is NumberType =>
  isWholeType(type) || type === 'float' || type === 'double';

const wrapped = (type: WholeType, value: bigint): JavaNumber => ({
  type,
  value: type === 'char' ? BigInt.asUintN(BITS.char, value) : BigInt.asIntN(BITS[type], value),
});

const rounded = (type: 'float' | 'double', value: number): JavaNumber => ({
  type,
  value: type === 'float' ? Math.fround(value) : value,
});

/** From its decimal digits. A char is given by its code. */
export const numberOf = (type: NumberType, digits: string): JavaNumber =>
  isWholeType(type) ? wrapped(type, BigInt(digits)) : rounded(type, Number(digits));

/** The fraction is dropped, and what is too large becomes the largest there is. */
function wholePartOf(value: number, bits: number): bigint {
  const limit = 1n << BigInt(bits - 1);
  if (Number.isNaN(value)) return 0n;
  return value >= limit ? limit - 1n : value < -limit ? -limit : BigInt(Math.trunc(value));
}

/** A long with no more digits than a double has, which rounds to the same float. Rounding twice might not. */
function shortenedForFloat(value: bigint): bigint {
  const lowBits = value & 0x7ffn;
  return Number.isSafeInteger(Number(value)) || lowBits === 0n ? value : (value - lowBits) | 0x800n;
}

export function cast(type: NumberType, { value }: JavaNumber): JavaNumber {
  if (isWholeType(type))
    return wrapped(type, typeof value === 'bigint' ? value : wholePartOf(value, Math.max(BITS.int, BITS[type])));
  return rounded(type, Number(type === 'float' && typeof value === 'bigint' ? shortenedForFloat(value) : value));
}

/** The type in which Java calculates with these. */
const commonType = (...numbers: JavaNumber[]): NumberType =>
  (['double', 'float', 'long'] as const).find((wide) => numbers.some(({ type }) => type === wide)) ?? 'int';

function divisor(value: bigint): bigint {
  if (value === 0n) throw new CannotCheck(t('This divides by zero, so Java would throw an ArithmeticException.'));
  return value;
}

type Operations<Operand, Result = Operand> = Partial<Record<string, (a: Operand, b: Operand) => Result>>;

const COMPARISONS: Operations<number | bigint, boolean> = {
  '==': (a, b) => a === b,
  '!=': (a, b) => a !== b,
  '<': (a, b) => a < b,
  '<=': (a, b) => a <= b,
  '>': (a, b) => a > b,
  '>=': (a, b) => a >= b,
};
const ON_WHOLE_NUMBERS: Operations<bigint> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / divisor(b),
  '%': (a, b) => a % divisor(b),
  '&': (a, b) => a & b,
  '|': (a, b) => a | b,
  '^': (a, b) => a ^ b,
};
const ON_FRACTIONS: Operations<number> = {
  '+': (a, b) => a + b,
  '-': (a, b) => a - b,
  '*': (a, b) => a * b,
  '/': (a, b) => a / b,
  '%': (a, b) => a % b,
};

function shift(
  operator: string,
  { value, type: given }: JavaNumber,
  { value: by }: JavaNumber,
): JavaNumber | undefined {
  if (typeof value !== 'bigint' || typeof by !== 'bigint') return undefined;
  const type = given === 'long' ? given : 'int';
  const places = by & BigInt(BITS[type] - 1);
  if (operator === '<<') return wrapped(type, value << places);
  return wrapped(type, (operator === '>>' ? value : BigInt.asUintN(BITS[type], value)) >> places);
}

/** Undefined if Java has no such operator for these types. */
export function calculate(operator: string, left: JavaNumber, right: JavaNumber): JavaNumber | boolean | undefined {
  if (['<<', '>>', '>>>'].includes(operator)) return shift(operator, left, right);
  const type = commonType(left, right);
  const [a, b] = [cast(type, left).value, cast(type, right).value];
  if (COMPARISONS[operator]) return COMPARISONS[operator](a, b);
  if (isWholeType(type))
    return ON_WHOLE_NUMBERS[operator] && wrapped(type, ON_WHOLE_NUMBERS[operator](BigInt(a), BigInt(b)));
  return ON_FRACTIONS[operator] && rounded(type, ON_FRACTIONS[operator](Number(a), Number(b)));
}

/** With +, - or ~ in front. Undefined if Java has no such operator for this type. */
export function withSign(operator: string, number: JavaNumber): JavaNumber | undefined {
  const widened = cast(commonType(number), number);
  if (operator === '+') return widened;
  if (widened.type === 'float' || widened.type === 'double')
    return operator === '-' ? rounded(widened.type, -widened.value) : undefined;
  return operator === '!'
    ? undefined
    : wrapped(widened.type, operator === '-' ? -BigInt(widened.value) : ~BigInt(widened.value));
}

/** A literal, with the minus sign before it if it has one. */
export function numberLiteral(written: string, isWhole: boolean): JavaNumber {
  const text = written.replaceAll('_', '').toLowerCase();
  const refuse = (reason: string): never => {
    throw new CannotCheck(reason);
  };
  if (!isWhole) {
    const type = text.endsWith('f') ? 'float' : 'double';
    const number = numberOf(type, text.replace(/[fd]$/, ''));
    if (text.includes('x')) refuse(t('This debugger cannot work out {0}.', written));
    return Number.isFinite(number.value) ? number : refuse(t('{0} is too large for the type {1}.', written, type));
  }
  const type = text.endsWith('l') ? 'long' : 'int';
  const digits = text.replace(/^-|l$/g, '').replace(/^0(?=\d)/, '0o');
  if (/^0o.*[89]/.test(digits)) refuse(t('{0} is not a complete Java expression.', written));
  const value = text.startsWith('-') ? -BigInt(digits) : BigInt(digits);
  // Only a decimal literal has to leave room for the sign.
  const fits = /^0./.test(digits) ? BigInt(digits) >> BigInt(BITS[type]) === 0n : wrapped(type, value).value === value;
  return fits ? wrapped(type, value) : refuse(t('{0} is too large for the type {1}.', written, type));
}

/** As `"" + number` gives it. */
export function printed({ type, value }: JavaNumber): string {
  if (typeof value === 'bigint') return type === 'char' ? String.fromCharCode(Number(value)) : String(value);
  if (!Number.isFinite(value)) return String(value);
  if (value === 0) return Object.is(value, -0) ? '-0.0' : '0.0';
  // Java prints the fewest digits that tell it from its neighbours, but two at least.
  let decimals = 1;
  while (numberOf(type, value.toExponential(decimals)).value !== value) decimals++;
  const [digits = '', exponent] = value.toExponential(decimals).split('e');
  if (Number(exponent) < -3 || Number(exponent) >= 7) return `${digits}E${Number(exponent)}`;
  const plain = String(Number(value.toExponential(decimals)));
  return plain.includes('.') ? plain : `${plain}.0`;
}
