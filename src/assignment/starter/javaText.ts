/** Small pieces of Java source. */

export interface JavaClass {
  readonly name: string;
  readonly source: string;
}

export const indented = (text: string): string => text.replace(/^(?=.)/gm, '    ');

/** A class or a method: its heading, then its parts in braces with an empty line between them. */
export function block(heading: string, ...parts: string[]): string {
  const inside = parts.filter(Boolean).join('\n\n');
  return `${heading} {\n${inside && `${indented(inside)}\n`}}`;
}

interface ClassOutline {
  readonly name: string;
  readonly parent?: string;
  readonly imports?: readonly string[];
  readonly comment?: string;
  readonly members?: readonly string[];
}

export function javaClass({ name, parent, imports = [], comment, members = [] }: ClassOutline): JavaClass {
  const importLines = imports.map((imported) => `import ${imported};\n`).join('');
  const heading = `public class ${name}${parent ? ` extends ${parent}` : ''}`;
  const above = `${importLines && `${importLines}\n`}${comment ? `/** ${comment} */\n` : ''}`;
  return { name, source: `${above}${block(heading, ...members)}\n` };
}

/** A literal in plain ASCII, which means the same to a compiler under any code page. */
export const javaString = (text: string): string =>
  JSON.stringify(text).replace(/[^ -~]/g, (sign) => `\\u${sign.charCodeAt(0).toString(16).padStart(4, '0')}`);

/** The items with commas between them, so many to a line. */
export function commaLines(items: readonly string[], perLine: number): string[] {
  const lineCount = Math.ceil(items.length / perLine);
  return Array.from({ length: lineCount }, (_, line) => items.slice(line * perLine, (line + 1) * perLine).join(', '));
}
