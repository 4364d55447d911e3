/** Judging every row again after the secret has been changed by hand. */
import { isFull } from '../../core/code';
import { cluesOf, type Game } from '../../core/game';
import { couldAward, JUDGES, type Judge } from '../../core/judges';
import { narrow } from '../../solver/candidates';
import { unpack } from '../../solver/packed';
import { spaceFor } from '../../solver/space';
import { rejudge, type TextEdit } from './fixes';
import type { SaveReading } from './parseResult';

/** The 57 lines do not say who judged. So these are the games that they may have held, one for each secret that fits. */
export function gamesBeforeTheChange({ game, form }: SaveReading): Game[] {
  if (!game || form !== 'cells') return [];
  const withBalloons = cluesOf(game).filter(({ verdict }) => verdict.marks.some(Boolean));
  const secrets = withBalloons.reduce(narrow, spaceFor(game.rules).secrets);
  return Array.from(secrets, (secret) => ({ ...game, secret: unpack(secret, game.rules.pegs) }));
}

/**
 * Each row keeps its judge. That is the one whom the file names, or else the one in `remembered`, which is the game as
 * Save wrote it. Failing both, it is one who could have given the old balloons, and `likely` if he could.
 */
export function rejudgeAll(reading: SaveReading, likely: Judge, remembered?: Game): TextEdit[] {
  const { game, form } = reading;
  if (!game) return [];
  const oldSecrets = gamesBeforeTheChange(reading).map(({ secret }) => secret);
  const lastJudged = game.rows.findLastIndex(({ verdict }) => verdict);
  return game.rows.flatMap(({ pegs, verdict }, index) => {
    const known = remembered?.rows[index]?.verdict ?? verdict;
    // In the 57 lines, a row that play has gone past may have earned nothing.
    const isPassed = form === 'cells' && !remembered && index < lastJudged;
    if (!isFull(pegs) || !(known ?? isPassed)) return [];
    const marks = known?.marks ?? pegs.map(() => null);
    const couldHave = (judge: Judge): boolean => oldSecrets.some((secret) => couldAward(judge, secret, pegs, marks));
    const judge = known?.judge ?? [likely, ...JUDGES].find(couldHave);
    // No judge would have left it without balloons, so it was waiting to be judged.
    if (!known && !judge && oldSecrets.length > 0) return [];
    return rejudge(reading, index + 1, judge ?? likely);
  });
}
