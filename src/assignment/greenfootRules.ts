/** What follows from a Greenfoot edition: its board and its letters. */
import type { Code } from '../core/code';
import { highestScore } from '../core/score';
import { className, type GreenfootAssignment } from './assignment';
import { BOARD_LETTERS } from './handouts';
import { rulesOf } from './rulesOf';

export const pegLetters = ({ pegs }: GreenfootAssignment): string[] => pegs.map(({ letter }) => letter);

export const lettersOf = ({ pegs }: GreenfootAssignment, code: Code): string =>
  code.map((peg) => pegs[peg]?.letter).join('');

/** Each class that stands on the board, with its letter. */
export const classLetters = (assignment: GreenfootAssignment): [name: string, letter: string][] => [
  ...assignment.pegs.map(({ name, letter }): [string, string] => [name, letter]),
  ...Object.entries(BOARD_LETTERS).map(([name, letter]): [string, string] => [className(assignment, name), letter]),
];

export const worldSize = ({ length, rows }: GreenfootAssignment): { width: number; height: number } => ({
  width: 2 * length + 1,
  height: rows + 1,
});

/** What highscore.txt holds in a new lab: 6 3 2 for the handout, and the like for other editions. */
export function firstHighscores(assignment: GreenfootAssignment): number[] {
  const top = (2 * highestScore(rulesOf(assignment))) / 3;
  return Array.from({ length: assignment.highscores }, (_, place) => Math.round(top / (place + 1)));
}
