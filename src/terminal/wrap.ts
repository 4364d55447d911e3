import { widthOf } from '../wording/width';

function wrapLine(line: string, columns: number): string {
  const lines: string[] = [];
  for (const word of line.split(' ')) {
    const last = lines.pop();
    if (last === undefined) lines.push(word);
    else if (widthOf(`${last} ${word}`) <= columns) lines.push(`${last} ${word}`);
    else lines.push(last, word);
  }
  return lines.join('\n');
}

/** Breaks finished lines between words, where a terminal would break them inside one. A prompt is left as it is. */
export const wrapped = (text: string, columns: number): string =>
  text.replace(/.+(?=\n)/g, (line) => wrapLine(line, columns));
