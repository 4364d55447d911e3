import { isFull, type Code } from '../../core/code';
import { couldAward, marksFor, tally, type Judge, type Mark } from '../../core/judges';
import { ANIMALS } from '../../core/rules';
import { countOf } from '../../core/values';
import { t } from '../../l10n';
import type { LabMethod } from '../lab';
import { allJudged, cleared, judged } from './effects';
import {
  ALL_CODES,
  edit,
  isBalloon,
  markItems,
  marksIn,
  pegsIn,
  ROWS,
  sceneWith,
  secretOf,
  withFigureAt,
  type Scene,
} from './scene';
import { leaves, rowSevenCause, runTrials, type Seen, type Trial } from './trials';

export const JUDGE_CLASSES: Record<Judge, string> = { judge: 'Judge', nice: 'NiceJudge', friend: 'FriendJudge' };

const PAIRS = ALL_CODES.length ** 2;

/** FriendJudge's yellows may be in any free cell, so a right layout of the student's own is the expected one. */
function expectedOf(scene: Scene, judge: Judge, row: number, actual: Scene): Scene {
  const [pegs, marks] = [pegsIn(scene, row), marksIn(actual, row)];
  const accepted = judge === 'friend' && isFull(pegs) && couldAward(judge, secretOf(scene), pegs, marks);
  return accepted ? edit(cleared(scene, row), () => false, markItems(row, marks)) : judged(scene, judge, row);
}

export const checkJudgeRow =
  (judge: Judge): LabMethod['check'] =>
  (bench, name) => {
    const trial = (scene: Scene, row: number, cause?: () => string | undefined): Trial => ({
      scene,
      argument: row,
      assess: (seen, attempt) => leaves(expectedOf(scene, judge, row, seen.after), cause)(seen, attempt),
    });
    const stale = (): string => t('The row’s old balloons are not removed first, so judging twice stacks them.');
    const spills = (): string => t('Judging one row changes the balloons of another.');
    const once = judged(sceneWith('wde', { 1: 'wpp' }), judge, 1);
    const won = judged(sceneWith('ppp', { 1: 'ppp' }), judge, 1);
    return runTrials(
      bench,
      JUDGE_CLASSES[judge],
      name,
      [
        ...ALL_CODES.flatMap((secret) => ALL_CODES.map((guess) => trial(sceneWith(secret, { 1: guess }), 1))),
        ...ROWS.map((row) => trial(sceneWith('wde', { [row]: 'dwe' }), row, () => rowSevenCause(row))),
        trial(once, 1, stale),
        trial({ ...won, secret: 'wde' }, 1, stale),
        trial(judged(sceneWith('wde', { 1: 'wde', 2: 'ede' }), judge, 1), 2, spills),
      ],
      (seen) => (seen.length >= PAIRS ? misconception(judge, seen.slice(0, PAIRS)) : undefined),
    );
  };

interface Answer {
  readonly secret: Code;
  readonly guess: Code;
  readonly after: Scene;
  readonly right: Record<Mark, number>;
  readonly oranges: number;
  readonly yellows: number;
}

