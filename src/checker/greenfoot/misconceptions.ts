/** Each misconception is a way to behave. It is named only if the method behaved in that way on every board. */
import { methodOf } from '../../assignment';
import { isBetween } from '../../core/values';
import { commentOn, scoreMessage } from '../../core/score';
import type { Cause, Outcome } from '../result';
import { isTransposed, sameScene } from './comparing';
import { countingCause } from './countingCauses';
import { judgeOf, type Job } from './edition';
import { allCleared, allJudged, cleared, scoreOf, scoreOfRow } from './effects';
import { EXPECTATIONS, highscoresIn, spacedOnce, type Expectation } from './expectations';
import {
  balloonsIn,
  edit,
  isBlock,
  isEmptyRow,
  isPlayed,
  lettersAt,
  rowsOf,
  standOf,
  withFigureAt,
  withItems,
  type Scene,
} from './scene';
import type { Observation, Observed, Target, Trial } from './trials';

type Behaviour = (observation: Observation, expectation: Expectation) => boolean;

const expectedAfter = ({ finding, seen }: Observation): Scene =>
  finding?.kind === 'board' ? finding.expected : seen.after;

/** One scene, with the pegs and balloons of some rows taken from another. */
const withRowsOf = (scene: Scene, other: Scene, isTaken: (y: number) => boolean): Scene =>
  edit(
    scene,
    (item) => isPlayed(item) && isTaken(item.y),
    other.items.filter((item) => isPlayed(item) && isTaken(item.y)),
  );

const leavesAlone =
  (firstLeftAlone: (scene: Scene) => number): Behaviour =>
  (observation) => {
    const { scene } = observation.call;
    const first = firstLeftAlone(scene);
    return sameScene(
      withRowsOf(expectedAfter(observation), scene, (y) => y >= first),
      observation.seen.after,
    );
  };

const skipsLastRow = leavesAlone(({ edition }) => edition.rows);

const stopsAtEmptyRow = leavesAlone((scene) => rowsOf(scene.edition).find((y) => isEmptyRow(scene, y)) ?? Infinity);

const swapsXAndY: Behaviour = ({ finding, call }) =>
  !finding ||
  (finding.kind === 'board' && isTransposed(finding.expected, finding.actual)) ||
  (finding.kind === 'save' && finding.written !== undefined && isTransposed(call.scene, finding.written));

const keepsOldBalloons =
  (rowsJudged: (observation: Observation) => number[]): Behaviour =>
  (observation) => {
    const { call, seen, finding } = observation;
    const old = rowsJudged(observation).flatMap((y) => balloonsIn(call.scene, y));
    return old.length === 0
      ? !finding
      : old.every((balloon) => lettersAt(seen.after, balloon).includes(balloon.letter));
  };

const givenRow = ({ call }: Observation): number[] => [call.argument ?? 0];

const changesOtherRowsOnly: Behaviour = (observation) => {
  const { after } = observation.seen;
  const expected = expectedAfter(observation);
  const isOwnRow = (y: number): boolean => y === observation.call.argument;
  return sameScene(
    withRowsOf(allCleared(expected), expected, isOwnRow),
    withRowsOf(allCleared(after), after, isOwnRow),
  );
};

const staysAway: Behaviour = (observation) => {
  const { call, seen } = observation;
  return sameScene(withFigureAt(expectedAfter(observation), 'naughty', standOf(call.scene, 'naughty')), seen.after);
};

/** It does the right thing with a wrong score. */
const scoresAs =
  (score: (scene: Scene, row: number | undefined) => number): Behaviour =>
  ({ call, seen }, expectation) =>
    expectation.assess(call, seen, score(call.scene, call.argument)) === null;

const rightScore = (scene: Scene, row: number | undefined): number =>
  row === undefined ? scoreOf(scene) : scoreOfRow(scene, row);

const SCORING: readonly [Cause, Behaviour][] = [
  ['row-seven', scoresAs((scene, row) => rightScore(cleared(scene, scene.edition.rows), row))],
  ['score-from-pegs', scoresAs((scene, row) => rightScore(allJudged(scene, 'nice'), row))],
  ['rows-added-up', scoresAs((scene) => rowsOf(scene.edition).reduce((sum, row) => sum + scoreOfRow(scene, row), 0))],
];

const isPlayRow = ({ scene, argument }: Trial): boolean => isBetween(argument, 1, scene.edition.rows);

