/** From a place in the text to a cell and back. */
import { sameCell, zoneOf, type Cell } from '../../core/cells';
import { isNumber, spanOf, type Span } from '../lines';
import { legalIn, pegAlphabet, type Alphabet } from './alphabet';
import { cellAlphabet } from './cellForm';
import { wordsAfter } from './keywords';
import { contentOf, type Entry, type SaveReading } from './parseResult';

/** The entry at or before the column, or the line's first. */
export function entryNear({ entries }: SaveReading, line: number, column: number): Entry | undefined {
  const onLine = entries.filter(({ span }) => span.line === line);
  return onLine.findLast(({ span }) => span.start <= column) ?? onLine[0];
}

export function spanOfCell({ entries, rowLines }: SaveReading, cell: Cell): Span | undefined {
  const about = entries.filter((entry) => sameCell(entry.cell, cell));
  const entry = about.find((candidate) => contentOf(candidate)?.kind === 'figure') ?? about[0];
  return entry ? spanOf(entry.letter) : rowLines.get(cell.y)?.span;
}

export interface Slot {
  readonly span: Span;
  readonly legal: Alphabet;
  /** What must follow a letter put here. */
  readonly suffix: string;
}

/** The letter that is being typed at this place, and the letters that may stand there. */
export function slotAt(reading: SaveReading, line: number, column: number): Slot | undefined {
  const { rules, secret, entries, form } = reading;
  const touches = (span: Span): boolean => span.line === line && span.start <= column && column <= span.end;
  const entry = entries.find(({ letter }) => touches(letter));
  if (entry && zoneOf(rules, entry.cell) !== 'outside') {
    return { span: spanOf(entry.letter), legal: legalIn(entry.alphabet, rules, entry.cell), suffix: '' };
  }
  if (secret && touches(secret.span) && secret.span.end - secret.span.start <= rules.pegs) {
    const start = Math.max(secret.span.start, column - 1);
    return { span: { line, start, end: Math.min(start + 1, secret.span.end) }, legal: pegAlphabet(rules), suffix: '' };
  }
  // The letter has just been deleted, and the coordinates are left.
  const [x, y, more] = reading.lines[line]?.tokens ?? [];
  if (form === 'rows' || !x || !y || more || !isNumber(x) || !isNumber(y) || column > x.start) return undefined;
  const legal = legalIn(cellAlphabet(rules), rules, { x: Number(x.text), y: Number(y.text) });
  return { span: { line, start: column, end: column }, legal, suffix: column === x.start ? ' ' : '' };
}

/** The words that may stand at this place in the row form: a line's first, a setting's value or a row's judge. */
export function wordsAt({ form, lines }: SaveReading, line: number, column: number): readonly string[] {
  if (form !== 'rows') return [];
  const { tokens = [], raw = '', comment } = lines[line] ?? {};
  if (comment && raw.indexOf(comment) < column) return [];
  return wordsAfter(tokens.filter(({ end }) => end < column).map(({ text }) => text));
}
