/** Which codes the verdicts on a board still allow. Nothing here sees the secret. */
import type { Code, Pegs } from '../core/code';
import type { Clue } from '../core/game';
import { JUDGE_TRAITS, suspects } from '../core/judges';
import { times } from '../core/values';
import { answerBy, answerOf, colorCounts, pack, unpack, type CodeSet } from './packed';
import type { CodeSpace } from './space';

/** So few codes are drawn as pegs. */
const FEW = 12;

/** A verdict whose judge is unknown keeps every code that some judge would allow. */
export function narrow(set: CodeSet, { guess, verdict }: Clue): CodeSet {
  const packed = pack(guess);
  const pegs = guess.length;
  const counts = colorCounts(packed, pegs);
  const readings = suspects(verdict)
    .map((judge) => ({ traits: JUDGE_TRAITS[judge], answer: answerOf(judge, verdict.marks) }))
    .filter(({ answer }) => answer !== undefined);
  const kept = new Int32Array(set.length);
  let size = 0;
  for (let index = 0; index < set.length; index++) {
    const code = set[index]!;
    for (let reading = 0; reading < readings.length; reading++) {
      if (answerBy(readings[reading]!.traits, packed, counts, code, pegs) !== readings[reading]!.answer) continue;
      kept[size++] = code;
      break;
    }
  }
  return size === set.length ? set : kept.slice(0, size);
}

/** Calls `visit` with the codes left after each clue, and returns the last of them. */
export function follow(
  start: CodeSet,
  clues: readonly Clue[],
  visit?: (clue: Clue, after: CodeSet, before: CodeSet) => void,
): CodeSet {
  const seen = new Set<string>();
  return clues.reduce((before, clue) => {
    const key = JSON.stringify([clue.guess, clue.verdict]);
    const after = seen.has(key) ? before : narrow(before, clue);
    seen.add(key);
    visit?.(clue, after, before);
    return after;
  }, start);
}

export interface CodesLeft {
  readonly count: number;
  /** The codes themselves, when they are few. */
  readonly codes: readonly Code[] | null;
}

export interface Analysis {
  readonly start: number;
  readonly rows: readonly (CodesLeft & { readonly row: number })[];
  readonly left: CodesLeft;
  /** For each place, the pegs that some code left has there. */
  readonly places: readonly Code[];
  /** If no code is left: rows that cannot all be true, none of which can be spared. */
  readonly conflict: readonly number[];
}

export function analyse(space: CodeSpace, clues: readonly Clue[]): Analysis {
  const { pegs, secrets } = space;
  const describe = (set: CodeSet): CodesLeft => ({
    count: set.length,
    codes: set.length <= FEW ? Array.from(set, (code) => unpack(code, pegs)) : null,
  });
  const rows: Analysis['rows'][number][] = [];
  const telling: Clue[] = [];
  const left = follow(secrets, clues, (clue, after, before) => {
    rows.push({ row: clue.row, ...describe(after) });
    if (after !== before) telling.push(clue);
  });
  const places = times(pegs, (place) => {
    let found = 0;
    for (let index = 0; index < left.length; index++) found |= 1 << ((left[index]! >> (4 * (pegs - 1 - place))) & 15);
    return times(space.colors, (peg) => peg).filter((peg) => (found >> peg) & 1);
  });
  const conflict = left.length === 0 ? needed(secrets, telling) : [];
  return { start: secrets.length, rows, left: describe(left), places, conflict };
}

/** Of clues that together leave nothing of `start`, the rows without which something would be left. */
function needed(start: CodeSet, clues: readonly Clue[]): number[] {
  const rows: number[] = [];
  for (let set = start, rest = clues; set.length > 0;) {
    // The clue that takes the last code is needed, and those after it are not.
    let last = 0;
    for (let left = narrow(set, rest[0]!); left.length > 0;) left = narrow(left, rest[++last]!);
    rows.unshift(rest[last]!.row);
    set = narrow(set, rest[last]!);
    rest = rest.slice(0, last);
  }
  return rows;
}

export interface Prospect {
  /** How many codes left have these pegs. */
  readonly count: number;
  /** If none: the rows that rule them out together. Empty if the rules alone do. */
  readonly against: readonly number[];
}

/** Whether a guess, perhaps half typed, could be the secret. */
export function prospectOf({ secrets }: CodeSpace, clues: readonly Clue[], pegs: Pegs): Prospect {
  const wanted = pack(pegs.map((peg) => peg ?? 0));
  const mask = pack(pegs.map((peg) => (peg === null ? 0 : 15)));
  const matching = secrets.filter((code) => (code & mask) === wanted);
  const count = follow(matching, clues).length;
  return { count, against: count === 0 ? needed(matching, clues) : [] };
}
