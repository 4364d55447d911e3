/** What follows from a Greenfoot edition: its board, its letters and its scores. */
import type { Code } from '../core/code';
import type { Mark } from '../core/judges';
import type { Rules } from '../core/rules';
import { sameItems } from '../core/values';
import { className, type GreenfootAssignment } from './assignment';
import { BOARD_LETTERS, GREENFOOT_HANDOUT } from './handouts';

/** The engine's rules for this board. Its marks are balloons, as in the animal game. */
export const rulesOf = ({ length, pegs, rows }: GreenfootAssignment): Rules => ({
  pegSet: 'animals',
  pegs: length,
  colors: pegs.length,
  rows,
  repeats: true,
});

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

export const scoreOfMarks = ({ score }: GreenfootAssignment, { exact, misplaced }: Record<Mark, number>): number =>
  score.exact * exact + score.misplaced * misplaced;

export const highestScore = ({ length, score }: GreenfootAssignment): number =>
  length * Math.max(score.exact, score.misplaced);

export const commentOn = ({ score }: GreenfootAssignment, points: number): string =>
  score.comments.findLast(({ from }) => from <= points)?.text ?? '';

export const scoreMessageOf = (assignment: GreenfootAssignment, points: number, comment?: string): string =>
  assignment.score.message.replace(/\{(score|comment)\}/g, (_, name) =>
    name === 'score' ? String(points) : (comment ?? commentOn(assignment, points)),
  );

/** What highscore.txt holds in a new lab: 6 3 2 for the handout, and the like for other editions. */
export function firstHighscores(assignment: GreenfootAssignment): number[] {
  const top = (2 * highestScore(assignment)) / 3;
  return Array.from({ length: assignment.highscores }, (_, place) => Math.round(top / (place + 1)));
}

/** Whether this lab's save.txt is one that the game itself reads and writes. */
export const sharesSaveWithGame = (assignment: GreenfootAssignment): boolean =>
  assignment.length === GREENFOOT_HANDOUT.length &&
  assignment.rows === GREENFOOT_HANDOUT.rows &&
  sameItems(pegLetters(assignment).sort(), pegLetters(GREENFOOT_HANDOUT).sort());

/** The same for highscore.txt. */
export const sharesHighscoresWithGame = (assignment: GreenfootAssignment): boolean =>
  sharesSaveWithGame(assignment) &&
  assignment.highscores === GREENFOOT_HANDOUT.highscores &&
  assignment.score.exact === GREENFOOT_HANDOUT.score.exact &&
  assignment.score.misplaced === GREENFOOT_HANDOUT.score.misplaced;
