/** Just enough reading of Java to find a class's methods. The compiler does the real checking. */
export interface Declaration {
  readonly name: string;
  readonly returns: string;
  readonly isStatic: boolean;
  readonly parameters: readonly string[];
  readonly line: number;
  readonly column: number;
  /** The offset just after the opening brace. */
  readonly body: number;
}

const COMMENT_OR_LITERAL = /\/\/.*|\/\*[^]*?(?:\*\/|$)|"""[^]*?"""|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'/g;
const HEADER = /([\w$]+|[\]>])\s+([\w$]+)\s*\(([^()]*)\)\s*(?:throws\s[\w$\s,.]*)?$/d;

/** The methods that are declared directly in the named top-level class. */
export function declarationsIn(source: string, className: string): Declaration[] {
  const code = source.replace(COMMENT_OR_LITERAL, (text) => text.replace(/[^\n]/g, ' '));
  const found: Declaration[] = [];
  let depth = 0;
  let inClass = false;
  let start = 0;
  for (const { 0: mark, index } of code.matchAll(/[{};]/g)) {
    const before = code.slice(start, index).trimEnd();
    if (mark === '{' && depth === 0)
      inClass = before.split(/\s+/).join(' ').concat(' ').includes(`class ${className} `);
    const header = mark === '{' && depth === 1 && inClass ? HEADER.exec(before) : null;
    const [, returns = '', name = '', parameters = ''] = header ?? [];
    if (header && name !== className && returns !== 'new') {
      const lines = code.slice(0, start + (header.indices?.[2]?.[0] ?? 0)).split('\n');
      found.push({
        name,
        returns,
        isStatic: /\bstatic\b/.test(before),
        parameters: parameters.split(',').flatMap((parameter) => /([\w$]+)[\s[\]]*$/.exec(parameter)?.[1] ?? []),
        line: lines.length - 1,
        column: lines.at(-1)?.length ?? 0,
        body: index + 1,
      });
    }
    if (mark !== ';') depth += mark === '{' ? 1 : -1;
    start = index + 1;
  }
  return found;
}

function editDistance(a: string, b: string): number {
  let above = Array.from({ length: b.length + 1 }, (_, index) => index);
  for (let row = 1; row <= a.length; row++) {
    const next = [row];
    for (let column = 1; column <= b.length; column++) {
      const swap = (above[column - 1] ?? 0) + Number(a[row - 1] !== b[column - 1]);
      next.push(Math.min(swap, (above[column] ?? 0) + 1, (next[column - 1] ?? 0) + 1));
    }
    above = next;
  }
  return above[b.length] ?? 0;
}

/** The declaration whose name is most like the wanted one, if any is a slip away. */
export function nearestTo(wanted: string, declarations: readonly Declaration[]): Declaration | undefined {
  const distanceOf = ({ name }: Declaration): number => editDistance(name.toLowerCase(), wanted.toLowerCase());
  return declarations
    .filter((declaration) => distanceOf(declaration) <= 3)
    .sort((a, b) => distanceOf(a) - distanceOf(b))[0];
}
