import { sameCell, zoneOf, type Cell } from '../../core/cells';
import { isFull } from '../../core/code';
import { FIGURE_LETTERS } from '../../core/figures';
import { enterScore, placesIn, scoresOf } from '../../core/highscores';
import { couldAward, JUDGE_TRAITS, JUDGES, type Judge } from '../../core/judges';
import { ANIMALS } from '../../core/rules';
import { scoreMessage } from '../../core/score';
import type { Step } from '../java/steps';
import type { Finding, SaveFault, WorldCall } from '../result';
import { sameScene } from './comparing';
import { HIGHSCORE_FILE, JUDGE_CLASSES, SAVE_FILE } from './edition';
import { allCleared, cheated, cleared, judged, saveText, scoreOf, scoreOfRow } from './effects';
import {
  ALL_CODES,
  edit,
  isBalloon,
  markItems,
  marksIn,
  pegsIn,
  ROWS,
  sceneOfSave,
  secretOf,
  START_ITEMS,
  withFigureAt,
  type Scene,
} from './scene';
/** What each method has to leave behind. The checks and the live world both ask these. */

export interface Seen {
  readonly after: Scene;
  readonly returned: string;
  readonly printed: string;
  /** What the expectation's `read` step gave. */
  readonly read: string;
}

export interface Expectation {
  readonly read?: Step;
  /** Whether the handout says what this call should do. It always does for the calls of a check. */
  covers?(call: WorldCall): boolean;
  /** Null if the call did right. */
  assess(call: WorldCall, seen: Seen): Finding | null;
}

export const judgeOf = (owner: string): Judge => JUDGES.find((judge) => JUDGE_CLASSES[judge] === owner) ?? 'judge';

const leaves = (expected: Scene, actual: Scene): Finding | null =>
  sameScene(expected, actual) ? null : { kind: 'board', expected, actual };

const returns = (expected: number, actual: string): Finding | null =>
  Number(actual) === expected ? null : { kind: 'returned', expected, actual };

const standOf = ({ items }: Scene, letter: string): Cell =>
  items.find((item) => item.letter === letter) ?? { x: -1, y: -1 };
const judgesCell = ({ scene, owner }: WorldCall): Cell => standOf(scene, FIGURE_LETTERS[judgeOf(owner)]);
const naughtysCell = ({ scene }: WorldCall): Cell => standOf(scene, FIGURE_LETTERS.naughty);

const isFullRow = (scene: Scene, row = 0): boolean => ROWS.includes(row) && isFull(pegsIn(scene, row));
const isEmptyRow = (scene: Scene, row: number): boolean =>
  pegsIn(scene, row).every((peg) => peg === null) && !scene.items.some((item) => item.y === row && isBalloon(item));

/** FriendJudge's yellows may be in any free cell, so a right layout of the student's own is the expected one. */
function withRowsJudged({ scene, owner }: WorldCall, rows: readonly number[], actual: Scene): Scene {
  const judge = judgeOf(owner);
  return rows.reduce((before, row) => {
    const [pegs, marks] = [pegsIn(scene, row), marksIn(actual, row)];
    const accepted = JUDGE_TRAITS[judge].tellsPlaces && isFull(pegs) && couldAward(judge, secretOf(scene), pegs, marks);
    return accepted ? edit(cleared(before, row), () => false, markItems(row, marks)) : judged(before, judge, row);
  }, scene);
}

/** Where the judge stands afterwards is left open. */
function judgesRows(call: WorldCall, rows: readonly number[], { after }: Seen): Finding | null {
  const [expected, stand] = [withRowsJudged(call, rows, after), judgesCell({ ...call, scene: after })];
  const hasMoved = stand.x >= 0 && !sameCell(stand, judgesCell(call));
  return leaves(hasMoved ? withFigureAt(expected, judgeOf(call.owner), stand) : expected, after);
}

