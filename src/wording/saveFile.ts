/** What is said about the contents of save.txt and highscore.txt. */
import { boardWidth, markColumn, zoneOf, type Cell } from '../core/cells';
import { hasBalloons, type Rules } from '../core/rules';
import type { HighscoreProblem } from '../formats/highscoreFile';
import { allCells } from '../formats/save/cellForm';
import type { CellContent } from '../formats/save/alphabet';
import type { Edition, SaveFault, SaveProblem } from '../formats/save/parseResult';
import { HEADER } from '../formats/save/rowForm';
import { t } from '../l10n';
import { figureName, listOf, listOfFirst, markName, ordinal, pegName } from './names';
import { describeProblem, quote } from './problems';

export function contentName(rules: Rules, content: CellContent): string {
  switch (content.kind) {
    case 'nothing':
      return t('empty');
    case 'block':
      return t('block');
    case 'peg':
      return pegName(rules, content.peg);
    case 'mark':
      return markName(rules, content.mark);
    case 'figure':
      return figureName(content.figure);
  }
}

export function cellName(rules: Rules, cell: Cell): string {
  const markPlace = ordinal(cell.x - markColumn(rules, 0));
  switch (zoneOf(rules, cell)) {
    case 'top':
      return t('top row, block {0}', cell.x + 1);
    case 'middle':
      return t('beside row {0}', cell.y);
    case 'play':
      return t('row {0}, {1} peg', cell.y, ordinal(cell.x));
    case 'marks':
      return hasBalloons(rules)
        ? t('row {0}, {1} balloon', cell.y, markPlace)
        : t('row {0}, {1} key peg', cell.y, markPlace);
    case 'outside':
      return t('off the board');
  }
}

const onLine = (line: number, sentence: string): string => t('line {0}: {1}', line + 1, sentence);

const withEncodingAdvice = (sentence: string, { mayBeGarbled }: { mayBeGarbled?: boolean }): string =>
  mayBeGarbled ? `${sentence} ${t('If that is not what you typed, save the file as UTF-8.')}` : sentence;

export const describeSaveProblem = (problem: SaveProblem): string =>
  withEncodingAdvice(describeFault(problem), problem);

export const describeWithLine = (problem: SaveProblem): string =>
  problem.span ? onLine(problem.span.line, describeSaveProblem(problem)) : describeSaveProblem(problem);

const LISTED_PROBLEMS = 5;
const LISTED_ROWS = 7;

/** A changed secret makes every row's marks impossible, which is said once. */
export function listProblems(problems: readonly SaveProblem[]): string {
  const [, ...alike] = problems.filter((problem) => problem.code === 'impossibleMarks');
  const repeats = new Set<SaveProblem>(alike);
  const distinct = problems.filter((problem) => !repeats.has(problem));
  const rows = alike.map(({ row }) => row);
  const sentences = distinct
    .slice(0, LISTED_PROBLEMS)
    .map((problem) =>
      problem.code === 'impossibleMarks' && rows.length > 0
        ? `${describeWithLine(problem)} ${t('Likewise: row {0}.', listOfFirst(LISTED_ROWS, rows))}`
        : describeWithLine(problem),
    );
  const more = distinct.length - sentences.length;
  return [...sentences, ...(more > 0 ? [t('({0} more)', more)] : [])].join(' ');
}

const conflictSentence = (): string => t('This is a git conflict marker; keep one version and delete the markers.');

