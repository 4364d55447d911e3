/** Tries a judge's judgeRow on many pairs of secret and guess, and names the misconception behind wrong answers. */
import type { Code } from '../../core/code';
import { couldAward, JUDGE_TRAITS, marksFor, tally, type Judge, type Marks } from '../../core/judges';
import { countOf } from '../../core/values';
import type { Step } from '../java/steps';
import { outcomeOfCrash } from '../labDefinition';
import { misplacedCause } from '../misplacedCauses';
import { PASSED, type Cause, type Outcome } from '../result';
import { judgeOf } from './expectations';
import { ALL_CODES, decodeScene, edit, encodeScene, marksIn, sceneWith, secretOf, type Scene } from './scene';
import { callOf, failure, observe, outcomeOfBrokenWorld, SET_UP, type Target, type Trial } from './trials';

/** A guess in row 1 and the secrets to try it against, by their numbers. */
export type Batch = readonly [guess: number, secrets: readonly number[]];

interface Balloons {
  readonly marks: Marks;
  readonly oranges: number;
  readonly yellows: number;
  /** Whether the call did nothing but fill free balloon cells of the row. */
  readonly isTidy: boolean;
}

interface Answer extends Balloons {
  readonly secret: Code;
  readonly guess: Code;
}

const lettersOf = (code: number): string => ALL_CODES[code] ?? '';
const CODES = ALL_CODES.map((secret) => secretOf({ secret, items: [] }));

const trialOf = (secret: number, guess: number): Trial => ({
  scene: sceneWith(lettersOf(secret), { 1: lettersOf(guess) }),
  argument: 1,
});

/** The runner gives the whole scene, or just the items that were added. */
const sceneAfter = (before: Scene, text: string): Scene =>
  text.includes('|') ? decodeScene(text) : edit(before, () => false, decodeScene(`${text}|`).items);

function balloonsIn(text: string): Balloons {
  const scene = sceneAfter({ secret: '', items: [] }, text);
  const [marks, letters] = [marksIn(scene, 1), scene.items.map(({ letter }) => letter)];
  const isTidy = !text.includes('|') && letters.length === marks.filter(Boolean).length;
  return { marks, oranges: countOf(letters, 'o'), yellows: countOf(letters, 'y'), isTidy };
}

export async function sweep(target: Target, batches: readonly Batch[]): Promise<{ outcome: Outcome; fuel: number }> {
  const { subject, owner, name, expectation } = target;
  const steps = batches.map(([guess, secrets]): Step => {
    const scene = encodeScene(trialOf(0, guess).scene);
    return ['callForEach', owner, name, 1, scene, secrets.map(lettersOf).join(' ')];
  });
  const { results, trouble, fuel } = await subject.run([...SET_UP, ...steps]);
  if (trouble && results.length < SET_UP.length) return { outcome: outcomeOfBrokenWorld(trouble, false), fuel };

  const pairs = batches.flatMap(([guess, secrets]) => secrets.map((secret) => [secret, guess] as const));
  const given = results.slice(SET_UP.length).map(({ value }) => value);
  const texts = [...given, trouble?.answers ?? ''].join('').split('\n').slice(0, -1);
  const read = new Map([...new Set(texts)].map((text) => [text, balloonsIn(text)]));
  const answerAt = (index: number): Answer => {
    const [secret = 0, guess = 0] = pairs[index] ?? [];
    return {
      ...(read.get(texts[index] ?? '') ?? balloonsIn('')),
      secret: CODES[secret] ?? [],
      guess: CODES[guess] ?? [],
    };
  };

  const judge = judgeOf(owner);
  for (const [index, [secret, guess]] of pairs.entries()) {
    const text = texts[index];
    if (text === undefined)
      return { outcome: trouble ? outcomeOfCrash(callOf(target, trialOf(secret, guess)), trouble) : PASSED, fuel };
    const { isTidy, marks } = read.get(text) ?? balloonsIn(text);
    if (isTidy && couldAward(judge, CODES[secret] ?? [], CODES[guess] ?? [], marks)) continue;

    const trial = trialOf(secret, guess);
    const call = callOf(target, trial);
    const finding = expectation.assess(call, {
      after: sceneAfter(trial.scene, text),
      returned: '',
      printed: '',
      read: '',
    });
    if (!finding) continue;
    const [alone] = (await observe(target, [trial])).seen;
    const isRightAlone = alone && !expectation.assess(call, alone);
    const answers = trouble ? [] : texts.map((_, at) => answerAt(at));
    const cause = isRightAlone ? 'leftover-state' : misconception(judge, answers);
    return { outcome: failure(target, { ...trial, cause }, finding, alone?.printed ?? ''), fuel };
  }
  return { outcome: PASSED, fuel };
}

function misconception(judge: Judge, answers: readonly Answer[]): Cause | undefined {
  const right = ({ secret, guess }: Answer): ReturnType<typeof tally> => tally(marksFor(judge, secret, guess));
  if (answers.length === 0) return undefined;
  if (answers.every(({ oranges, yellows }) => oranges + yellows === 0)) return 'no-balloons';
  if (!answers.every((answer) => answer.oranges === right(answer).exact)) {
    const withoutLast = (answer: Answer): number =>
      right(answer).exact - Number(answer.secret.at(-1) === answer.guess.at(-1));
    return answers.every((answer) => answer.oranges === withoutLast(answer)) ? 'last-position' : undefined;
  }
  if (answers.every((answer) => answer.yellows === right(answer).misplaced)) {
    const isLaidOut = answers.every(({ secret, guess, marks }) => couldAward(judge, secret, guess, marks));
    return isLaidOut ? undefined : JUDGE_TRAITS[judge].tellsPlaces ? 'layout-friend' : 'layout-left';
  }
  if (answers.every(({ yellows }) => yellows === 0)) return 'no-yellows';
  return JUDGE_TRAITS[judge].tellsMisplaced
    ? misplacedCause(answers.map((answer) => ({ ...answer, misplaced: answer.yellows })))
    : undefined;
}
