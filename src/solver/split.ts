import { JUDGE_TRAITS, type Judge } from '../core/judges';
import { answerBy, ANSWERS, colorCounts, type CodeSet, type Packed } from './packed';

const sizes = new Int32Array(ANSWERS);
const partOfAnswer = new Int32Array(ANSWERS);
let answers = new Uint16Array(0);

/** The parts into which a guess divides a set: the codes of one part all get the same answer. */
export function split(set: CodeSet, guess: Packed, judge: Judge, pegs: number): CodeSet[] {
  if (answers.length < set.length) answers = new Uint16Array(set.length);
  const traits = JUDGE_TRAITS[judge];
  const counts = colorCounts(guess, pegs);
  const seen: number[] = [];
  for (let index = 0; index < set.length; index++) {
    const answer = answerBy(traits, guess, counts, set[index]!, pegs);
    answers[index] = answer;
    if (sizes[answer]!++ === 0) partOfAnswer[answer] = seen.push(answer) - 1;
  }
  const parts = seen.map((answer) => new Int32Array(sizes[answer]!));
  // Filling from the back keeps the order, and counts `sizes` down to zero for the next call.
  for (let index = set.length - 1; index >= 0; index--) {
    const answer = answers[index]!;
    parts[partOfAnswer[answer]!]![--sizes[answer]!] = set[index]!;
  }
  return parts;
}

export const isWin = (part: CodeSet, guess: Packed): boolean => part[0] === guess;