/** The handout leaves open what Super Cheat does to pegs that are there. */
const cheats = (wholeRow: boolean): Expectation => ({
  covers(call) {
    const cell = naughtysCell(call);
    const pegs = pegsIn(call.scene, cell.y).filter((_, x) => wholeRow || x === cell.x);
    return zoneOf(ANIMALS, cell) === 'play' && pegs.every((peg) => peg === null);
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
  const wrong = (fault: SaveFault, expected = '', actual = ''): Finding => ({ kind: 'save', fault, expected, actual });
  const stray = lines.find((line) => !wanted.includes(line));
  const lacking = wanted.find((line) => !lines.includes(line));
  const isRight = secret === scene.secret && stray === undefined && lacking === undefined;
  if (isRight) return lines.length === wanted.length ? null : wrong('length', '57', String(lines.length + 1));
  if (read === '') return wrong('empty');
  if (read === file?.text) return wrong('unwritten');
  if (secret !== scene.secret) return wrong('secret', scene.secret, secret);
  if (stray === undefined) return wrong('lacksLine', lacking);
  const right = wanted.find((line) => line.slice(1) === stray.slice(1));
  const fault = right ? 'wrongLine' : 'strayLine';
  return { kind: 'save', fault, expected: right ?? '', actual: stray, written: sceneOfSave(read) };
}

const scoresIn = ({ file }: WorldCall): number[] => file?.text.trim().split(' ').map(Number) ?? [];

export const EXPECTATIONS = {
  initialize: {
    covers: ({ scene }) => scene.items.length === 0,
    assess: (_, { after }) => leaves({ secret: after.secret, items: START_ITEMS }, after),
  },
  generateSecret: {
    assess({ scene }, { after: { secret }, printed }) {
      if (!ALL_CODES.includes(secret)) return { kind: 'secret', fault: 'malformed', actual: secret };
      const fault = secret === scene.secret ? 'unchanged' : 'unprinted';
      return printed.includes(secret) ? null : { kind: 'secret', fault, actual: secret };
    },
  },
  clearBalloons: {
    covers: ({ argument = 0 }) => ROWS.includes(argument),
    assess: ({ scene, argument = 0 }, { after }) => leaves(cleared(scene, argument), after),
  },
  clearAllBalloons: { assess: ({ scene }, { after }) => leaves(allCleared(scene), after) },
  judgeRow: {
    covers: ({ scene, argument }) => isFullRow(scene, argument),
    assess: (call, { after }) => leaves(withRowsJudged(call, [call.argument ?? 0], after), after),
  },
  judgeCurrentRow: {
    covers: (call) => zoneOf(ANIMALS, judgesCell(call)) === 'middle' && isFullRow(call.scene, judgesCell(call).y),
    assess: (call, seen) => judgesRows(call, [judgesCell(call).y], seen),
  },
  judgeAllRows: {
    covers: ({ scene }) => ROWS.every((row) => isFullRow(scene, row) || isEmptyRow(scene, row)),
    assess: (call, seen) => judgesRows(call, ROWS, seen),
  },
  cheat: cheats(false),
  superCheat: cheats(true),
  calculateRowScore: {
    assess: ({ scene, argument = 0 }, { returned }) => returns(scoreOfRow(scene, argument), returned),
  },
  calculateMaxScore: { assess: ({ scene }, { returned }) => returns(scoreOf(scene), returned) },
  showScore: {
    read: ['texts'],
    assess({ scene }, { read }) {
      const expected = scoreMessage(scoreOf(scene));
      const texts = read.split('\n').map((text) => text.trim().replace(/\s+/g, ' '));
      return texts.includes(expected) ? null : { kind: 'shown', expected, actual: texts.at(-1) ?? '' };
    },
  },
  saveGame: { read: ['read', SAVE_FILE], assess: assessSave },
  loadGame: {
    covers: ({ saved }) => saved !== undefined,
    assess: ({ saved, scene }, { after }) => leaves(saved ?? scene, after),
  },
  updateHighscores: {
    read: ['read', HIGHSCORE_FILE],
    covers: (call) => /^\d \d \d$/.test(call.file?.text.trim() ?? ''),
    assess(call, { read }) {
      const expected = scoresOf(enterScore(placesIn(scoresIn(call), []), '', scoreOf(call.scene))).join(' ');
      return read.trim() === expected ? null : { kind: 'highscores', expected, actual: read.trim() };
    },
  },
} satisfies Record<string, Expectation>;

export type MethodName = keyof typeof EXPECTATIONS;
