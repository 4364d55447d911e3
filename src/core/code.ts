import { fail, ok, type Result } from './result';
import { isOurPegName, kindsIn, type Rules } from './rules';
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

export const EMPTY_SYMBOL = '.';

export const pegSymbols = (rules: Rules): string[] => kindsIn(rules).map(({ letter }) => letter);

/** Case counts only where an edition has a letter in both. Gives -1 for none. */
export function indexOfLetter(letters: readonly string[], typed: string): number {
  const exact = letters.indexOf(typed);
  return exact >= 0 ? exact : letters.findIndex((letter) => letter.toLowerCase() === typed.toLowerCase());
}

export const englishNames = (rules: Rules): string[] => kindsIn(rules).map(({ name }) => name.toLowerCase());

export const formatCode = (rules: Rules, pegs: Pegs): string =>
  pegs.map((peg) => (peg === null ? EMPTY_SYMBOL : rules.kinds[peg]?.letter)).join('');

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
    const letters = Array.from(word);
    const strangers = letters.filter((letter) => indexOfLetter(symbols, letter) < 0);
    if (named >= 0) pegs.push(named);
    else if (strangers.length === 0) for (const letter of letters) pegs.push(indexOfLetter(symbols, letter));
    else {
      // In "wdx" the slip is the x; in "wombta" it is the word.
      const isName = isOurPegName(word);
      const slip =
        !isName && strangers.length === 1 && letters.length <= rules.pegs ? strangers[0]?.toLowerCase() : undefined;
      return fail({ code: 'unknownPeg', given: slip ?? word, rules });
    }
  }
  return ok(pegs);
}

export function parseCode(rules: Rules, text: string, localNames?: readonly string[]): Result<Code, CodeProblem> {
  // A whole code in letters comes first, since an edition's letters may spell one of its names.
  const symbols = pegSymbols(rules);
  const lettered = Array.from(text.trim(), (letter) => indexOfLetter(symbols, letter));
  if (lettered.length === rules.pegs && !lettered.includes(-1)) return ok(lettered);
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