function describeFault(fault: SaveFault): string {
  switch (fault.code) {
    case 'empty':
      return t('The file is empty; start it with a secret such as wde, or run Save to write it.');
    case 'tooLarge':
      return t('This file is over 1 MiB, far too large for a save; Load will refuse it.');
    case 'notASave':
      return t('This is not a Mastermind save: it has no secret and no cells; choose another file.');
    case 'noHeader':
      return t('The first line is missing; add {0} at the top.', quote(HEADER));
    case 'judgeWithoutMarks':
      return t('The marks are missing; write them before the judge, with dots for none, or delete the judge.');
    case 'otherEdition':
      return t(
        'This save is from another edition of the assignment ({0}); open it with that edition.',
        editionPhrase(fault.edition, fault.rules),
      );
    case 'newerFormat':
      return t(
        'Format {0} is unknown to this version of Mastermind; update the extension to open it.',
        quote(fault.version),
      );
    case 'noVersion':
      return t('The format’s number is missing; this line should be {0}.', quote(HEADER));
    case 'misspelt':
      return t('{0} is not a word of a save; did you mean {1}?', quote(fault.given), quote(fault.meant));
    case 'conflictMarker':
      return conflictSentence();
    case 'strayText':
      return t('{0} is not part of a save; delete it, or put # before a title or a note.', quote(fault.given));
    case 'halfLine':
      return t('This line is incomplete; finish it like its neighbours (a cell is a letter, x and y, as in “w 0 1”).');
    case 'notANumber':
      return t('{0} is not a whole number; a cell is a letter, x and y, as in “w 0 1”.', quote(fault.given));
    case 'noSecret':
      return t('The secret is missing; add it at the top (“wde”, or “secret 1234” below a header).');
    case 'notAPuzzle':
      return t('“secret ?” needs rows that exactly one code fits, but {0} codes fit these.', fault.fitting);
    case 'badSecret':
      return t('In the secret: {0}', describeProblem(fault.problem));
    case 'badSetting':
      return describeProblem(fault.problem);
    case 'unknownLetter':
      return t('Unknown letter {0}; here you can use {1}.', quote(fault.given), listOf(fault.legal));
    case 'unknownJudge':
      return t('{0} is not a judge; use judge, nice or friend.', quote(fault.given));
    case 'wrongCount':
      return t('This needs {0} characters, not {1}; write a dot for an empty cell.', fault.expected, fault.found);
    case 'offBoard': {
      const { cell, rules } = fault;
      return t(
        'Cell {0} {1} is off the board; x runs from 0 to {2} and y from 0 to {3}.',
        cell.x,
        cell.y,
        boardWidth(rules) - 1,
        rules.rows,
      );
    }
    case 'wrongZone':
      return t(
        'No {0} can go here ({1}); {2}.',
        contentName(fault.rules, fault.content),
        cellName(fault.rules, fault.cell),
        zoneAdvice(fault.content, fault.rules),
      );
    case 'clash':
      return t(
        'Line {0} already puts something else in cell {1} {2}; keep only one of the two.',
        fault.other.line + 1,
        fault.cell.x,
        fault.cell.y,
      );
    case 'figureTwice':
      return t(
        '{0} already stands elsewhere, on line {1}; keep only one of the two.',
        figureName(fault.figure),
        fault.other.line + 1,
      );
    case 'saidTwice':
      return t('Line {0} already gives {1}; keep only one of the two.', fault.other.line + 1, quote(fault.what));
    case 'duplicate':
      return t('This repeats line {0}.', fault.other.line + 1);
    case 'impossibleMarks':
      if (fault.judge)
        return t('{0} would not judge row {1} like this for this secret.', figureName(fault.judge), fault.row);
      return hasBalloons(fault.rules)
        ? t('No judge would give row {0} these balloons for this secret.', fault.row)
        : t('No judge would give row {0} these key pegs for this secret.', fault.row);
    case 'missingCells':
      return fault.cells.length === 1
        ? t('1 of the {0} cells is missing and counts as empty.', allCells(fault.rules).length)
        : t('{0} of the {1} cells are missing and count as empty.', fault.cells.length, allCells(fault.rules).length);
  }
}

function editionPhrase(edition: Edition, rules: Rules): string {
  if (edition.differs === 'order') return t('its lines are in x y letter order');
  return edition.differs === 'size'
    ? t('its board is {0}×{1}, not {2}×{3}', edition.width, edition.height, boardWidth(rules), rules.rows + 1)
    : t('it has other pegs: {0}', listOf(edition.letters));
}

function zoneAdvice(content: CellContent, { pegs, rows }: Rules): string {
  if (content.kind === 'peg') return t('pegs go at x 0 to {0}, y 1 to {1}', pegs - 1, rows);
  return content.kind === 'mark'
    ? t('balloons go at x {0} to {1}, y 1 to {2}', pegs + 1, 2 * pegs, rows)
    : t('blocks are at y 0 and at x {0}', pegs);
}

export function describeHighscoreProblem(problem: HighscoreProblem): string {
  const say = (sentence: string): string => onLine(problem.line, withEncodingAdvice(sentence, problem));
  switch (problem.code) {
    case 'conflictMarker':
      return say(conflictSentence());
    case 'otherEdition':
      return say(t('These scores are from another edition of the assignment; rename the file to start afresh.'));
    case 'notAScore':
      return say(t('{0} is not a score; keep only numbers, as in “6 3 2”.', quote(problem.given)));
    case 'scoreOutOfRange':
      return say(t('{0} is not a possible score; scores run from 0 to {1}.', quote(problem.given), problem.most));
    case 'tooManyScores':
      return say(t('There are {0} numbers; keep only the best {1}.', problem.count, problem.places));
  }
}
