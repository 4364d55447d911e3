/** The methods and constructors of a source, which need not compile. */
import { parser } from '@lezer/java';

/** Tells a method from the others in a way that outlasts most edits. */
export interface SourceMethod {
  readonly file: string;
  /** Its class. */
  readonly owner: string;
  readonly name: string;
  /** How many of that class and name come before it. */
  readonly overload: number;
}

/** Lines count from 0. */
interface PlacedMethod extends SourceMethod {
  readonly first: number;
  readonly last: number;
  /** Where the comments that stand directly above it begin. */
  readonly commentsFrom: number;
}

const CLASS_BODIES = ['ClassBody', 'EnumBody', 'EnumBodyDeclarations', 'InterfaceBody'];

/** Those of a class without a name, or inside a method, count as a part of the method around them. */
function methodsIn(file: string, source: string): PlacedMethod[] {
  const lineAt = (position: number): number => source.slice(0, position).split('\n').length - 1;
  const methods: PlacedMethod[] = [];
  parser.parse(source).iterate({
    enter({ name: kind, node }) {
      if (kind !== 'MethodDeclaration' && kind !== 'ConstructorDeclaration') return true;
      let type = node.parent;
      while (type && CLASS_BODIES.includes(type.name)) type = type.parent;
      const [owner = '', name = ''] = [type, node].map((declared) => {
        const word = declared?.getChild('Definition');
        return word ? source.slice(word.from, word.to) : '';
      });
      let top = node;
      while (top.prevSibling?.type.isSkipped) top = top.prevSibling;
      const overload = methods.filter((other) => other.owner === owner && other.name === name).length;
      const lines = { first: lineAt(node.from), last: lineAt(node.to), commentsFrom: lineAt(top.from) };
      methods.push({ file, owner, name, overload, ...lines });
      return false;
    },
  });
  return methods;
}

/** The one that this line belongs to. The comment above a method counts as a part of it. */
export const methodAt = (file: string, source: string, line: number): SourceMethod | undefined =>
  methodsIn(file, source).find(({ commentsFrom, last }) => commentsFrom <= line && line <= last);

export const linesOf = (method: SourceMethod, source: string): { first: number; last: number } | undefined =>
  methodsIn(method.file, source).find(
    ({ owner, name, overload }) => owner === method.owner && name === method.name && overload === method.overload,
  );
