import { fail, ok, type Result } from './result';
import type { Rules } from './rules';
import { times } from './values';

/** An index into the rules' peg set. */
export type Peg = number;
export type Code = readonly Peg[];
/** A row's play cells; null is an empty one. */
export type Pegs = readonly (Peg | null)[];
/** Returns a number in [0, 1), like Math.random. */
export type Random = () => number;

export type CodeProblem =
  | { code: 'unknownPeg'; given: string; rules: Rules }
  | { code: 'wrongLength'; length: number; rules: Rules }
  | { code: 'secretRepeats' };

const SYMBOLS = { animals: 'wdpe', colors: '1234567890' };
const NAMES = {
  animals: ['wombat', 'dolphin', 'pig', 'elephant'],
  colors: ['red', 'yellow', 'blue', 'green', 'black', 'white', 'orange', 'purple', 'pink', 'cyan'],
};

export const EMPTY_SYMBOL = '.';

export const pegSymbols = (rules: Rules): string[] => SYMBOLS[rules.pegSet].slice(0, rules.colors).split('');

export const englishNames = (rules: Rules): string[] => NAMES[rules.pegSet].slice(0, rules.colors);

export const formatCode = (rules: Rules, pegs: Pegs): string =>
  pegs.map((peg) => (peg === null ? EMPTY_SYMBOL : SYMBOLS[rules.pegSet].charAt(peg))).join('');

export const isFull = (pegs: Pegs): pegs is Code => !pegs.includes(null);

export function randomCode(rules: Rules, random: Random): Code {
  const pool = times(rules.colors, (peg) => peg);
  return times(rules.pegs, () => {
    const index = Math.floor(random() * pool.length);
    return rules.repeats ? pool.slice(index, index + 1) : pool.splice(index, 1);
  }).flat();
}

/**
 * Reads any number of pegs typed as symbols or names, in any case, apart or run together.
 * `localNames` are accepted beside the English names.
 */
export function parsePegs(rules: Rules, text: string, localNames: readonly string[] = []): Result<Peg[], CodeProblem> {
  const symbols = pegSymbols(rules);
  const names = englishNames(rules);
  const pegs: Peg[] = [];
  for (const word of text.normalize('NFKC').match(/[^\s,;、]+/g) ?? []) {
    const lower = word.toLowerCase();
    const named = Math.max(names.indexOf(lower), localNames.indexOf(lower));
    const letters = Array.from(lower);
    const strangers = letters.filter((letter) => !symbols.includes(letter));
    if (named >= 0) pegs.push(named);
    else if (strangers.length === 0) for (const letter of letters) pegs.push(symbols.indexOf(letter));
    else {
      // In "wdx" the slip is the x; in "wombta" it is the word.
      const isName = [...NAMES.animals, ...NAMES.colors].includes(lower);
      const slip = !isName && strangers.length === 1 && letters.length <= rules.pegs ? strangers[0] : undefined;
      return fail({ code: 'unknownPeg', given: slip ?? word, rules });
    }
  }
  return ok(pegs);
}

export function parseCode(rules: Rules, text: string, localNames?: readonly string[]): Result<Code, CodeProblem> {
  const pegs = parsePegs(rules, text, localNames);
  return pegs.ok && pegs.value.length !== rules.pegs
    ? fail({ code: 'wrongLength', length: pegs.value.length, rules })
    : pegs;
}

export const canBeSecret = (rules: Rules, code: Code): boolean => rules.repeats || new Set(code).size === code.length;

export function parseSecret(rules: Rules, text: string, localNames?: readonly string[]): Result<Code, CodeProblem> {
  const code = parseCode(rules, text, localNames);
  return code.ok && !canBeSecret(rules, code.value) ? fail({ code: 'secretRepeats' }) : code;
}
