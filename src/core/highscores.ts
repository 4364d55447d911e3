import { sameItems } from './values';

export const PLACES = 3;
export const MAX_SCORE = 9;
export const NO_SCORES: readonly number[] = [0, 0, 0];

/** A place in the top three, and the game that holds it if that is known. */
export interface Place {
  readonly score: number;
  readonly holder: string | null;
}

export const scoresOf = (places: readonly Place[]): number[] => places.map((place) => place.score);

/** Who holds which place is known only while the file is as we left it. */
export const placesIn = (found: readonly number[], remembered: readonly Place[]): readonly Place[] =>
  sameItems(found, scoresOf(remembered)) ? remembered : found.map((score) => ({ score, holder: null }));

/** Enters a game's score. A game holds one place at most, and an equal score does not push another out. */
export function enterScore(places: readonly Place[], holder: string, score: number): readonly Place[] {
  if (places.some((place) => place.holder === holder && place.score >= score)) return places;
  return [...places.filter((place) => place.holder !== holder), { score, holder }]
    .sort((a, b) => b.score - a.score)
    .slice(0, PLACES);
}
