import { rowAt, type Game } from './game';
import { tally } from './judges';

export function rowScore(game: Game, row: number): number {
  const { exact, misplaced } = tally(rowAt(game, row).verdict?.marks ?? []);
  return 3 * exact + misplaced;
}

export const rowScores = (game: Game): number[] => game.rows.map((_, index) => rowScore(game, index + 1));

export const gameScore = (game: Game): number => Math.max(...rowScores(game));

/** The handout fixes this text, so it is never translated. */
export function scoreMessage(score: number): string {
  const comment = score >= 7 ? 'Excellent!' : score >= 4 ? 'Good!' : 'Get good!';
  return `You scored ${score}! ${comment}`;
}
