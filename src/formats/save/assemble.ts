/** Checks that what a save file says is a board, and builds it. */
import { markColumn, zoneOf, type Cell } from '../../core/cells';
import { isFull, type Code } from '../../core/code';
import { withRestAtHome, type Figure } from '../../core/figures';
import { cluesOf, emptyRow, newGame, statusOf, type Game, type Row } from '../../core/game';
import { allows, marksFor } from '../../core/judges';
import { times } from '../../core/values';
import { narrow } from '../../solver/candidates';
import { unpack } from '../../solver/packed';
import { spaceFor } from '../../solver/space';
import { spanOf, type Span } from '../lines';
import { fits, legalIn, type CellContent } from './alphabet';
import { allCells } from './cellForm';
import { cellKey, isError, contentOf, type Draft, type Entry } from './parseResult';

type Contents = Map<string, { entry: Entry; content: CellContent }>;

/** Adds to the draft's problems. Returns null if there is an error among them. */
export function assemble(draft: Draft): Game | null {
  const { rules, problems } = draft;
  const { contents, figures } = collect(draft);
  if (!draft.secret) problems.unshift({ code: 'noSecret', span: null });
  if (!draft.secret?.code && !draft.isPuzzle) return null;

  const mentioned = new Set([...contents.values()].map(({ entry }) => entry.cell.y));
  const empty = emptyRow(rules);
  const rows = times(rules.rows, (index) => (mentioned.has(index + 1) ? buildRow(draft, contents, index + 1) : empty));
  if (problems.some(isError)) return null;
  const secret = draft.secret?.code ?? onlyCodeFitting(draft, rows);
  if (!secret) return null;

  rows.forEach(({ pegs, verdict }, index) => {
    if (!verdict || (isFull(pegs) && allows(verdict, pegs, secret))) return;
    const row = index + 1;
    problems.push({ code: 'impossibleMarks', row, judge: verdict.judge, rules, span: marksSpan(draft, contents, row) });
  });
  if (draft.form === 'cells') {
    const listed = new Set(draft.entries.map((entry) => cellKey(entry.cell)));
    const cells = allCells(rules).filter((cell) => !listed.has(cellKey(cell)));
    // Who lists no empty cell leaves them out on purpose. Otherwise the file may have been cut short.
    const isMeant = !draft.entries.some((entry) => contentOf(entry)?.kind === 'nothing');
    if (cells.length > 0) problems.push({ code: 'missingCells', cells, isMeant, rules, span: null });
  }
  const stands = withRestAtHome(Object.fromEntries([...figures].map(([figure, entry]) => [figure, entry.cell])));
  const game = { rules, secret, rows, stands, gaveUp: draft.gaveUp };
  return draft.form === 'cells' ? withBlankVerdicts(game) : game;
}

function onlyCodeFitting({ rules, problems, secret }: Draft, rows: readonly Row[]): Code | undefined {
  const left = cluesOf({ ...newGame(rules, []), rows }).reduce(narrow, spaceFor(rules).secrets);
  if (left.length === 1) return unpack(left[0] ?? 0, rules.pegs);
  problems.push({ code: 'notAPuzzle', fitting: left.length, span: secret?.span ?? null });
  return undefined;
}

/** The 57 lines cannot say "judged, and earned nothing". It is assumed of a row that play has gone past. */
function withBlankVerdicts(game: Game): Game {
  const lastJudged = game.rows.findLastIndex((row) => row.verdict);
  const rows = game.rows.map((row, index) => {
    const marks = !row.verdict && index < lastJudged && isFull(row.pegs) && marksFor('judge', game.secret, row.pegs);
    return marks && !marks.some(Boolean) ? { ...row, verdict: { marks, judge: null } } : row;
  });
  // An assumed verdict must not end the game, which would show the secret.
  return statusOf({ ...game, rows }) === statusOf(game) ? { ...game, rows } : game;
}

function collect({ rules, entries, problems, form }: Draft): { contents: Contents; figures: Map<Figure, Entry> } {
  const contents: Contents = new Map();
  const figures = new Map<Figure, Entry>();
  for (const entry of entries) {
    const { cell, span, letter } = entry;
    const content = contentOf(entry);
    const zone = zoneOf(rules, cell);
    const earlier = contents.get(cellKey(cell));
    const twin = content?.kind === 'figure' ? figures.get(content.figure) : undefined;
    // In the row form, a character on an empty cell is a second line about that cell.
    const sharesWell = form === 'rows' && (content?.kind === 'nothing' || earlier?.content.kind === 'nothing');

    if (zone === 'outside')
      problems.push({ code: 'offBoard', cell, rules, span: { ...span, start: coordinatesStart(entry) } });
    if (!content) {
      const legal = [...(zone === 'outside' ? entry.alphabet : legalIn(entry.alphabet, rules, cell)).keys()];
      problems.push({ code: 'unknownLetter', given: letter.raw, legal, span: spanOf(letter) });
    } else if (zone === 'outside') continue;
    else if (!fits(content, zone)) problems.push({ code: 'wrongZone', content, cell, rules, span: spanOf(letter) });
    else if (content.kind === 'block') continue;
    else if (earlier?.content === content) problems.push({ code: 'duplicate', other: earlier.entry.span, span });
    else if (earlier && !sharesWell) problems.push({ code: 'clash', cell, other: earlier.entry.span, span });
    else if (twin && content.kind === 'figure')
      problems.push({ code: 'figureTwice', figure: content.figure, other: twin.span, span });
    else {
      if (!earlier || content.kind !== 'nothing') contents.set(cellKey(cell), { entry, content });
      if (content.kind === 'figure') figures.set(content.figure, entry);
    }
  }
  return { contents, figures };
}

/** Past the letter and, unless the cell is in the printed form, the separator after it. */
const coordinatesStart = ({ span, letter }: Entry): number => letter.end + (span.end - letter.end > 2 ? 1 : 0);

function buildRow(draft: Draft, contents: Contents, y: number): Row {
  const { rules } = draft;
  const contentAt = (x: number): CellContent | undefined => contents.get(cellKey({ x, y }))?.content;
  const pegs = times(rules.pegs, contentAt).map((content) => (content?.kind === 'peg' ? content.peg : null));
  const marks = markCells(draft, y).map(({ x }) => {
    const content = contentAt(x);
    return content?.kind === 'mark' ? content.mark : null;
  });
  const line = draft.rowLines.get(y);
  const judged = line ? line.judged : marks.some(Boolean);
  return { pegs, verdict: judged ? { marks, judge: line?.judge ?? null } : null };
}

export const markCells = ({ rules }: Pick<Draft, 'rules'>, y: number): Cell[] =>
  times(rules.pegs, (position) => ({ x: markColumn(rules, position), y }));

function marksSpan(draft: Draft, contents: Contents, row: number): Span | null {
  const found = markCells(draft, row).flatMap((cell) => contents.get(cellKey(cell)) ?? []);
  if (draft.form === 'rows') return found[0] ? spanOf(found[0].entry.span, found.at(-1)?.entry.span) : null;
  return found.find(({ content }) => content.kind === 'mark')?.entry.span ?? null;
}
