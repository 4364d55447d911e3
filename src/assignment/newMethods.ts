/** A method that a teacher adds to the Greenfoot lab, and its declaration. */

export const VALUE_TYPES = ['int', 'boolean', 'char', 'String'] as const;
export type ValueType = (typeof VALUE_TYPES)[number];

/** A char is a string of one letter. */
export type Value = number | boolean | string;

export interface Parameter {
  readonly type: ValueType;
  readonly name: string;
}

export interface Declaration {
  readonly isStatic: boolean;
  readonly returns: ValueType | 'void';
  readonly name: string;
  readonly parameters: readonly Parameter[];
}

export interface NewMethod extends Declaration {
  readonly task: string;
  /** By the names of the parameters. */
  readonly values: Readonly<Partial<Record<string, readonly Value[]>>>;
}

/** The handout's names for the classes that can get one. */
export const NEW_METHOD_CLASSES = ['MastermindWorld', 'Judge', 'NiceJudge', 'FriendJudge', 'NaughtyGuy'] as const;

const TYPE = `(?:${VALUE_TYPES.join('|')})`;
const NAME = '[A-Za-z][A-Za-z0-9_]{0,59}';
const PARAMETER = `${TYPE}\\s+${NAME}\\s*`;

export const DECLARATION = new RegExp(
  `^\\s*(?:public\\s+)?(static\\s+)?(void|${TYPE})\\s+(${NAME})\\s*\\(\\s*((?:${PARAMETER}(?:,\\s*${PARAMETER}){0,2})?)\\)\\s*;?\\s*$`,
);

/** `text` has to match DECLARATION. */
export function parseDeclaration(text: string): Declaration {
  const [, staticWord, returns, name = '', list = ''] = DECLARATION.exec(text) ?? [];
  const parameters = list.split(',').flatMap((parameter) => {
    const [type, parameterName] = parameter.trim().split(/\s+/);
    return parameterName ? { type: type as ValueType, name: parameterName } : [];
  });
  return { isStatic: staticWord !== undefined, returns: returns as Declaration['returns'], name, parameters };
}

export const declarationText = ({ isStatic, returns, name, parameters }: Declaration): string =>
  `public ${isStatic ? 'static ' : ''}${returns} ${name}(${parameters.map((one) => `${one.type} ${one.name}`).join(', ')})`;

export function isOfType(type: ValueType, value: Value): boolean {
  if (type === 'int') return typeof value === 'number' && value === (value | 0);
  if (type === 'boolean') return typeof value === 'boolean';
  return typeof value === 'string' && (type === 'String' || value.length === 1);
}

const PLACEHOLDERS: Record<ValueType, Value> = { int: 0, boolean: false, char: ' ', String: '' };

/** What it returns until it is written, as Java prints that. */
export const placeholderValueOf = ({ returns }: Pick<Declaration, 'returns'>): string =>
  returns === 'void' ? '' : String(PLACEHOLDERS[returns]);

/** The statement that a starter has in its body. Empty if it needs none. */
export const placeholderOf = ({ returns }: Pick<Declaration, 'returns'>): string =>
  returns === 'void' ? '' : `return ${literalOf(returns, PLACEHOLDERS[returns])};`;

/** As Java source has it. */
export function literalOf(type: ValueType, value: Value): string {
  if (type === 'String') return JSON.stringify(value);
  if (type !== 'char') return String(value);
  return value === "'" ? "'\\''" : `'${value === '"' ? value : JSON.stringify(value).slice(1, -1)}'`;
}
