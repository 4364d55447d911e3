/** The methods that can be called on a live world, and their arguments as text. */
import { t } from '../../l10n';
import { quote } from '../../wording/problems';

export interface Parameter {
  readonly name: string;
  readonly type: string;
}

export interface Method {
  /** The class that declares it. */
  readonly owner: string;
  readonly name: string;
  readonly parameters: readonly Parameter[];
  readonly returns: string;
}

export const signatureOf = ({ name, parameters }: Method): string =>
  `${name}(${parameters.map((parameter) => `${parameter.type} ${parameter.name}`).join(', ')})`;

const isWhole =
  (bits: number) =>
  (text: string): boolean =>
    /^[+-]?\d{1,20}$/.test(text) && BigInt.asIntN(bits, BigInt(text)) === BigInt(text);
const isDecimal = (text: string): boolean => /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(text);
const isCharacter = (text: string): boolean => text.length === 1;

const READABLE = new Map<string, [test: (text: string) => boolean, example: string]>([
  ['int', [isWhole(32), '1']],
  ['integer', [isWhole(32), '1']],
  ['long', [isWhole(64), '1']],
  ['short', [isWhole(16), '1']],
  ['byte', [isWhole(8), '1']],
  ['double', [isDecimal, '0.5']],
  ['float', [isDecimal, '0.5']],
  ['boolean', [(text) => text === 'true' || text === 'false', 'true']],
  ['char', [isCharacter, "'w'"]],
  ['character', [isCharacter, "'w'"]],
  ['string', [() => true, '"pwd"']],
]);

/** Undefined for a type that cannot be typed in. */
export const exampleOf = ({ type }: Parameter): string | undefined => READABLE.get(type.toLowerCase())?.[1];

/** Quotes may be typed, as in Java, or left out. */
export function argumentText({ type }: Parameter, typed: string): string {
  const unquoted = /^(["'])(.*)\1$/s.exec(typed.trim())?.[2];
  return type === 'String' ? (unquoted ?? typed) : (unquoted ?? typed.trim()).normalize('NFKC');
}

export function argumentFault(parameter: Parameter, typed: string): string | undefined {
  const { name, type } = parameter;
  const [test, example] = READABLE.get(type.toLowerCase()) ?? [];
  if (!test || !example) return t('{0} is a {1}, which cannot be typed in.', name, type);
  if (test(argumentText(parameter, typed))) return undefined;
  return t('{0} is not a value for {1}; type one such as {2}.', quote(typed), `${type} ${name}`, example);
}
