/** An edition as a game. */
import { ANIMALS, CLASSIC, isOurPegName, type PegKind, type Rules } from '../core/rules';
import type { Assignment, ConsoleAssignment, GreenfootAssignment } from './assignment';

/** Our own animals and colours go by our spelling, which has a translation. */
const spelt = (name: string): string => (isOurPegName(name) ? name.toLowerCase() : name);

const greenfootRules = ({ length, pegs, rows, score, highscores }: GreenfootAssignment): Rules => ({
  ...ANIMALS,
  pegs: length,
  colors: pegs.length,
  rows,
  kinds: pegs.map(({ name, letter, pictureUrl }) => ({ name: spelt(name), letter, pictureUrl })),
  score,
  highscores,
});

/** Pegs that are all single letters or digits are typed as they are. Words are typed by their numbers. */
export function consoleKinds(words: readonly string[]): PegKind[] {
  const letters = words.map((word) => word.toLowerCase());
  const areLetters = letters.every((letter) => /^[a-z\d]$/.test(letter)) && new Set(letters).size === words.length;
  return words.map((word, peg) => ({
    name: spelt(word),
    letter: areLetters ? word.toLowerCase() : String((peg + 1) % 10),
  }));
}

const consoleRules = ({ length, pegs, repeats }: ConsoleAssignment): Rules => ({
  ...CLASSIC,
  pegs: length,
  colors: pegs.length,
  repeats,
  kinds: consoleKinds(pegs),
});

const made = new WeakMap<Assignment, Rules>();

export function rulesOf(assignment: Assignment): Rules {
  const rules =
    made.get(assignment) ?? (assignment.lab === 'greenfoot' ? greenfootRules(assignment) : consoleRules(assignment));
  made.set(assignment, rules);
  return rules;
}
