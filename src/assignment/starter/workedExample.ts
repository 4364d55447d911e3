/** The secret and the guess with which a task sheet explains the rules. */
import type { Code } from '../../core/code';
import { JUDGES, marksFor, pairUp, tally, type Judge, type Mark } from '../../core/judges';
import { times } from '../../core/values';
import { isInStarter, methodOf, type AssignedMethod, type Assignment, type GreenfootAssignment } from '../assignment';

export interface WorkedExample extends Record<Mark, number> {
  readonly secret: Code;
  readonly guess: Code;
  /** For each peg of the guess, the place of its partner in the secret. */
  readonly partners: readonly (number | null)[];
}

const judged = (secret: Code, guess: Code): WorkedExample => ({
  secret,
  guess,
  partners: pairUp(secret, guess),
  ...tally(marksFor('nice', secret, guess)),
});

/** An example teaches most with each kind of mark, and a repeated peg that earns nothing. After that, fewer marks are better. */
function lessonOf({ secret, guess, partners, exact, misplaced }: WorkedExample): number {
  const hasSpareRepeat = guess.some((peg, place) => partners[place] === null && secret.includes(peg));
  const cases = 4 * Number(misplaced > 0) + 2 * Number(exact > 0) + Number(hasSpareRepeat);
  return 100 * cases - 10 * (exact + misplaced) + new Set(guess).size;
}

const allCodes = (length: number, kinds: number): Code[] =>
  length === 0 ? [[]] : allCodes(length - 1, kinds).flatMap((code) => times(kinds, (peg) => [...code, peg]));

function bestExample(assignment: Assignment): WorkedExample {
  const { length, pegs } = assignment;
  const mayRepeat = assignment.lab === 'greenfoot' || assignment.dialogue?.repeatsInGuess !== false;
  const secret = times(length, (place) => (place + 2) % Math.min(length, pegs.length));
  const kinds = Math.min(length + 1, pegs.length);
  // With its last peg exact, a guess shows how FriendJudge differs. Two pegs leave no room for that.
  const ending = length > 2 ? secret.slice(-1) : [];
  return allCodes(length - ending.length, kinds)
    .map((start) => [...start, ...ending])
    .filter((guess) => mayRepeat || new Set(guess).size === length)
    .map((guess) => judged(secret, guess))
    .reduce((best, example) => (lessonOf(example) > lessonOf(best) ? example : best));
}

const examples = new WeakMap<Assignment, WorkedExample>();

export function workedExample(assignment: Assignment): WorkedExample {
  const example = examples.get(assignment) ?? bestExample(assignment);
  examples.set(assignment, example);
  return example;
}

const JUDGE_CLASSES: Record<Judge, string> = { judge: 'Judge', nice: 'NiceJudge', friend: 'FriendJudge' };

export const judgeRowOf = (assignment: GreenfootAssignment, judge: Judge): AssignedMethod =>
  methodOf(assignment, `${JUDGE_CLASSES[judge]}.judgeRow`);

/** The judges who have work in this edition. Each gets a row of the picture. */
export const workingJudges = (assignment: GreenfootAssignment): Judge[] =>
  JUDGES.filter((judge) => isInStarter(assignment, judgeRowOf(assignment, judge)));
