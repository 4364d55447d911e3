/** calculateRowScore, calculateMaxScore and showScore. */
import { commentOn, scoreMessage, scoreOfMarks } from '../../../core/score';
import { isBetween } from '../../../core/values';
import type { Finding } from '../../result';
import { talliesOf, type BoardMaker, type Tally } from '../boardMaker';
import { allJudged, cleared, scoreOf, scoreOfRow } from '../effects';
import { givenRow, onRow, type Behaviour, type MethodRecord, type Misconceptions, type Trial } from '../methodRecord';
import { exampleSecret, pegItems, rowsOf, sceneWith, withItems, type Scene } from '../scene';
import { showsMessage, spacedOnce } from './findings';
import { seededTrials, turnsOf, type Turn } from './turns';

/** Boards with their best row. Every row is the best in some, and so is every count of balloons. */
export function scoredBoards(maker: BoardMaker): { scene: Scene; row: number }[] {
  const { edition } = maker;
  const tallies = talliesOf(edition);
  const scoreFor = (counts: Tally): number => scoreOfMarks(edition, counts);
  const scoring = tallies.filter((counts) => scoreFor(counts) > 0);
  const plain = sceneWith(edition, exampleSecret(edition));
  const alone = (row: number, counts: Tally): { scene: Scene; row: number } => ({
    scene: maker.withScoredRow(plain, row, counts),
    row,
  });
  const amongOthers = ({ row, crowding, otherRows }: Turn): { scene: Scene; row: number } => {
    const best = maker.oneOf(scoring.length > 0 ? scoring : tallies);
    const others = tallies.filter((counts) => counts === best || scoreFor(counts) < scoreFor(best));
    const scene = otherRows.reduce(
      (before, y) =>
        maker.below(100) < 80 * crowding
          ? maker.withScoredRow(before, y, maker.oneOf(others))
          : maker.withRows(before, [y], crowding, ['empty', 'partlyFilled', 'full']),
      maker.withScoredRow(maker.start(), row, best),
    );
    return { scene: maker.withJudgesMoved(scene, crowding / 3), row };
  };
  return [
    { scene: plain, row: 1 },
    ...tallies.map((counts) => alone(1, counts)),
    ...rowsOf(edition).flatMap((row) =>
      [...scoring.slice(0, 1), ...scoring.slice(-1)].map((counts) => alone(row, counts)),
    ),
    { scene: withItems(plain, pegItems(1, plain.secret)), row: 1 },
    ...turnsOf(maker)
      .filter(({ crowding }) => crowding > 0)
      .map(amongOthers),
    { scene: plain, row: 1 },
  ];
}

function rowScoreTrials(maker: BoardMaker): Trial[] {
  const { edition } = maker;
  const boards = scoredBoards(maker);
  const won = sceneWith(edition, exampleSecret(edition), {
    1: exampleSecret(edition),
    [edition.rows]: exampleSecret(edition),
  });
  return [
    ...boards.map(({ scene, row }) => ({ scene, args: onRow(row) })),
    ...boards.map(({ scene }) => ({ scene, args: onRow(maker.oneOf(rowsOf(edition))) })),
    ...[0, edition.rows + 1, -1, 100].map((row) => ({ scene: allJudged(won, 'nice'), args: onRow(row) })),
  ];
}

const bestRowTrials = (maker: BoardMaker): Trial[] => scoredBoards(maker).map(({ scene }) => ({ scene }));

/** It does the right thing with a wrong score. */
const scoresAs =
  (score: (scene: Scene, row: number | undefined) => number): Behaviour =>
  ({ call, seen }, { assess }) =>
    assess(call, seen, score(call.scene, givenRow(call))) === null;

const rightScore = (scene: Scene, row: number | undefined): number =>
  row === undefined ? scoreOf(scene) : scoreOfRow(scene, row);

export const WRONG_SCORES: Misconceptions = [
  ['row-seven', scoresAs((scene, row) => rightScore(cleared(scene, scene.edition.rows), row))],
  ['score-from-pegs', scoresAs((scene, row) => rightScore(allJudged(scene, 'nice'), row))],
  ['rows-added-up', scoresAs((scene) => rowsOf(scene.edition).reduce((sum, row) => sum + scoreOfRow(scene, row), 0))],
];

const isPlayRow = (trial: Trial): boolean => isBetween(givenRow(trial), 1, trial.scene.edition.rows);

const takesNeighboursComment: Behaviour = ({ call: { scene }, finding }) => {
  const score = scoreOf(scene);
  const withCommentOn = (other: number): string =>
    spacedOnce(scoreMessage(scene.edition, score, commentOn(scene.edition, other)));
  return !finding || (finding.kind === 'shown' && [score - 1, score + 1].map(withCommentOn).includes(finding.actual));
};

const returns = (expected: number, actual: string): Finding | null =>
  Number(actual) === expected ? null : { kind: 'returned', expected, actual };

export const calculateRowScore: MethodRecord = {
  trials: seededTrials('calculateRowScore', rowScoreTrials),
  looksAt: givenRow,
  assess: (call, { returned }, score = scoreOfRow(call.scene, givenRow(call) ?? 0)) => returns(score, returned),
  misconceptions: [['row-out-of-range', ({ call, finding }) => !finding || !isPlayRow(call)], ...WRONG_SCORES],
  // Rows outside the board are tried last, so all the others have passed.
  causeOfThrow: (_, call) => (isPlayRow(call) ? undefined : 'row-out-of-range'),
  standIn: ({ scene, values: [row] }) => ({ returned: String(scoreOfRow(scene, Number(row))) }),
};

export const calculateMaxScore: MethodRecord = {
  trials: seededTrials('calculateMaxScore', bestRowTrials),
  assess: ({ scene }, { returned }, score = scoreOf(scene)) => returns(score, returned),
  misconceptions: WRONG_SCORES,
  standIn: ({ scene }) => ({ returned: String(scoreOf(scene)) }),
};

export const showScore: MethodRecord = {
  trials: seededTrials('showScore', bestRowTrials),
  leaves: 'message',
  assess: ({ scene }, { read }, score = scoreOf(scene)) => showsMessage(scoreMessage(scene.edition, score), read),
  misconceptions: [...WRONG_SCORES, ['comment-boundary', takesNeighboursComment]],
  standIn: ({ scene }) => ({ shown: scoreMessage(scene.edition, scoreOf(scene)) }),
};
