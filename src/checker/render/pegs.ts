/** An edition's pegs, for any way of drawing them. */
import { lookOf, type AssignedPeg, type PegLook } from '../../assignment';
import { pegTitle } from './scenes';

export interface ShownPeg {
  readonly name: string;
  readonly look: PegLook;
}

export const shownPegs = (pegs: readonly AssignedPeg[]): ShownPeg[] =>
  pegs.map((peg, index) => ({ name: pegTitle(peg), look: lookOf(peg, index) }));

/** A console peg is a word or a sign. Its disc has room for a sign, or for the word's number. */
export const consolePegs = (words: readonly string[]): AssignedPeg[] =>
  words.map((name, index) => ({ name, letter: name.length <= 2 ? name : String((index + 1) % 10) }));