/** Names a misconception only if it predicts every one of the 4,096 answers, and some of those are wrong. */
function misconception(judge: Judge, seen: readonly Seen[]): string | undefined {
  const answers = seen.flatMap(({ after }): Answer[] => {
    const [secret, guess] = [secretOf(after), pegsIn(after, 1)];
    const letters = after.items.filter(isBalloon).map(({ letter }) => letter);
    if (!isFull(guess)) return [];
    return [
      {
        secret,
        guess,
        after,
        right: tally(marksFor('nice', secret, guess)),
        oranges: countOf(letters, 'o'),
        yellows: countOf(letters, 'y'),
      },
    ];
  });
  const laidOutBy =
    (who: Judge) =>
    ({ secret, guess, after }: Answer) =>
      couldAward(who, secret, guess, marksIn(after, 1));
  const yellowsAre = (predict: (answer: Answer) => number) => (answer: Answer) =>
    answer.oranges === answer.right.exact && answer.yellows === predict(answer);
  const isRight = (answer: Answer): boolean =>
    laidOutBy(judge)(answer) && yellowsAre(({ right }) => (judge === 'judge' ? 0 : right.misplaced))(answer);
  if (answers.length < PAIRS || answers.every(isRight)) return undefined;

  const countedTwice = t('Pegs that earn an orange are counted for a yellow as well.');
  const known: [(answer: Answer) => boolean, string][] = [
    [({ oranges, yellows }) => oranges + yellows === 0, t('It never places a balloon.')],
    [
      yellowsAre(({ right }) => (judge === 'judge' ? 0 : right.misplaced)),
      judge === 'friend'
        ? t('The counts are right, but each orange belongs at its own peg’s position.')
        : t('The counts are right, but the balloons should start at the left, oranges first, with no gaps.'),
    ],
    [yellowsAre(() => 0), t('It gives no yellow balloons.')],
    [yellowsAre(({ right }) => right.exact + right.misplaced), countedTwice],
    [yellowsAre(({ right }) => Math.min(right.exact + right.misplaced, ANIMALS.pegs - right.exact)), countedTwice],
    [
      yellowsAre(({ right }) => Math.max(0, right.misplaced - right.exact)),
      t('The oranges are subtracted twice from the yellows.'),
    ],
    [
      yellowsAre(
        ({ secret, guess }) => guess.filter((peg, place) => peg !== secret[place] && secret.includes(peg)).length,
      ),
      t('A peg of the secret is paired more than once when an animal repeats.'),
    ],
  ];
  return known.find(([fits]) => answers.every(fits))?.[1];
}

/** Where the judge stands afterwards is left open. */
const leavesBalloons =
  (expected: Scene, cause?: (actual: Scene) => string | undefined): Trial['assess'] =>
  (seen, attempt) => {
    const judge = seen.after.items.find(({ letter }) => letter === 'j');
    return leaves(judge ? withFigureAt(expected, 'judge', judge) : expected, cause)(seen, attempt);
  };

const ALL_FULL = sceneWith('dwp', { 1: 'dpp', 2: 'dwp', 3: 'eee', 4: 'ewp', 5: 'pwd', 6: 'ddd', 7: 'dwe' });

export const checkJudgeCurrentRow: LabMethod['check'] = (bench, name) =>
  runTrials(
    bench,
    'Judge',
    name,
    [
      ...ROWS.map((row) => [sceneWith('wde', { [row]: 'ede' }), row] as const),
      ...ROWS.map((row) => [ALL_FULL, row] as const),
    ].map(([start, row]) => {
      const scene = withFigureAt(start, 'judge', { x: ANIMALS.pegs, y: row });
      const usesX = (actual: Scene): string | undefined =>
        row !== 3 && marksIn(actual, 3).some(Boolean) ? t('It takes the judge’s x for his row.') : undefined;
      return { scene, assess: leavesBalloons(judged(scene, 'judge', row), usesX) };
    }),
  );

export const checkJudgeAllRows: LabMethod['check'] = (bench, name) => {
  const trial = (scene: Scene, cause?: string): Trial => ({
    scene,
    assess: leavesBalloons(allJudged(scene, 'judge'), () => cause),
  });
  const upTo = (last: number): Scene =>
    sceneWith('wde', Object.fromEntries(ROWS.slice(0, last).map((row) => [row, 'ede'])));
  return runTrials(bench, 'Judge', name, [
    ...ROWS.map((row) => trial(upTo(row), rowSevenCause(row))),
    trial(sceneWith('wde', { 2: 'ede' }), t('It stops at the first empty row.')),
    trial(ALL_FULL),
    trial(
      allJudged(upTo(1), 'judge'),
      t('The row’s old balloons are not removed first, so judging twice stacks them.'),
    ),
  ]);
};
