/** The judges' methods. The three judges share one record for judgeRow. */
import { rulesOf } from '../../../assignment';
import { sameCell, zoneOf, type Cell } from '../../../core/cells';
import { isFull } from '../../../core/code';
import { couldAward, JUDGE_TRAITS, type Judge } from '../../../core/judges';
import { isBetween } from '../../../core/values';
import { t } from '../../../l10n';
import type { WorldCall } from '../../result';
import { sameScene } from '../comparing';
import { countingCause } from '../countingCauses';
import { judgeOf } from '../edition';
import { allCleared, allJudged, judged, withMarks } from '../effects';
import { checkJudge, sweepsOf } from '../judgeCheck';
import { givenRow, onRow, type Behaviour, type MethodRecord, type Observation } from '../methodRecord';
import {
  balloonsIn,
  isEmptyRow,
  lettersAt,
  marksIn,
  pegsIn,
  rowsOf,
  secretOf,
  standOf,
  withFigureAt,
  type Scene,
} from '../scene';
import { expectedAfter, leavesAlone, skipsLastRow, withRowsOf } from './behaviours';
import { leavesBoard } from './findings';
import { seededTrials, toJudge, turnsOf } from './turns';

const judgeIn = ({ scene, owner }: WorldCall): Judge => judgeOf(scene.edition, owner);
const judgesCell = (call: WorldCall): Cell => standOf(call.scene, judgeIn(call));

const isFullRow = (scene: Scene, row = 0): boolean =>
  isBetween(row, 1, scene.edition.rows) && isFull(pegsIn(scene, row));

/** FriendJudge's yellows may be in any free cell, so a right layout of the student's own is the expected one. */
function withOwnLayout(expected: Scene, actual: Scene, judge: Judge, rows = rowsOf(expected.edition)): Scene {
  if (!JUDGE_TRAITS[judge].tellsPlaces) return expected;
  return rows.reduce((before, row) => {
    const pegs = pegsIn(expected, row);
    const isRight = (scene: Scene): boolean =>
      isFull(pegs) && couldAward(judge, secretOf(expected), pegs, marksIn(scene, row));
    return isRight(expected) && isRight(actual) ? withMarks(before, row, marksIn(actual, row)) : before;
  }, expected);
}

/** Where the judge stands afterwards is left open. */
function withOwnStand(expected: Scene, actual: Scene, judge: Judge): Scene {
  const stand = standOf(actual, judge);
  return stand.x >= 0 && !sameCell(stand, standOf(expected, judge)) ? withFigureAt(expected, judge, stand) : expected;
}

function withRowsJudged(call: WorldCall, rows: number[], actual: Scene): Scene {
  const judge = judgeIn(call);
  return withOwnLayout(
    rows.reduce((before, row) => judged(before, judge, row), call.scene),
    actual,
    judge,
    rows,
  );
}

const judgesRows =
  (rowsIn: (call: WorldCall) => number[]): MethodRecord['assess'] =>
  (call, { after }) =>
    leavesBoard(withOwnStand(withRowsJudged(call, rowsIn(call), after), after, judgeIn(call)), after);

const stopsAtEmptyRow = leavesAlone((scene) => rowsOf(scene.edition).find((y) => isEmptyRow(scene, y)) ?? Infinity);

const keepsOldBalloons =
  (rowsJudged: (observation: Observation) => number[]): Behaviour =>
  (observation) => {
    const { call, seen, finding } = observation;
    const old = rowsJudged(observation).flatMap((y) => balloonsIn(call.scene, y));
    return old.length === 0
      ? !finding
      : old.every((balloon) => lettersAt(seen.after, balloon).includes(balloon.letter));
  };

const changesOtherRowsOnly: Behaviour = (observation) => {
  const { after } = observation.seen;
  const expected = expectedAfter(observation);
  const isOwnRow = (y: number): boolean => y === givenRow(observation.call);
  return sameScene(
    withRowsOf(allCleared(expected), expected, isOwnRow),
    withRowsOf(allCleared(after), after, isOwnRow),
  );
};

export const judgeRow: MethodRecord = {
  trials: seededTrials('judgeRow', (maker) =>
    turnsOf(maker).map((turn) => ({
      scene: maker.withJudgesMoved(toJudge(maker, turn), turn.crowding / 3),
      args: onRow(turn.row),
    })),
  ),
  check: checkJudge,
  warmUp: sweepsOf,
  covers: {
    test: (call) => isFullRow(call.scene, givenRow(call)),
    otherwise: () => t('The task is about full rows only. Fill the row first.'),
  },
  looksAt: givenRow,
  assess: (call, { after }) => leavesBoard(withRowsJudged(call, [givenRow(call) ?? 0], after), after),
  allowing: withOwnLayout,
  misconceptions: [
    ['row-seven', skipsLastRow],
    ['old-balloons-stay', keepsOldBalloons(({ call }) => [givenRow(call) ?? 0])],
    ['spills-into-rows', changesOtherRowsOnly],
  ],
  otherCause: ({ edition, owner }, observations) => countingCause(judgeOf(edition, owner), observations),
  standIn: ({ scene, ownerClass, values: [row] }) => ({
    scene: judged(scene, judgeOf(scene.edition, ownerClass), Number(row)),
  }),
};

export const judgeCurrentRow: MethodRecord = {
  trials: seededTrials('judgeCurrentRow', (maker) =>
    turnsOf(maker).map((turn) => {
      const scene = withFigureAt(toJudge(maker, turn), 'judge', { x: maker.edition.length, y: turn.row });
      return { scene: maker.withJudgesMoved(scene, turn.crowding / 3, ['nice', 'friend']) };
    }),
  ),
  covers: {
    test: (call) =>
      zoneOf(rulesOf(call.scene.edition), judgesCell(call)) === 'middle' && isFullRow(call.scene, judgesCell(call).y),
    otherwise: () => t('The judge has to stand on the block beside a full row. Drag him there.'),
  },
  looksAt: (call) => judgesCell(call).y,
  assess: judgesRows((call) => [judgesCell(call).y]),
  allowing: withOwnStand,
  misconceptions: [
    ['row-seven', skipsLastRow],
    ['old-balloons-stay', keepsOldBalloons(({ call }) => [judgesCell(call).y])],
  ],
  standIn: ({ scene, receiverClass, self }) => ({
    scene: judged(scene, judgeOf(scene.edition, receiverClass), self.y),
  }),
};

export const judgeAllRows: MethodRecord = {
  // The handout promises that each row is full or empty.
  trials: seededTrials('judgeAllRows', (maker) =>
    turnsOf(maker).map((turn) => ({
      scene: maker.withJudgesMoved(toJudge(maker, turn, ['full', 'judged', 'stale']), turn.crowding / 3),
    })),
  ),
  covers: {
    test: ({ scene }) => rowsOf(scene.edition).every((row) => isFullRow(scene, row) || isEmptyRow(scene, row)),
    otherwise: () => t('Each row has to be full or empty.'),
  },
  assess: judgesRows(({ scene }) => rowsOf(scene.edition)),
  allowing: withOwnStand,
  misconceptions: [
    ['row-seven', skipsLastRow],
    ['stops-at-empty-row', stopsAtEmptyRow],
    ['old-balloons-stay', keepsOldBalloons(({ call }) => rowsOf(call.scene.edition))],
  ],
  standIn: ({ scene, receiverClass }) => ({ scene: allJudged(scene, judgeOf(scene.edition, receiverClass)) }),
};
