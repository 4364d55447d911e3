/** Watches and breakpoint conditions: a part of Java, worked out from what a recording holds. */
import { parser } from '@lezer/java';
import { t } from '../../l10n';
import { cast, isNumberType, numberLiteral, numberOf } from './javaNumbers';
import { binary, numeric, recordedValue, refuse, textIn, truth, typeOf, unary, type JavaValue } from './javaValues';
import { memberOf, type Frame, type Recording } from './recording';

type Node = ReturnType<typeof parser.parse>['topNode'];

/** As Java would print it in source. `index` is its place in the recording, if it is there. */
export interface Evaluated {
  readonly text: string;
  readonly index?: number | undefined;
}

const LONGEST_EXPRESSION = 500;
/** The parser reads statements, so an expression is put into one. */
const BEFORE = 'return ';
const STRING_METHODS = new Map([
  ['length', 'length()'],
  ['charAt', 'charAt(index)'],
  ['equals', 'equals(other)'],
]);
const ESCAPES: Partial<Record<string, string>> = { b: '\b', t: '\t', n: '\n', f: '\f', r: '\r', s: ' ' };

function partsOf(node: Node): Node[] {
  const parts: Node[] = [];
  for (let part = node.firstChild; part; part = part.nextSibling) if (!part.type.isSkipped) parts.push(part);
  return parts;
}

const unquoted = (literal: string): string =>
  literal
    .slice(1, -1)
    .replace(/\\(?:u+([\da-fA-F]{4})|([0-3]?[0-7]{1,2})|(.))/g, (escape, hex?: string, octal?: string, sign = '') => {
      if (hex ?? octal) return String.fromCharCode(hex ? parseInt(hex, 16) : parseInt(octal ?? '', 8));
      if (`"'\\`.includes(sign as string)) return sign as string;
      return ESCAPES[sign as string] ?? refuse(t('Java has no escape {0}.', escape));
    });

/** The parser would take `(LENGTH) - 1` for a cast, as Java does not. Brackets inside quotes are left alone. */
const withoutFalseCasts = (written: string): string =>
  written.replace(/"(?:\\.|[^"])*"|'(?:\\.|[^'])*'|(\([\w$.\s]*[A-Z][\w$\s]*\))(?=\s*[+-])/g, (whole, name?: string) =>
    name ? `(${name})` : whole,
  );

const letterOf = (text: string): JavaValue => numeric(numberOf('char', String(text.charCodeAt(0))));

/** One expression, at one moment of a recording. */
class Expression {
  private readonly source: string;

  constructor(
    private readonly written: string,
    private readonly recording: Recording,
    private readonly frame: Frame,
  ) {
    this.source = `${BEFORE}${withoutFalseCasts(written).replace(/;\s*$/, '')}\n;`;
  }

  get value(): JavaValue {
    if (this.written.length > LONGEST_EXPRESSION)
      refuse(t('This debugger works out expressions of up to {0} letters.', LONGEST_EXPRESSION));
    const tree = parser.parse(this.source);
    tree.iterate({ enter: ({ type }) => (type.isError ? this.refuseAsIncomplete() : true) });
    const [statement, another] = partsOf(tree.topNode);
    const expression = statement?.getChild('Expression');
    return expression && !another ? this.valueOf(expression) : this.refuseAsIncomplete();
  }

  private refuseAsIncomplete(): never {
    return refuse(t('{0} is not a complete Java expression.', this.written.trim()));
  }

  private textOf(node: Node): string {
    return this.source.slice(node.from, node.to);
  }

