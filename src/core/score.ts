import { rowAt, type Game } from './game';
import { tally, type Mark } from './judges';
import type { Rules } from './rules';

/** Rules, or an assignment. */
type Scored = Pick<Rules, 'score'>;

export const scoreOfMarks = ({ score }: Scored, { exact, misplaced }: Record<Mark, number>): number =>
  score.exact * exact + score.misplaced * misplaced;

export const rowScore = (game: Game, row: number): number =>
  scoreOfMarks(game.rules, tally(rowAt(game, row).verdict?.marks ?? []));

export const rowScores = (game: Game): number[] => game.rows.map((_, index) => rowScore(game, index + 1));

export const gameScore = (game: Game): number => Math.max(...rowScores(game));

export const highestScore = ({ pegs, score }: Rules): number => pegs * Math.max(score.exact, score.misplaced);

export const commentOn = ({ score }: Scored, points: number): string =>
  score.comments.findLast(({ from }) => from <= points)?.text ?? '';

export const scoreMessage = (scored: Scored, points: number, comment = commentOn(scored, points)): string =>
  scored.score.message.replace(/\{(score|comment)\}/g, (_, name) => (name === 'score' ? String(points) : comment));
