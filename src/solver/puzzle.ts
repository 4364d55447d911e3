/** Boards of NiceJudge's verdicts that exactly one code fits, with no row to spare. */
import { seededBy } from '../core/chance';
import { randomCode, type Code, type Random } from '../core/code';
import { JUDGE_TRAITS } from '../core/judges';
import type { Rules } from '../core/rules';
import { times } from '../core/values';
import { answerBy, colorCounts, pack, popcount, type CodeSet } from './packed';
import { spaceFor } from './space';

/**
 * At level 1, it is enough to take one row at a time and cross out what cannot stand in each place. At 2, one also
 * has to keep count of each colour. At 3 even that gets stuck, and rows have to be weighed against each other.
 */
export type Level = 1 | 2 | 3;

export interface Puzzle {
  readonly secret: Code;
  readonly guesses: readonly Code[];
}

export const MOST_PUZZLE_CODES = 50_000;
const ATTEMPTS = 2000;
const MOST_ROWS = 6;
/** Of so many drawn guesses, an easy puzzle takes the one that rules out the most by itself. */
const DRAWS_FOR_EASY = 4;

function fitting(codes: CodeSet, guess: Code, secret: Code): CodeSet {
  const [packed, pegs] = [pack(guess), guess.length];
  const { nice } = JUDGE_TRAITS;
  const counts = colorCounts(packed, pegs);
  const answer = answerBy(nice, packed, counts, pack(secret), pegs);
  return codes.filter((code) => answerBy(nice, packed, counts, code, pegs) === answer);
}

const fittingAll = (codes: CodeSet, guesses: readonly Code[], secret: Code): CodeSet =>
  guesses.reduce((left, guess) => fitting(left, guess, secret), codes);

/**
 * Crosses out what no code of a row allows, for as long as that gets anywhere, and gives how many choices are left in
 * the places. The counts of the first `counted` colours are crossed out too.
 */
function choicesLeft(rows: readonly CodeSet[], pegs: number, counted = 0): number {
  let allowed = new Int32Array(pegs + counted).fill(-1);
  const facts = new Int32Array(allowed.length);
  const isAllowed = (code: number): boolean => {
    const counts = counted && colorCounts(code, pegs);
    for (let at = 0; at < facts.length; at++) {
      facts[at] = 1 << (at < pegs ? (code >> (4 * at)) & 15 : (counts >> (3 * (at - pegs))) & 7);
      if (!(allowed[at]! & facts[at]!)) return false;
    }
    return true;
  };
  for (let before = ''; before !== String(allowed);) {
    before = String(allowed);
    for (const row of rows) {
      const seen = new Int32Array(facts.length);
      for (const code of row) if (isAllowed(code)) for (let at = 0; at < facts.length; at++) seen[at]! |= facts[at]!;
      allowed = seen;
    }
  }
  return allowed.subarray(0, pegs).reduce((sum, colors) => sum + popcount(colors) - 1, 0);
}

function levelOf(rules: Rules, { secret, guesses }: Puzzle): Level {
  const rows = guesses.map((guess) => fitting(spaceFor(rules).secrets, guess, secret));
  if (choicesLeft(rows, rules.pegs) === 0) return 1;
  return choicesLeft(rows, rules.pegs, rules.colors) === 0 ? 2 : 3;
}

function drawPuzzle(rules: Rules, level: Level, random: Random): Puzzle {
  const all = spaceFor(rules).secrets;
  const secret = randomCode(rules, random);
  const draw = (): Code => randomCode({ ...rules, repeats: true }, random);
  let guesses: Code[] = [];
  const singles: CodeSet[] = [];
  for (let left = all, draws = 0; left.length > 1 && draws < ATTEMPTS; draws++) {
    const [best] = times(level === 1 ? DRAWS_FOR_EASY : 1, draw)
      .filter((guess) => pack(guess) !== pack(secret))
      .map((guess) => ({ guess, codes: fitting(all, guess, secret) }))
      .map((drawn) => ({ ...drawn, open: level === 1 ? choicesLeft([...singles, drawn.codes], rules.pegs) : 0 }))
      .sort((a, b) => a.open - b.open);
    if (!best) continue;
    guesses.push(best.guess);
    singles.push(best.codes);
    left = fitting(left, best.guess, secret);
  }
  for (const guess of guesses) {
    const others = guesses.filter((other) => other !== guess);
    if (fittingAll(all, others, secret).length === 1) guesses = others;
  }
  return { secret, guesses };
}

/** Undefined if these rules seem to have none of that level. One row stays free for the answer. */
export function makePuzzle(rules: Rules, level: Level, seed: number): Puzzle | undefined {
  const random = seededBy(`puzzle ${level} ${seed}`);
  const most = Math.min(rules.rows - 1, MOST_ROWS + Math.max(0, rules.pegs - 4));
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    const puzzle = drawPuzzle(rules, level, random);
    const { guesses, secret } = puzzle;
    const isSound = guesses.length <= most && fittingAll(spaceFor(rules).secrets, guesses, secret).length === 1;
    if (isSound && guesses.length > 1 && levelOf(rules, puzzle) === level) return puzzle;
  }
  return undefined;
}
