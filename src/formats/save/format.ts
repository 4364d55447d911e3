/** Lays a game out in the text that it was read from, so that each comment stays with what it is about. */
import type { Game } from '../../core/game';
import { allCells } from './cellForm';
import { cellKey, type SaveReading } from './parseResult';
import { saveLines, type KeyedLine } from './writeSave';

/** The canonical text for the same board, or null if the text has errors. */
export const formatSave = (reading: SaveReading): string | null => reading.game && layOut(reading.game, reading);

export function layOut(game: Game, reading: SaveReading): string {
  const canonical = saveLines(game, reading.form, reading.isPuzzle);
  const cells = cellsByLine(reading);
  const arrange = reading.form === 'cells' && hasOwnGroups(reading, cells) ? inOwnOrder : inCanonicalOrder;
  return `${arrange(canonical, reading, cells).join('\n')}\n`;
}

type CellsByLine = ReadonlyMap<number, readonly string[]>;

function cellsByLine({ entries }: SaveReading): CellsByLine {
  const cells = new Map<number, string[]>();
  for (const { span, cell } of entries) {
    const onLine = cells.get(span.line) ?? [];
    onLine.push(cellKey(cell));
    cells.set(span.line, onLine);
  }
  return cells;
}

/** Whether a comment heads cells that the canonical order would scatter, as `# Row 2` does. */
function hasOwnGroups({ lines, keys, rules }: SaveReading, cells: CellsByLine): boolean {
  const order = new Map(allCells(rules).map((cell, index) => [cellKey(cell), index]));
  let isHeaded = false;
  let previous: number | undefined;
  for (const { index, tokens, comment } of lines) {
    if (tokens.length === 0 && comment) [isHeaded, previous] = [true, undefined];
    else if (keys.get(index) === 'secret') isHeaded = false;
    for (const key of isHeaded ? (cells.get(index) ?? []) : []) {
      const place = order.get(key) ?? -1;
      if (previous !== undefined && place !== previous + 1) return true;
      previous = place;
    }
  }
  return false;
}

const withComment = (text: string | undefined, comment: string | null | undefined): string =>
  [text, comment].filter(Boolean).join(' ');

/** A cell that was left out joins its row or, if all of that was left out too, goes after a gap at the end. */
function inOwnOrder(canonical: readonly KeyedLine[], { lines, keys }: SaveReading, cells: CellsByLine): string[] {
  const unwritten = new Map(canonical);
  const take = (key: string): string[] => {
    const text = unwritten.get(key);
    unwritten.delete(key);
    return text === undefined ? [] : [text];
  };
  const rowOf = (key: string): string | undefined => key.split(' ')[1];
  const listed = new Set([...cells.values()].flat());
  const lastLineOfRow = new Map([...cells].flatMap(([index, onLine]) => onLine.map((key) => [rowOf(key), index])));
  const joining = (index: number): string[] =>
    [...unwritten.keys()].filter((key) => !listed.has(key) && lastLineOfRow.get(rowOf(key)) === index);

  const written = [...keys.values()].includes('secret') ? [] : take('secret');
  for (const { index, tokens, comment } of lines) {
    const own = [...(keys.get(index) === 'secret' ? ['secret'] : []), ...(cells.get(index) ?? [])];
    const [first, ...rest] = [...own, ...joining(index)].flatMap(take);
    if (first !== undefined || comment) written.push(withComment(first, comment), ...rest);
    else if (tokens.length === 0 && written.at(-1)) written.push('');
  }
  if (written.at(-1) === '') written.pop();
  return unwritten.size > 0 ? [...written, '', ...unwritten.values()] : written;
}

/** A comment follows the line that it stands on or above; comments before the first such line stay at the top. */
function inCanonicalOrder(canonical: readonly KeyedLine[], { lines, keys }: SaveReading): string[] {
  const written = new Set(canonical.map(([key]) => key));
  const above = new Map<string, string[]>();
  const beside = new Map<string, string>();
  let heading: string[] | undefined;
  let waiting: string[] = [];
  for (const { index, comment } of lines) {
    const key = keys.get(index);
    if (key !== undefined && !heading) [heading, waiting] = [waiting, []];
    if (key === undefined || !written.has(key)) {
      if (comment) waiting.push(comment);
      continue;
    }
    const notes = above.get(key) ?? [];
    for (const note of waiting) notes.push(note);
    if (comment && beside.has(key)) notes.push(comment);
    else if (comment) beside.set(key, comment);
    above.set(key, notes);
    waiting = [];
  }
  const body = canonical.flatMap(([key, text]) => [...(above.get(key) ?? []), withComment(text, beside.get(key))]);
  return [...(heading ?? []), ...body, ...waiting];
}
