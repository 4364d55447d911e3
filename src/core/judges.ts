import type { Code } from './code';
import { countOf, sameItems, times } from './values';

export const JUDGES = ['judge', 'nice', 'friend'] as const;
export type Judge = (typeof JUDGES)[number];

export interface JudgeTraits {
  /** Whether he gives a mark for a right peg in the wrong place. */
  readonly tellsMisplaced: boolean;
  /** Whether an exact mark stands at its peg's own place, instead of at the left. */
  readonly tellsPlaces: boolean;
  /** In save.txt, and the key that chooses him. */
  readonly letter: string;
  /** His column in the top row. */
  readonly home: number;
}

/** Code asks for a trait, and never compares a judge with a name. */
export const JUDGE_TRAITS: Readonly<Record<Judge, JudgeTraits>> = {
  judge: { tellsMisplaced: false, tellsPlaces: false, letter: 'j', home: 0 },
  nice: { tellsMisplaced: true, tellsPlaces: false, letter: 'n', home: 1 },
  friend: { tellsMisplaced: true, tellsPlaces: true, letter: 'f', home: 2 },
};

/** An orange or yellow balloon; in the colour games, a black or white key peg. */
export const MARKS = ['exact', 'misplaced'] as const;
export type Mark = (typeof MARKS)[number];
export type Marks = readonly (Mark | null)[];

export const marksOf = (judge: Judge): readonly Mark[] => (JUDGE_TRAITS[judge].tellsMisplaced ? MARKS : ['exact']);

/** For each peg of the guess, the position in the secret that it is paired with: exact pairs first. */
export function pairUp(secret: Code, guess: Code): (number | null)[] {
  const unpaired = secret.map((peg, position) => (peg === guess[position] ? null : peg));
  return guess.map((peg, position) => {
    if (peg === secret[position]) return position;
    const partner = unpaired.indexOf(peg);
    if (partner < 0) return null;
    unpaired[partner] = null;
    return partner;
  });
}

export function marksFor(judge: Judge, secret: Code, guess: Code): Marks {
  const { tellsMisplaced, tellsPlaces } = JUDGE_TRAITS[judge];
  const pairs = pairUp(secret, guess);
  const inPlace = pairs.map((partner, position) => partner === position);
  const exact = countOf(inPlace, true);
  let misplaced = tellsMisplaced ? guess.length - countOf(pairs, null) - exact : 0;
  return times(guess.length, (position) => {
    if (tellsPlaces ? inPlace[position] : position < exact) return 'exact';
    return misplaced-- > 0 ? 'misplaced' : null;
  });
}

/** Marks as every judge but FriendJudge lays them out. */
export const leftAligned = (length: number, { exact, misplaced }: Record<Mark, number>): Marks =>
  times(length, (place) => (place < exact ? 'exact' : place < exact + misplaced ? 'misplaced' : null));

export const tally = (marks: Marks): Record<Mark, number> => ({
  exact: countOf(marks, 'exact'),
  misplaced: countOf(marks, 'misplaced'),
});

/**
 * Whether this judge could have given these marks. The handout lets FriendJudge put yellows in any free cell,
 * so a save from a Greenfoot solution may have them elsewhere than we would.
 */
export function couldAward(judge: Judge, secret: Code, guess: Code, marks: Marks): boolean {
  const own = marksFor(judge, secret, guess);
  if (!JUDGE_TRAITS[judge].tellsPlaces) return sameItems(own, marks);
  return (
    own.every((mark, position) => (mark === 'exact') === (marks[position] === 'exact')) &&
    tally(own).misplaced === tally(marks).misplaced
  );
}

export interface Verdict {
  readonly marks: Marks;
  /** Null when the row was loaded from a file that does not say. */
  readonly judge: Judge | null;
}

export const suspects = (verdict: Verdict): readonly Judge[] => (verdict.judge ? [verdict.judge] : JUDGES);

/** Whether the verdict on this guess leaves this secret possible. */
export const allows = (verdict: Verdict, guess: Code, secret: Code): boolean =>
  suspects(verdict).some((judge) => couldAward(judge, secret, guess, verdict.marks));
