import { pegLetters, rulesOf } from '../../assignment';
import { sameCell, zoneOf, type Cell, type Zone } from '../../core/cells';
import { isFull } from '../../core/code';
import { couldAward, JUDGE_TRAITS, type Judge } from '../../core/judges';
import { isBetween } from '../../core/values';
import { scoreMessage } from '../../core/score';
import { withHighscore } from '../../core/highscores';
import type { Finding, SaveFault, WorldCall } from '../result';
import type { Later, World } from '../studentCode';
import { sameScene } from './comparing';
import { HIGHSCORE_FILE, judgeOf, SAVE_FILE, type Job } from './edition';
import { allCleared, cheated, cleared, judged, saveText, scoreOf, scoreOfRow, withMarks } from './effects';
import {
  isEmptyRow,
  isSecret,
  marksIn,
  pegsIn,
  rowsOf,
  sceneOfSave,
  secretOf,
  standOf,
  startItemsOf,
  withFigureAt,
  type Scene,
} from './scene';
/** What each method has to leave behind. The checks and the live world both ask these. */

export interface Seen {
  readonly after: Scene;
  readonly returned: string;
  readonly printed: string;
  /** What the expectation's `read` gave. */
  readonly read: string;
}

export interface Expectation {
  readonly read?: (world: World) => Later<string>;
  /** Whether the handout says what this call should do. It always does for the calls of a check. */
  covers?(call: WorldCall): boolean;
  /** Null if the call did right. For a method that works with a score, `score` stands in for the true one. */
  readonly assess: (call: WorldCall, seen: Seen, score?: number) => Finding | null;
}

const leaves = (expected: Scene, actual: Scene): Finding | null =>
  sameScene(expected, actual) ? null : { kind: 'board', expected, actual };

const returns = (expected: number, actual: string): Finding | null =>
  Number(actual) === expected ? null : { kind: 'returned', expected, actual };

const judgeIn = ({ scene, owner }: WorldCall): Judge => judgeOf(scene.edition, owner);
const judgesCell = (call: WorldCall): Cell => standOf(call.scene, judgeIn(call));
const naughtysCell = ({ scene }: WorldCall): Cell => standOf(scene, 'naughty');
const zoneIn = ({ scene }: WorldCall, cell: Cell): Zone => zoneOf(rulesOf(scene.edition), cell);

const isFullRow = (scene: Scene, row = 0): boolean =>
  isBetween(row, 1, scene.edition.rows) && isFull(pegsIn(scene, row));

export const spacedOnce = (text: string): string => text.trim().replace(/\s+/g, ' ');

/** FriendJudge's yellows may be in any free cell, so a right layout of the student's own is the expected one. */
function withRowsJudged({ scene, owner }: WorldCall, rows: readonly number[], actual: Scene): Scene {
  const judge = judgeOf(scene.edition, owner);
  return rows.reduce((before, row) => {
    const pegs = pegsIn(scene, row);
    const marks = marksIn(actual, row);
    const accepted = JUDGE_TRAITS[judge].tellsPlaces && isFull(pegs) && couldAward(judge, secretOf(scene), pegs, marks);
    return accepted ? withMarks(before, row, marks) : judged(before, judge, row);
  }, scene);
}

/** Where the judge stands afterwards is left open. */
function judgesRows(call: WorldCall, rows: readonly number[], { after }: Seen): Finding | null {
  const expected = withRowsJudged(call, rows, after);
  const stand = judgesCell({ ...call, scene: after });
  const hasMoved = stand.x >= 0 && !sameCell(stand, judgesCell(call));
  return leaves(hasMoved ? withFigureAt(expected, judgeIn(call), stand) : expected, after);
}

/** The handout leaves open what Super Cheat does to pegs that are there. */
const cheats = (wholeRow: boolean): Expectation => ({
  covers(call) {
    const cell = naughtysCell(call);
    const pegs = pegsIn(call.scene, cell.y).filter((_, x) => wholeRow || x === cell.x);
    return zoneIn(call, cell) === 'play' && pegs.every((peg) => peg === null);
  },
  assess: (call, { after }) => leaves(cheated(call.scene, naughtysCell(call), wholeRow), after),
});

