/** The misconceptions of a judge who counts or lays out his balloons wrongly. */
import type { Code } from '../../core/code';
import { JUDGE_TRAITS, marksFor, tally, type Judge, type Mark, type Marks } from '../../core/judges';
import { countOf } from '../../core/values';
import { misplacedCause } from '../misplacedCauses';
import type { Cause } from '../result';
import { differingCells } from './comparing';
import { givenRow, type Observation } from './methodRecord';
import { balloonsIn, isBalloon, lettersAt, MARK_LETTERS, marksIn, pegsIn, secretOf } from './scene';

interface Answer {
  readonly secret: Code;
  readonly guess: Code;
  readonly marks: Marks;
  readonly given: Record<Mark, number>;
  readonly right: Record<Mark, number>;
  readonly isWrong: boolean;
}

function answerIn(judge: Judge, { call, seen, finding }: Observation): Answer {
  const { scene } = call;
  const row = givenRow(call) ?? 0;
  const letters = balloonsIn(seen.after, row).map(({ letter }) => letter);
  const secret = secretOf(scene);
  const guess = pegsIn(scene, row).map((peg) => peg ?? 0);
  return {
    secret,
    guess,
    marks: marksIn(seen.after, row),
    given: { exact: countOf(letters, MARK_LETTERS.exact), misplaced: countOf(letters, MARK_LETTERS.misplaced) },
    right: tally(marksFor(judge, secret, guess)),
    isWrong: finding !== null,
  };
}

const addsNoBalloon = ({ call, seen }: Observation): boolean =>
  seen.after.items.filter(isBalloon).every((balloon) => lettersAt(call.scene, balloon).includes(balloon.letter));

/** Whether all that is wrong lies in the balloon cells of the row that was judged. */
const keepsToItsRow = ({ call, finding }: Observation): boolean =>
  finding?.kind !== 'board' ||
  differingCells(finding.expected, finding.actual).every(
    ({ x, y }) => y === givenRow(call) && x > call.scene.edition.length,
  );

export function countingCause(judge: Judge, observations: readonly Observation[]): Cause | undefined {
  if (observations.every(addsNoBalloon)) return 'no-balloons';
  if (!observations.every(keepsToItsRow)) return undefined;
  // Old balloons that stay would be taken for new ones.
  const answers = observations
    .filter(({ call }) => balloonsIn(call.scene, givenRow(call) ?? 0).length === 0)
    .map((observation) => answerIn(judge, observation));
  const wrong = answers.filter(({ isWrong }) => isWrong);
  const { tellsPlaces, tellsMisplaced } = JUDGE_TRAITS[judge];
  if (wrong.length === 0) return undefined;
  if (wrong.some(({ given, right }) => given.exact !== right.exact)) {
    const leavesOutLast = ({ secret, guess, given, right }: Answer): boolean =>
      given.exact === right.exact - Number(secret.at(-1) === guess.at(-1));
    return answers.every(leavesOutLast) ? 'last-position' : undefined;
  }
  if (wrong.every(({ given, right }) => given.misplaced === right.misplaced)) {
    const misplacesAnOrange = ({ secret, guess, marks }: Answer): boolean =>
      marks.some((mark, place) => (mark === 'exact') !== (secret[place] === guess[place]));
    return !tellsPlaces ? 'layout-left' : wrong.every(misplacesAnOrange) ? 'layout-friend' : undefined;
  }
  if (answers.every(({ given }) => given.misplaced === 0)) return 'no-yellows';
  if (!tellsMisplaced) return undefined;
  return misplacedCause(answers.map(({ secret, guess, given }) => ({ secret, guess, misplaced: given.misplaced })));
}
