import { fail, ok, type Result } from './result';
import { isBetween, isRecord } from './values';

export interface PegKind {
  /** In a save, and the key that types it. */
  readonly letter: string;
  /** In English for our own animals and colours, and else as the teacher has written it. */
  readonly name: string;
  /** A teacher's picture, as a data URL. It is no part of the rules, and is never stored. */
  readonly pictureUrl?: string | undefined;
}

export interface Scoring {
  /** The points for each mark. */
  readonly exact: number;
  readonly misplaced: number;
  /** With {score} and {comment} in it. */
  readonly message: string;
  /** Each is for the scores from its own up to the next one's. */
  readonly comments: readonly { readonly from: number; readonly text: string }[];
}

export interface Rules {
  /** The board: the Greenfoot lab's, with balloons and a score, or the one with key pegs, where the tries count. */
  readonly pegSet: 'animals' | 'colors';
  readonly pegs: number;
  /** How many of the kinds are in play. */
  readonly colors: number;
  readonly rows: number;
  /** Whether the secret may use a colour twice. A guess always may. */
  readonly repeats: boolean;
  readonly kinds: readonly PegKind[];
  readonly score: Scoring;
  /** How many scores highscore.txt keeps. */
  readonly highscores: number;
}

const kindsOf = (letters: string, names: string): PegKind[] =>
  names.split(' ').map((name, peg) => ({ letter: letters.charAt(peg), name }));

export const ANIMALS: Rules = {
  pegSet: 'animals',
  pegs: 3,
  colors: 4,
  rows: 7,
  repeats: true,
  kinds: kindsOf('wdpe', 'wombat dolphin pig elephant'),
  // The handout fixes this text, so it is never translated.
  score: {
    exact: 3,
    misplaced: 1,
    message: 'You scored {score}! {comment}',
    comments: [
      { from: 0, text: 'Get good!' },
      { from: 4, text: 'Good!' },
      { from: 7, text: 'Excellent!' },
    ],
  },
  highscores: 3,
};

export const CLASSIC: Rules = {
  pegSet: 'colors',
  pegs: 4,
  colors: 6,
  rows: 999,
  repeats: true,
  kinds: kindsOf('1234567890', 'red yellow blue green black white orange purple pink cyan'),
  score: ANIMALS.score,
  highscores: 0,
};

export const isOurPegName = (name: string): boolean =>
  [...ANIMALS.kinds, ...CLASSIC.kinds].some((kind) => kind.name === name.toLowerCase());

export const LIMITS = { pegs: [2, 6], colors: [2, 10], rows: [1, 999] } as const;
export type RulesLimit = keyof typeof LIMITS;

export type RulesProblem =
  | { code: 'unknownRules'; given: unknown }
  | { code: 'noEdition' }
  | { code: 'rulesOutOfRange'; limit: RulesLimit; given: unknown }
  | { code: 'repeatsNotBoolean'; given: unknown }
  | { code: 'tooFewColors'; pegs: number; colors: number };

export const hasBalloons = (rules: Rules): boolean => rules.pegSet === 'animals';

export const kindsIn = ({ kinds, colors }: Rules): readonly PegKind[] => kinds.slice(0, colors);

export const withoutPictures = (rules: Rules): Rules => ({
  ...rules,
  kinds: kindsIn(rules).map(({ letter, name }) => ({ letter, name })),
});

/** Null for a game that is played until it is solved. */
export const rowLimitOf = ({ rows }: Rules): number | null => (rows < LIMITS.rows[1] ? rows : null);

/** Whether it has no pegs but these other rules' first ones. */
export const hasKindsOf = (rules: Rules, other: Rules): boolean =>
  kindsIn(rules).every(
    ({ letter, name }, peg) => other.kinds[peg]?.letter === letter && other.kinds[peg].name === name,
  );

const scoringText = ({ exact, misplaced, message, comments }: Scoring): string =>
  JSON.stringify([exact, misplaced, message, comments.map(({ from, text }) => [from, text])]);

export const sameRules = (a: Rules, b: Rules): boolean =>
  a === b ||
  ((['pegSet', 'pegs', 'colors', 'rows', 'repeats', 'highscores'] as const).every((rule) => a[rule] === b[rule]) &&
    hasKindsOf(a, b) &&
    scoringText(a.score) === scoringText(b.score));

/** A teacher's edition that is the same as a game of ours is that game. */
export function rulesName(rules: Rules): 'animals' | 'classic' | 'custom' | 'edition' {
  if (hasBalloons(rules)) return sameRules(rules, ANIMALS) ? 'animals' : 'edition';
  if (!hasKindsOf(rules, CLASSIC)) return 'edition';
  return sameRules(rules, CLASSIC) ? 'classic' : 'custom';
}

export const isEdition = (rules: Rules): boolean => rulesName(rules) === 'edition';

/** Reads `'animals'`, `'classic'`, `'edition'` or `{ pegs, colors, rows?, repeats? }` from an untrusted value. */
export function parseRules(given: unknown, edition?: Rules): Result<Rules, RulesProblem> {
  if (given === 'edition') return edition ? ok(edition) : fail({ code: 'noEdition' });
  if (given === 'animals') return ok(ANIMALS);
  if (given === 'classic') return ok(CLASSIC);
  if (!isRecord(given)) return fail({ code: 'unknownRules', given });

  const { pegs, colors, rows = CLASSIC.rows, repeats = CLASSIC.repeats } = given;
  if (!within('pegs', pegs)) return fail({ code: 'rulesOutOfRange', limit: 'pegs', given: pegs });
  if (!within('colors', colors)) return fail({ code: 'rulesOutOfRange', limit: 'colors', given: colors });
  if (!within('rows', rows)) return fail({ code: 'rulesOutOfRange', limit: 'rows', given: rows });
  if (typeof repeats !== 'boolean') return fail({ code: 'repeatsNotBoolean', given: repeats });
  if (!repeats && colors < pegs) return fail({ code: 'tooFewColors', pegs, colors });
  return ok({ ...CLASSIC, pegs, colors, rows, repeats });
}

const within = (limit: RulesLimit, value: unknown): value is number =>
  isBetween(value, LIMITS[limit][0], LIMITS[limit][1]);
