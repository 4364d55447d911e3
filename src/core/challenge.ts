/** One challenge, played in two windows. */
import { cluesOf, openRow, statusOf, type Game } from './game';
import { CHALLENGE_JUDGE, takesBack } from './help';
import { play, type Move } from './moves';
import { sameItems } from './values';

/** Every verdict that either has been given counts, those of `shared` first. An ending that is shared is final. */
export function mergeChallenge(shared: Game, own: Game): Game {
  const isOwnAhead = !takesBack(shared, own);
  if (statusOf(shared) !== 'playing') {
    const isSame = isOwnAhead && !takesBack(own, shared);
    return isSame ? own : shared;
  }
  if (isOwnAhead) return own;
  const known = cluesOf(shared);
  const fresh = cluesOf(own).filter(({ guess }) => !known.some((clue) => sameItems(clue.guess, guess)));
  let merged = shared;
  const attempt = (...moves: Move[]): void => {
    const outcome = statusOf(merged) === 'playing' ? play(merged, moves) : undefined;
    if (outcome?.ok) merged = outcome.value;
  };
  for (const { guess } of fresh) {
    const row = openRow(merged) ?? 0;
    attempt({ type: 'fill', row, pegs: guess }, { type: 'judge', row, judge: CHALLENGE_JUDGE });
  }
  if (own.gaveUp) attempt({ type: 'giveUp' });
  return merged;
}
