/** Tries a judge's judgeRow on many pairs of secret and guess, much faster than a board for each would. */
import { lettersOf, type GreenfootAssignment } from '../../assignment';
import { couldAward, type Marks } from '../../core/judges';
import type { Step } from '../java/steps';
import { outcomeOfCrash } from '../labDefinition';
import type { Pair } from '../patterns';
import type { Outcome } from '../result';
import { judgeOf } from './edition';
import { EXPECTATIONS } from './expectations';
import { decodeScene, encodeScene, marksIn, sceneWith, withItems, type Scene } from './scene';
import { callOf, outcomeOfBrokenWorld, setUpSteps, type Target, type Trial } from './trials';

const ROW = 1;

export const trialOfPair = (edition: GreenfootAssignment, [secret, guess]: Pair): Trial => ({
  scene: sceneWith(edition, lettersOf(edition, secret), { [ROW]: lettersOf(edition, guess) }),
  argument: ROW,
});

/** Pairs made ready for the runner, once for a whole class. The pairs of one guess share a board. */
export interface Sweep {
  readonly pairs: readonly Pair[];
  readonly batches: readonly { readonly scene: string; readonly secrets: string }[];
  /** For each answer of the runner, the index of its pair. */
  readonly order: readonly number[];
}

export function sweepOver(edition: GreenfootAssignment, pairs: readonly Pair[]): Sweep {
  const byGuess = new Map<string, number[]>();
  for (const [index, [, guess]] of pairs.entries()) {
    const letters = lettersOf(edition, guess);
    byGuess.set(letters, [...(byGuess.get(letters) ?? []), index]);
  }
  const batches = [...byGuess].map(([guess, indices]) => {
    const secrets = indices.map((index) => lettersOf(edition, pairs[index]?.[0] ?? []));
    return { scene: encodeScene(sceneWith(edition, secrets[0] ?? '', { [ROW]: guess })), secrets: secrets.join(' ') };
  });
  return { pairs, batches, order: [...byGuess.values()].flat() };
}

/** The runner gives the whole scene, or just the items that were added. */
const sceneAfter = (before: Scene, answer: string): Scene =>
  answer.includes('|')
    ? decodeScene(before.edition, answer)
    : withItems(before, decodeScene(before.edition, `${answer}|`).items);

/** Undefined unless the call did nothing but fill free balloon cells of the row. */
function marksAdded(edition: GreenfootAssignment, answer: string): Marks | undefined {
  const added = sceneAfter({ edition, secret: '', items: [] }, answer);
  const marks = marksIn(added, ROW);
  return !answer.includes('|') && added.items.length === marks.filter(Boolean).length ? marks : undefined;
}

/** `fault` is that of the earliest pair that went wrong. */
export async function runSweep(
  target: Target,
  { pairs, batches, order }: Sweep,
): Promise<{ fault?: Outcome; fuel: number }> {
  const { subject, edition, owner, name } = target;
  const setUp = setUpSteps(edition);
  const steps = batches.map(({ scene, secrets }): Step => ['callForEach', owner, name, ROW, scene, secrets]);
  const { results, trouble, fuel } = await subject.run([...setUp, ...steps]);
  if (trouble && results.length < setUp.length) return { fault: outcomeOfBrokenWorld(target, trouble), fuel };

  const given = [...results.slice(setUp.length).map(({ value }) => value), trouble?.answers ?? ''];
  const answers = given.join('').split('\n').slice(0, -1);
  const marksOf = new Map([...new Set(answers)].map((answer) => [answer, marksAdded(edition, answer)]));
  const answerByPair = new Map(answers.map((answer, at) => [order[at], answer]));
  const judge = judgeOf(edition, owner);
  for (const [index, pair] of pairs.entries()) {
    const answer = answerByPair.get(index);
    const marks = answer === undefined ? undefined : marksOf.get(answer);
    if (answer === undefined || (marks && couldAward(judge, ...pair, marks))) continue;
    const input = callOf(target, trialOfPair(edition, pair));
    const seen = { after: sceneAfter(input.scene, answer), returned: '', printed: '', read: '' };
    const finding = EXPECTATIONS.judgeRow.assess(input, seen);
    if (finding) return { fault: { status: 'failed', input, finding }, fuel };
  }
  const unanswered = pairs[order[answers.length] ?? -1];
  return {
    fault: trouble && unanswered && outcomeOfCrash(callOf(target, trialOfPair(edition, unanswered)), trouble),
    fuel,
  };
}