  private valueOf(node: Node): JavaValue {
    const text = this.textOf(node);
    const [first = node, second = node, third = node] = partsOf(node);
    switch (node.name) {
      case 'IntegerLiteral':
      case 'FloatingPointLiteral':
        return numeric(numberLiteral(text, node.name === 'IntegerLiteral'));
      case 'BooleanLiteral':
        return truth(text === 'true');
      case 'CharacterLiteral':
        return unquoted(text).length === 1 ? letterOf(unquoted(text)) : this.refuseAsIncomplete();
      case 'StringLiteral':
        return { kind: 'String', text: unquoted(text) };
      case 'null':
        return { kind: 'null' };
      case 'this':
      case 'Identifier':
        return this.variable(text) ?? this.refuseAsUnknown(text);
      case 'ParenthesizedExpression':
        return this.valueOf(second);
      case 'FieldAccess':
        return this.field(first, this.textOf(node.lastChild ?? node));
      case 'ArrayAccess':
        return this.item(first, third);
      case 'MethodInvocation':
        return this.call(node);
      case 'CastExpression':
        return this.converted(this.textOf(second), this.valueOf(node.lastChild ?? node));
      case 'UnaryExpression':
        // The lowest int can be written only with its sign.
        return this.textOf(first) === '-' && second.name === 'IntegerLiteral'
          ? numeric(numberLiteral(`-${this.textOf(second)}`, true))
          : unary(this.textOf(first), this.valueOf(second));
      case 'BinaryExpression': {
        const [left, operator] = [this.valueOf(first), this.textOf(second)];
        const isSettled = left.kind === 'boolean' && operator === (left.isTrue ? '||' : '&&');
        return isSettled ? truth(left.isTrue) : binary(operator, left, this.valueOf(third));
      }
      case 'AssignmentExpression':
      case 'UpdateExpression':
        return refuse(t('This debugger plays a recording, so it cannot change a variable. To compare, write ==.'));
      case 'ObjectCreationExpression':
      case 'ArrayCreationExpression':
        return refuse(t('This debugger plays a recording, so it cannot make a new object.'));
      case 'TernaryExpression':
        return refuse(t('This debugger cannot work out {0}.', '? :'));
      default:
        return refuse(
          t('This debugger cannot work out {0}.', node.name === 'InstanceofExpression' ? 'instanceof' : text),
        );
    }
  }

  private member(owner: number | undefined, name: string): JavaValue | undefined {
    const index = owner === undefined ? owner : memberOf(this.recording.valueAt(owner), name);
    return index === undefined ? index : recordedValue(this.recording, index);
  }

  private get ownClass(): string {
    return this.frame.name.replace(/^new |\..*/g, '');
  }

  private variable(name: string): JavaValue | undefined {
    const { locals } = this.frame;
    return (
      this.member(locals, name) ??
      this.member(this.member(locals, 'this')?.index, name) ??
      this.staticField(this.ownClass, name)
    );
  }

  /** The world's secret is recorded in every class. */
  private staticField(type: string, name: string): JavaValue | undefined {
    const constants = this.recording.constants.get(type);
    const isAtHand = type === this.ownClass || (name === 'secret' && constants !== undefined);
    return this.member(constants, name) ?? (isAtHand ? this.member(this.frame.statics, name) : undefined);
  }

  private refuseAsUnknown(name: string): never {
    return refuse(
      this.frame.name.includes('.lambda$')
        ? t('{0} has no value here. Inside a lambda, the recording holds only the lambda’s own variables.', name)
        : t('{0} has no value here.', name),
    );
  }

  /** Refuses null, as Java would. */
  private owner(node: Node): JavaValue {
    const value = this.valueOf(node);
    if (value.kind === 'null') refuse(t('{0} is null, so Java would throw a NullPointerException.', this.textOf(node)));
    return value;
  }

  private isClass(node: Node): boolean {
    return node.name === 'Identifier' && /^\p{Lu}/u.test(this.textOf(node)) && !this.variable(this.textOf(node));
  }

  private field(ownerNode: Node, name: string): JavaValue {
    const written = this.textOf(ownerNode);
    if (this.isClass(ownerNode))
      return (
        this.staticField(written, name) ??
        refuse(
          written === this.ownClass
            ? t('{0} has no value here.', `${written}.${name}`)
            : t(
                '{0} is not in the recording. Of other classes, it holds only the constants of yours that ran.',
                `${written}.${name}`,
              ),
        )
      );
    const owner = this.owner(ownerNode);
    if (name === 'length' && owner.kind === 'array') return numeric(numberOf('int', String(owner.length)));
    if (name === 'length' && owner.kind === 'String') refuse(t('The length of a String is length(), with brackets.'));
    return (
      this.member(owner.index, name) ??
      refuse(
        owner.kind === 'object' && !owner.hasAllMembers
          ? tooMuchToRecord()
          : t(
              'The recording has no field {0} of {1}. It holds the fields that your own classes give their objects.',
              name,
              written,
            ),
      )
    );
  }