const takesNeighboursComment: Behaviour = ({ call: { scene }, finding }) => {
  const score = scoreOf(scene);
  const withCommentOn = (other: number): string =>
    spacedOnce(scoreMessage(scene.edition, score, commentOn(scene.edition, other)));
  return !finding || (finding.kind === 'shown' && [score - 1, score + 1].map(withCommentOn).includes(finding.actual));
};

const overwritesBeatenScore: Behaviour = ({ call, seen }) => {
  const found = highscoresIn(call);
  const beaten = found.findIndex((other) => other < scoreOf(call.scene));
  return seen.read.trim() === (beaten < 0 ? found : found.with(beaten, scoreOf(call.scene))).join(' ');
};

const leavesFileEmpty: Behaviour = ({ finding, seen }) => !finding || seen.read === '';

const appendsToFile: Behaviour = ({ call, seen, finding }) =>
  !finding || (!!call.file?.text && seen.read.startsWith(call.file.text) && seen.read.length > call.file.text.length);

const CHEATING: readonly [Cause, Behaviour][] = [
  ['not-going-home', staysAway],
  ['row-seven', skipsLastRow],
];

const BEHAVIOURS: Partial<Record<Job, readonly [Cause, Behaviour][]>> = {
  clearBalloons: [
    ['clears-every-row', ({ call, seen }) => sameScene(allCleared(call.scene), seen.after)],
    ['row-seven', skipsLastRow],
  ],
  clearAllBalloons: [['row-seven', skipsLastRow]],
  judgeRow: [
    ['row-seven', skipsLastRow],
    ['old-balloons-stay', keepsOldBalloons(givenRow)],
    ['spills-into-rows', changesOtherRowsOnly],
  ],
  judgeCurrentRow: [
    ['row-seven', skipsLastRow],
    ['old-balloons-stay', keepsOldBalloons(({ call }) => [standOf(call.scene, 'judge').y])],
  ],
  judgeAllRows: [
    ['row-seven', skipsLastRow],
    ['stops-at-empty-row', stopsAtEmptyRow],
    ['old-balloons-stay', keepsOldBalloons(({ call }) => rowsOf(call.scene.edition))],
  ],
  cheat: CHEATING,
  superCheat: CHEATING,
  calculateRowScore: [['row-out-of-range', ({ call, finding }) => !finding || !isPlayRow(call)], ...SCORING],
  calculateMaxScore: SCORING,
  showScore: [...SCORING, ['comment-boundary', takesNeighboursComment]],
  saveGame: [
    ['file-not-closed', leavesFileEmpty],
    ['file-appended', appendsToFile],
    [
      'blocks-saved',
      ({ call, seen }, { assess }) => !assess(call, { ...seen, read: seen.read.replace(/^b /gm, 'x ') }),
    ],
  ],
  loadGame: [
    [
      'board-not-cleared',
      (observation) => {
        const left = observation.call.scene.items.filter((item) => !isBlock(item));
        return sameScene(withItems(expectedAfter(observation), left), observation.seen.after);
      },
    ],
  ],
  updateHighscores: [
    ...SCORING,
    ['score-overwritten', overwritesBeatenScore],
    ['file-not-closed', leavesFileEmpty],
    ['file-appended', appendsToFile],
  ],
};

/** For a method that gave a wrong answer. If it also crashed on some board, no one misconception explains it. */
export function causeOf({ job, edition, owner }: Target, { observations, crash }: Observed): Cause | undefined {
  if (crash || observations.every(({ finding }) => !finding)) return undefined;
  const fits = (behaviour: Behaviour): boolean => observations.every((one) => behaviour(one, EXPECTATIONS[job]));
  const known = BEHAVIOURS[job]?.find(([, behaviour]) => fits(behaviour))?.[0];
  const counting = job === 'judgeRow' && !known ? countingCause(judgeOf(edition, owner), observations) : undefined;
  return known ?? counting ?? (fits(swapsXAndY) ? 'x-y-swapped' : undefined);
}

/** `observed` are the calls before the crash. */
export function causeOfCrash(
  { job, subject }: Target,
  { input, finding, cause }: Outcome,
  observed?: Observed,
): Cause | undefined {
  if (input?.kind !== 'world' || finding?.kind !== 'trouble' || finding.trouble.kind !== 'threw') return cause;
  // Rows outside the board are tried last, so all the others have passed.
  if (job === 'calculateRowScore' && !isPlayRow(input)) return 'row-out-of-range';
  const saving = 'MastermindWorld.saveGame';
  const hasOwnSave = methodOf(input.scene.edition, saving).isMarked && !subject.isReplaced(saving);
  return job === 'loadGame' && hasOwnSave && observed?.observations.length === 0 ? 'cannot-read-own-save' : cause;
}
