import type { Rules } from './rules';

export const noScores = ({ highscores }: Rules): number[] => new Array<number>(highscores).fill(0);

/** Whether their scores can stand in one file. */
export const areScoredAlike = (a: Rules, b: Rules): boolean =>
  a.pegs === b.pegs &&
  a.highscores === b.highscores &&
  a.score.exact === b.score.exact &&
  a.score.misplaced === b.score.misplaced;

/** A place in the high scores, and the game that holds it if that is known. */
export interface Place {
  readonly score: number;
  readonly holder: string | null;
}

export const scoresOf = (places: readonly Place[]): number[] => places.map((place) => place.score);

/** A game keeps its place for as long as its score is in the file, whoever has changed the rest. */
export function placesIn(found: readonly number[], remembered: readonly Place[]): readonly Place[] {
  const held = remembered.filter((place) => place.holder !== null);
  const take = (score: number): Place | undefined => {
    const at = held.findIndex((place) => place.score === score);
    return at < 0 ? undefined : held.splice(at, 1)[0];
  };
  return found.map((score) => take(score) ?? { score, holder: null });
}

export const holdsPlace = (places: readonly Place[], holder: string, score: number): boolean =>
  places.some((place) => place.holder === holder && place.score >= score);

/** Enters a game's score. A game holds one place at most, and an equal score does not push another out. */
export function enterScore(places: readonly Place[], holder: string, score: number): readonly Place[] {
  if (holdsPlace(places, holder, score)) return places;
  return [...places.filter((place) => place.holder !== holder), { score, holder }]
    .sort((a, b) => b.score - a.score)
    .slice(0, places.length);
}

/** For a score whose game is not known. */
export const withHighscore = (scores: readonly number[], score: number): number[] =>
  scoresOf(enterScore(placesIn(scores, []), '', score));
