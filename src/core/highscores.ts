export const PLACES = 3;
export const MAX_SCORE = 9;
export const NO_SCORES: readonly number[] = [0, 0, 0];

/** A place in the top three, and the game that holds it if that is known. */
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
    .slice(0, PLACES);
}
