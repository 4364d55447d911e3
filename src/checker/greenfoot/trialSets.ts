/** The boards on which each method is tried. The plainest come first, so that a first failure is a small one. */
import { rulesOf, firstHighscores, type GreenfootAssignment } from '../../assignment';
import { sameCell } from '../../core/cells';
import { times } from '../../core/values';
import { highestScore, scoreOfMarks } from '../../core/score';
import { ANY_ROW, BoardMaker, talliesOf, type RowKind, type Tally } from './boardMaker';
import { HIGHSCORE_FILE, SAVE_FILE, type Job } from './edition';
import { allJudged, judged, saveText, scoreOf } from './effects';
import {
  edit,
  exampleSecret,
  lettersAt,
  pegItems,
  rowsOf,
  sceneWith,
  withFigureAt,
  withItems,
  type Scene,
} from './scene';
import type { Trial } from './trials';

/** Each row has one turn in each round. A round's number here is the chance that another row is in use. */
const CROWDING = [0, 0, 0.3, 1, 0.6, 1, 0.3, 1, 0.6, 1];

const NOT_SAVED = 'not saved';

interface Turn {
  readonly row: number;
  readonly round: number;
  readonly crowding: number;
  readonly otherRows: readonly number[];
}

function turnsOf({ edition }: BoardMaker, rounds = CROWDING.length): Turn[] {
  const rows = rowsOf(edition);
  return CROWDING.slice(0, rounds).flatMap((crowding, round) =>
    rows.map((row) => ({ row, round, crowding, otherRows: rows.filter((other) => other !== row) })),
  );
}

/** A board whose row of this turn is still empty. */
const surroundings = (maker: BoardMaker, { round, crowding, otherRows }: Turn, kinds = ANY_ROW): Scene =>
  round === 0
    ? sceneWith(maker.edition, exampleSecret(maker.edition))
    : maker.withRows(maker.start(), otherRows, crowding, kinds);

/** In the first round the row is the secret, which fills every balloon cell. */
const withRowToJudge = (maker: BoardMaker, scene: Scene, { row, round }: Turn): Scene =>
  round === 0
    ? withItems(scene, pegItems(row, scene.secret))
    : maker.withRow(scene, row, round === 1 ? 'judged' : maker.oneOf(['full', 'judged', 'stale', 'stale']));

function toClear(maker: BoardMaker, turn: Turn): Scene {
  const scene = withRowToJudge(maker, surroundings(maker, turn), turn);
  return maker.withJudgesMoved(judged(scene, maker.oneOf(['nice', 'friend']), turn.row), turn.crowding / 3);
}

function toJudge(maker: BoardMaker, turn: Turn, kinds?: readonly RowKind[]): Scene {
  return withRowToJudge(maker, surroundings(maker, turn, kinds), turn);
}

function toCheatOn(maker: BoardMaker, turn: Turn, isWholeRow: boolean): Trial {
  const { row, round, crowding } = turn;
  const cell = { x: (round + row - 1) % maker.edition.length, y: row };
  const scene = maker.withRows(surroundings(maker, turn), isWholeRow ? [] : [row], crowding, ['full', 'partlyFilled']);
  const emptied = edit(scene, (item) => sameCell(item, cell));
  return { scene: withFigureAt(maker.withJudgesMoved(emptied, crowding / 3), 'naughty', cell) };
}

/** Boards with their best row. Every row is the best in some, and so is every count of balloons. */
function scoredBoards(maker: BoardMaker): { scene: Scene; row: number }[] {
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
    ...boards.map(({ scene, row }) => ({ scene, argument: row })),
    ...boards.map(({ scene }) => ({ scene, argument: maker.oneOf(rowsOf(edition)) })),
    ...[0, edition.rows + 1, -1, 100].map((argument) => ({ scene: allJudged(won, 'nice'), argument })),
  ];
}