/** Stricter than Load, because this file has to suit any Greenfoot solution; only the order of the cells is free. */
function assessSave({ scene, file }: WorldCall, { read }: Seen): Finding | null {
  const [secret = '', ...lines] = read
    .trim()
    .split('\n')
    .map((line) => line.trim());
  const [, ...wanted] = saveText(scene).trim().split('\n');
  const wrong = (fault: SaveFault, expected = '', actual = ''): Finding => ({
    kind: 'save',
    fault,
    expected,
    actual,
    lines: wanted.length + 1,
  });
  const stray = lines.find((line) => !wanted.includes(line));
  const lacking = wanted.find((line) => !lines.includes(line));
  const isRight = secret === scene.secret && stray === undefined && lacking === undefined;
  if (isRight)
    return lines.length === wanted.length ? null : wrong('length', String(wanted.length + 1), String(lines.length + 1));
  if (file && read === (file.text ?? '')) return wrong('unwritten');
  if (read === '') return wrong('empty');
  if (secret !== scene.secret) return wrong('secret', scene.secret, secret);
  if (stray === undefined) return wrong('lacksLine', lacking);
  const right = wanted.find((line) => line.slice(1) === stray.slice(1));
  const fault = right ? 'wrongLine' : 'strayLine';
  return {
    kind: 'save',
    fault,
    expected: right ?? '',
    actual: stray,
    lines: wanted.length + 1,
    written: sceneOfSave(scene.edition, read),
  };
}

export const highscoresIn = ({ file }: WorldCall): number[] => file?.text?.trim().split(' ').map(Number) ?? [];

export const EXPECTATIONS = {
  initialize: {
    covers: ({ scene }) => scene.items.length === 0,
    assess: (_, { after }) => leaves({ ...after, items: startItemsOf(after.edition) }, after),
  },
  generateSecret: {
    assess({ scene }, { after: { secret }, printed }) {
      const { edition } = scene;
      const isWellFormed = isSecret(edition, secret);
      if (isWellFormed && printed.includes(secret)) return null;
      const fault = !isWellFormed ? 'malformed' : secret === scene.secret ? 'unchanged' : 'unprinted';
      return { kind: 'secret', fault, actual: secret, length: edition.length, letters: pegLetters(edition) };
    },
  },
  clearBalloons: {
    covers: ({ scene, argument }) => isBetween(argument, 1, scene.edition.rows),
    assess: ({ scene, argument = 0 }, { after }) => leaves(cleared(scene, argument), after),
  },
  clearAllBalloons: { assess: ({ scene }, { after }) => leaves(allCleared(scene), after) },
  judgeRow: {
    covers: ({ scene, argument }) => isFullRow(scene, argument),
    assess: (call, { after }) => leaves(withRowsJudged(call, [call.argument ?? 0], after), after),
  },
  judgeCurrentRow: {
    covers: (call) => zoneIn(call, judgesCell(call)) === 'middle' && isFullRow(call.scene, judgesCell(call).y),
    assess: (call, seen) => judgesRows(call, [judgesCell(call).y], seen),
  },
  judgeAllRows: {
    covers: ({ scene }) => rowsOf(scene.edition).every((row) => isFullRow(scene, row) || isEmptyRow(scene, row)),
    assess: (call, seen) => judgesRows(call, rowsOf(call.scene.edition), seen),
  },
  cheat: cheats(false),
  superCheat: cheats(true),
  calculateRowScore: {
    assess: ({ scene, argument = 0 }, { returned }, score = scoreOfRow(scene, argument)) => returns(score, returned),
  },
  calculateMaxScore: { assess: ({ scene }, { returned }, score = scoreOf(scene)) => returns(score, returned) },
  showScore: {
    read: (world) => world.shownText(),
    assess({ scene }, { read }, score = scoreOf(scene)) {
      const expected = spacedOnce(scoreMessage(scene.edition, score));
      const texts = read.split('\n').map(spacedOnce);
      return texts.includes(expected) ? null : { kind: 'shown', expected, actual: texts.at(-1) ?? '' };
    },
  },
  saveGame: { read: (world) => world.read(SAVE_FILE), assess: assessSave },
  loadGame: {
    covers: ({ saved }) => saved !== undefined,
    assess: ({ saved, scene }, { after }) => leaves(saved ?? scene, after),
  },
  updateHighscores: {
    read: (world) => world.read(HIGHSCORE_FILE),
    covers: (call) =>
      /^\d+( \d+)*$/.test(call.file?.text?.trim() ?? '') && highscoresIn(call).length === call.scene.edition.highscores,
    assess(call, { read }, score = scoreOf(call.scene)) {
      const expected = withHighscore(highscoresIn(call), score).join(' ');
      return read.trim() === expected ? null : { kind: 'highscores', expected, actual: read.trim() };
    },
  },
} satisfies Record<Job, Expectation>;