  private item(ownerNode: Node, indexNode: Node): JavaValue {
    const [owner, index] = [this.owner(ownerNode), this.indexIn(indexNode)];
    if (owner.kind === 'String') refuse(t('A letter of a String is charAt({0}), not [{0}].', this.textOf(indexNode)));
    if (owner.kind === 'array') requireInside(index, owner.length, this.textOf(ownerNode));
    // A list's items are named like an array's in Variables, so they can be watched by those names.
    return (
      this.member(owner.index, `[${index}]`) ??
      refuse(owner.kind === 'array' ? tooMuchToRecord() : t('{0} is not an array.', this.textOf(ownerNode)))
    );
  }

  private indexIn(node: Node): number {
    const value = this.valueOf(node);
    if (value.kind === 'number' && ['byte', 'short', 'char', 'int'].includes(value.number.type))
      return Number(value.number.value);
    return refuse(t('An index has to be an int, but the type of {0} is {1}.', this.textOf(node), typeOf(value)));
  }

  private call(node: Node): JavaValue {
    const name = this.textOf(node.getChild('MethodName') ?? node);
    const ownerNode = node.getChild('Expression');
    const given = node.getChild('ArgumentList')?.getChildren('Expression') ?? [];
    const usage = STRING_METHODS.get(name);
    const cannotCall = (): never => refuse(t('This debugger plays a recording, so it cannot call {0}.', name));
    if (!ownerNode || this.isClass(ownerNode) || !usage) return cannotCall();
    const owner = this.owner(ownerNode);
    if (name === 'length' && owner.kind === 'array') refuse(t('The length of an array is length, without brackets.'));
    if (owner.kind === 'number' || owner.kind === 'boolean')
      refuse(
        t('The type of {0} is {1}, which has no methods. To compare, write ==.', this.textOf(ownerNode), typeOf(owner)),
      );
    if (owner.kind !== 'String') return cannotCall();
    const [text, [argument]] = [textIn(owner), given];
    if (given.length !== (name === 'length' ? 0 : 1)) refuse(t('Write it as {0}.', usage));
    if (!argument) return numeric(numberOf('int', String(text.length)));
    if (name === 'equals') {
      const other = this.valueOf(argument);
      return truth(other.kind === 'String' && textIn(other) === text);
    }
    const index = this.indexIn(argument);
    requireInside(index, text.length, this.textOf(ownerNode));
    return letterOf(text.charAt(index));
  }

  private converted(type: string, value: JavaValue): JavaValue {
    if (type === value.kind) return value;
    if (!isNumberType(type)) refuse(t('This debugger cannot work out {0}.', `(${type})`));
    if (value.kind !== 'number') refuse(t('Java cannot use {0} before {1}.', `(${type})`, typeOf(value)));
    return numeric(cast(type, value.number));
  }
}

const tooMuchToRecord = (): string =>
  t('The recording does not reach that far. It holds 100 items of an array, and objects four levels deep.');

function requireInside(index: number, length: number, owner: string): void {
  if (index < 0 || index >= length)
    refuse(t('Index {0} is outside {1}, whose length is {2}, so Java would throw an exception.', index, owner, length));
}

/** As Values.java shows the recorded ones. */
function shown(value: JavaValue, recording: Recording): string {
  if (value.index !== undefined) return recording.valueAt(value.index)[0];
  const text = textIn(value);
  if (value.kind === 'String') return JSON.stringify(text);
  if (value.kind !== 'number' || value.number.type !== 'char') return text;
  return text < ' ' ? `'\\${text.charCodeAt(0).toString(8)}'` : `'${text}'`;
}

/** Throws CannotCheck, with the reason, for what cannot be worked out. */
export function evaluate(expression: string, recording: Recording, frame: Frame): Evaluated {
  const { value } = new Expression(expression, recording, frame);
  return { text: shown(value, recording), index: value.index };
}

export function isTrue({ text }: Evaluated): boolean {
  if (text !== 'true' && text !== 'false') refuse(t('{0} is neither true nor false.', text));
  return text === 'true';
}