/** The score belongs in each place in turn, and also in none. The others are all different where they can be. */
function highscoreTrials(maker: BoardMaker): Trial[] {
  const { edition } = maker;
  const trial = (scene: Scene, scores: number[]): Trial => ({
    scene,
    file: { name: HIGHSCORE_FILE, text: scores.sort((a, b) => b - a).join(' ') },
  });
  const drawn = (count: number, least: number, most: number): number[] => {
    const pool = times(Math.max(0, most - least + 1), (index) => least + index);
    return times(count, () => pool.splice(maker.below(pool.length), 1)[0] ?? Math.max(0, most));
  };
  const scenes = scoredBoards(maker).map(({ scene }) => scene);
  return [
    ...scenes
      .slice(1, 1 + talliesOf(edition).length)
      .reverse()
      .map((scene) => trial(scene, firstHighscores(edition))),
    ...scenes.map((scene, index) => {
      const score = scoreOf(scene);
      const above = index % (edition.highscores + 1);
      const leastAbove = maker.below(4) === 0 ? score : score + 1;
      return trial(scene, [
        ...drawn(above, leastAbove, highestScore(rulesOf(edition))),
        ...drawn(edition.highscores - above, 0, score - 1),
      ]);
    }),
  ];
}

function boardsToSave(maker: BoardMaker): Scene[] {
  const { edition } = maker;
  const plain = sceneWith(edition, exampleSecret(edition));
  const played = turnsOf(maker, 4).map((turn) => {
    const scene = maker.withJudgesMoved(toClear(maker, turn), turn.crowding / 2);
    const cell = { x: maker.below(edition.length), y: maker.oneOf(rowsOf(edition)) };
    return turn.crowding > 0 && lettersAt(scene, cell).length === 0 ? withFigureAt(scene, 'naughty', cell) : scene;
  });
  return [plain, ...played];
}

/** The old file is in turn a short text, a longer save, and not there. */
function saveTrials(maker: BoardMaker): Trial[] {
  const longer = `${saveText(maker.start())}${NOT_SAVED}\n`;
  const oldTexts = [NOT_SAVED, longer, undefined];
  return boardsToSave(maker).map((scene, index) => ({
    scene,
    file: { name: SAVE_FILE, text: oldTexts[index % oldTexts.length] },
  }));
}

function loadTrials(maker: BoardMaker): Trial[] {
  const boards = boardsToSave(maker);
  return boards.map((saved, index) => ({
    saved,
    scene: index <= maker.edition.rows ? maker.start() : maker.oneOf(boards),
  }));
}

const bestRowTrials = (maker: BoardMaker): Trial[] => scoredBoards(maker).map(({ scene }) => ({ scene }));

const TRIALS: Record<Exclude<Job, 'generateSecret'>, (maker: BoardMaker) => Trial[]> = {
  initialize: ({ edition }) => [{ scene: { edition, secret: exampleSecret(edition), items: [] } }],
  clearBalloons: (maker) => turnsOf(maker).map((turn) => ({ scene: toClear(maker, turn), argument: turn.row })),
  clearAllBalloons: (maker) => turnsOf(maker, 6).map((turn) => ({ scene: toClear(maker, turn) })),
  judgeRow: (maker) =>
    turnsOf(maker).map((turn) => ({
      scene: maker.withJudgesMoved(toJudge(maker, turn), turn.crowding / 3),
      argument: turn.row,
    })),
  judgeCurrentRow: (maker) =>
    turnsOf(maker).map((turn) => {
      const scene = withFigureAt(toJudge(maker, turn), 'judge', { x: maker.edition.length, y: turn.row });
      return { scene: maker.withJudgesMoved(scene, turn.crowding / 3, ['nice', 'friend']) };
    }),
  // The handout promises that each row is full or empty.
  judgeAllRows: (maker) =>
    turnsOf(maker).map((turn) => ({
      scene: maker.withJudgesMoved(toJudge(maker, turn, ['full', 'judged', 'stale']), turn.crowding / 3),
    })),
  cheat: (maker) => turnsOf(maker).map((turn) => toCheatOn(maker, turn, false)),
  superCheat: (maker) => turnsOf(maker).map((turn) => toCheatOn(maker, turn, true)),
  calculateRowScore: rowScoreTrials,
  calculateMaxScore: bestRowTrials,
  showScore: bestRowTrials,
  saveGame: saveTrials,
  loadGame: loadTrials,
  updateHighscores: highscoreTrials,
};

/** The same on every machine and in every run. */
export const trialsFor = (edition: GreenfootAssignment, job: keyof typeof TRIALS): Trial[] =>
  TRIALS[job](new BoardMaker(edition, job));
