/** The edits behind the quick fixes. Each touches as little of the text as it can. */
import type { Cell } from '../../core/cells';
import { EMPTY_SYMBOL, isFull } from '../../core/code';
import { rowAt } from '../../core/game';
import { marksFor, type Judge } from '../../core/judges';
import { fieldsSpan, spanOf, type Span } from '../lines';
import { letterAt, markLetters } from './alphabet';
import { markCells } from './assemble';
import { cellKey, type SaveReading } from './parseResult';
import { HEADER } from './rowForm';
import { writeVerdict } from './writeSave';

export interface TextEdit {
  readonly span: Span;
  readonly text: string;
  /** Whether the line break after the span goes too. */
  readonly wholeLine?: boolean;
}

function append({ lines }: SaveReading, added: readonly string[]): TextEdit[] {
  const last = lines.at(-1);
  if (!last || added.length === 0) return [];
  const span = { line: last.index, start: last.raw.length, end: last.raw.length };
  return [{ span, text: `${last.raw === '' ? '' : '\n'}${added.join('\n')}\n` }];
}

export function addCells(reading: SaveReading, cells: readonly Cell[]): TextEdit[] {
  const { game } = reading;
  return game
    ? append(
        reading,
        cells.map((cell) => `${letterAt(game, cell)} ${cellKey(cell)}`),
      )
    : [];
}

/** With null for the judge, this takes the row's marks away. No edits if the row cannot be judged. */
export function rejudge(reading: SaveReading, row: number, judge: Judge | null): TextEdit[] {
  const { game, rules } = reading;
  if (!game) return [];
  const { pegs } = rowAt(game, row);
  const marks = judge && isFull(pegs) ? marksFor(judge, game.secret, pegs) : null;
  if (judge && !marks) return [];

  const line = reading.rowLines.get(row);
  if (line) {
    return [
      { span: { ...line.span, start: line.pegs.end }, text: marks ? ` ${writeVerdict(rules, { marks, judge })}` : '' },
    ];
  }
  const edits: TextEdit[] = [];
  const added: string[] = [];
  markCells(reading, row).forEach((cell, position) => {
    const mark = marks?.[position];
    const text = mark ? markLetters(rules)[mark] : 'x';
    const entries = reading.entries.filter((entry) => cellKey(entry.cell) === cellKey(cell));
    for (const entry of entries) edits.push({ span: spanOf(entry.letter), text });
    if (entries.length === 0 && mark) added.push(`${text} ${cellKey(cell)}`);
  });
  return [...edits, ...append(reading, added)];
}

/** Takes the whole line, unless it says something more or has a comment. */
export function remove({ lines }: SaveReading, span: Span): TextEdit[] {
  const line = lines[span.line];
  if (!line) return [];
  const fields = fieldsSpan(line);
  const isRest = fields.end === span.end && (fields.start === span.start || line.tokens[0]?.text === 'secret');
  if (!isRest) return [{ span, text: '' }];
  return [
    line.comment
      ? { span: fields, text: '' }
      : { span: { ...span, start: 0, end: line.raw.length }, text: '', wholeLine: true },
  ];
}

export const commentOut = (span: Span): TextEdit[] => [{ span: { ...span, end: span.start }, text: '# ' }];

export const replace = (span: Span, text: string): TextEdit[] => [{ span, text }];

export const addHeader = (): TextEdit[] => [{ span: { line: 0, start: 0, end: 0 }, text: `${HEADER}\n` }];

export const padWithDots = (span: Span, missing: number): TextEdit[] =>
  missing > 0 ? [{ span: { ...span, start: span.end }, text: EMPTY_SYMBOL.repeat(missing) }] : [];
