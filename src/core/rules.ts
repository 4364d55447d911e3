import { fail, ok, type Result } from './result';
import { isBetween, isRecord } from './values';

export interface Rules {
  readonly pegSet: 'animals' | 'colors';
  readonly pegs: number;
  readonly colors: number;
  readonly rows: number;
  /** Whether the secret may use a colour twice. A guess always may. */
  readonly repeats: boolean;
}

export const ANIMALS: Rules = { pegSet: 'animals', pegs: 3, colors: 4, rows: 7, repeats: true };
export const CLASSIC: Rules = { pegSet: 'colors', pegs: 4, colors: 6, rows: 999, repeats: true };

export const LIMITS = { pegs: [2, 6], colors: [2, 10], rows: [1, 999] } as const;
export type RulesLimit = keyof typeof LIMITS;

export type RulesProblem =
  | { code: 'unknownRules'; given: unknown }
  | { code: 'rulesOutOfRange'; limit: RulesLimit; given: unknown }
  | { code: 'repeatsNotBoolean'; given: unknown }
  | { code: 'tooFewColors'; pegs: number; colors: number };

export const isAnimals = (rules: Rules): boolean => rules.pegSet === 'animals';

/** Null for a game that is played until it is solved. */
export const rowLimitOf = ({ rows }: Rules): number | null => (rows < LIMITS.rows[1] ? rows : null);

export const sameRules = (a: Rules, b: Rules): boolean =>
  (['pegSet', 'pegs', 'colors', 'rows', 'repeats'] as const).every((rule) => a[rule] === b[rule]);

export function rulesName(rules: Rules): 'animals' | 'classic' | 'custom' {
  if (isAnimals(rules)) return 'animals';
  return sameRules(rules, CLASSIC) ? 'classic' : 'custom';
}

/** Reads `'animals'`, `'classic'` or `{ pegs, colors, rows?, repeats? }` from an untrusted value. */
export function parseRules(given: unknown): Result<Rules, RulesProblem> {
  if (given === 'animals') return ok(ANIMALS);
  if (given === 'classic') return ok(CLASSIC);
  if (!isRecord(given)) return fail({ code: 'unknownRules', given });

  const { pegs, colors, rows = CLASSIC.rows, repeats = CLASSIC.repeats } = given;
  if (!within('pegs', pegs)) return fail({ code: 'rulesOutOfRange', limit: 'pegs', given: pegs });
  if (!within('colors', colors)) return fail({ code: 'rulesOutOfRange', limit: 'colors', given: colors });
  if (!within('rows', rows)) return fail({ code: 'rulesOutOfRange', limit: 'rows', given: rows });
  if (typeof repeats !== 'boolean') return fail({ code: 'repeatsNotBoolean', given: repeats });
  if (!repeats && colors < pegs) return fail({ code: 'tooFewColors', pegs, colors });
  return ok({ pegSet: 'colors', pegs, colors, rows, repeats });
}

const within = (limit: RulesLimit, value: unknown): value is number =>
  isBetween(value, LIMITS[limit][0], LIMITS[limit][1]);
