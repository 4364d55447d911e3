/** Tries a judge's judgeRow on many pairs of secret and guess, much faster than a board for each would. */
import { lettersOf, type GreenfootAssignment } from '../../assignment';
import { couldAward, type Judge, type Marks } from '../../core/judges';
import { outcomeOfCrash } from '../labDefinition';
import type { Pair } from '../patterns';
import type { Outcome } from '../result';
import type { Change } from '../studentCode';
import { judgeOf } from './edition';
import { onRow, type Target, type Trial } from './methodRecord';
import { marksIn, sceneWith, withItems, type Scene } from './scene';
import { callOf, inNewWorld, outcomeOfBrokenWorld } from './trials';

const ROW = 1;

export const trialOfPair = (edition: GreenfootAssignment, [secret, guess]: Pair): Trial => ({
  scene: sceneWith(edition, lettersOf(edition, secret), { [ROW]: lettersOf(edition, guess) }),
  args: onRow(ROW),
});

/** Pairs made ready once for a whole class. The pairs of one guess share a board. */
export interface Sweep {
  readonly pairs: readonly Pair[];
  readonly batches: readonly { readonly scene: Scene; readonly secrets: readonly string[] }[];
  /** For each call, the index of its pair. */
  readonly order: readonly number[];
  /** By the judge, and for each pair, the marks that were last found right. Most of a class gives the same. */
  readonly accepted: Map<Judge, string[]>;
}

export function sweepOver(edition: GreenfootAssignment, pairs: readonly Pair[]): Sweep {
  const byGuess = new Map<string, number[]>();
  for (const [index, [, guess]] of pairs.entries()) {
    const letters = lettersOf(edition, guess);
    byGuess.set(letters, [...(byGuess.get(letters) ?? []), index]);
  }
  const batches = [...byGuess].map(([guess, indices]) => {
    const secrets = indices.map((index) => lettersOf(edition, pairs[index]?.[0] ?? []));
    return { scene: sceneWith(edition, secrets[0] ?? '', { [ROW]: guess }), secrets };
  });
  return { pairs, batches, order: [...byGuess.values()].flat(), accepted: new Map() };
}

const sceneAfter = (before: Scene, change: Change): Scene =>
  'scene' in change ? change.scene : withItems(before, change.added);

/** Undefined unless the call did nothing but fill free balloon cells of the row. */
function marksAdded(edition: GreenfootAssignment, change: Change): Marks | undefined {
  if ('scene' in change) return undefined;
  const marks = marksIn({ edition, secret: '', items: change.added }, ROW);
  return change.added.length === marks.filter(Boolean).length ? marks : undefined;
}

const withText = (marks: Marks | undefined): { marks: Marks | undefined; text: string } => ({
  marks,
  text: String(marks),
});

/** `fault` is that of the earliest pair that went wrong. */
export async function runSweep(
  target: Target,
  { pairs, batches, order, accepted }: Sweep,
): Promise<{ fault?: Outcome; fuel: number }> {
  const { edition, owner, name } = target;
  const { seen, trouble, isBuilt, fuel } = await inNewWorld(target, (world) =>
    batches.map(({ scene, secrets }) =>
      world.callForEachSecret({ owner, method: name, argument: ROW }, scene, secrets),
    ),
  );
  if (trouble && !isBuilt) return { fault: outcomeOfBrokenWorld(target, trouble), fuel };

  const answers = seen.flatMap((changes) => changes());
  const judge = judgeOf(edition, owner);
  const known = accepted.get(judge) ?? [];
  accepted.set(judge, known);
  const added = new Map<Change, { marks: Marks | undefined; text: string }>();
  function isRight(index: number, pair: Pair, answer: Change): boolean {
    if (!added.has(answer)) added.set(answer, withText(marksAdded(edition, answer)));
    const { marks, text = '' } = added.get(answer) ?? {};
    if (!marks || (known[index] !== text && !couldAward(judge, ...pair, marks))) return false;
    known[index] = text;
    return true;
  }
  const answerByPair = new Array<Change | undefined>(pairs.length);
  answers.forEach((answer, at) => (answerByPair[order[at] ?? 0] = answer));
  for (const [index, pair] of pairs.entries()) {
    const answer = answerByPair[index];
    if (answer === undefined || isRight(index, pair, answer)) continue;
    const input = callOf(target, trialOfPair(edition, pair));
    const after = sceneAfter(input.scene, answer);
    const finding = target.record.assess(input, { after, returned: '', printed: '', read: '' });
    if (finding) return { fault: { status: 'failed', input, finding }, fuel };
  }
  const unanswered = pairs[order[answers.length] ?? -1];
  return {
    fault: trouble && unanswered && outcomeOfCrash(callOf(target, trialOfPair(edition, unanswered)), trouble),
    fuel,
  };
}
