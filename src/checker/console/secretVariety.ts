/** Whether the secrets of many games are as varied as the rules make them. */
import type { ConsoleAssignment } from '../../assignment';
import type { Code } from '../../core/code';
import { sameItems, times } from '../../core/values';
import type { Cause } from '../result';
import { countWithoutRepeats, hasRepeats, kindsIn, secretCount, spelt } from './codes';
import type { GameFault } from './findings';

/** The most that we risk of failing a program that draws its secrets evenly. */
export const RISK = 1e-6;
const FEWEST_GAMES = 4;

/** Something that a right program's secret shows now and then. */
interface Trait {
  readonly isIn: (secret: Code) => boolean;
  /** That one secret does not show it. */
  readonly chanceToLack: number;
  readonly fault: (games: number) => { fault: GameFault; cause?: Cause };
}

const gamesUntil = (risk: number, chance: number): number => Math.ceil(Math.log(risk) / Math.log(chance));

function chanceOfNoRepeat({ length, pegs }: ConsoleAssignment): number {
  return countWithoutRepeats(length, pegs.length) / pegs.length ** length;
}

/** Where the secret may not repeat a peg: the games in which one that is drawn freely would do so. */
export const gamesToSeeRepeat = (assignment: ConsoleAssignment): number =>
  assignment.repeats ? 0 : gamesUntil(RISK, chanceOfNoRepeat(assignment));

function traitsOf(assignment: ConsoleAssignment, first: Code, seen: readonly Code[]): Trait[] {
  const { length, pegs, repeats } = assignment;
  const kinds = pegs.length;
  const isOther: Trait = {
    isIn: (secret) => !sameItems(secret, first),
    chanceToLack: 1 / secretCount(assignment),
    fault: (games) => ({ fault: { kind: 'sameSecret', secret: spelt(pegs, first), games } }),
  };
  const ofRepeats: Trait[] = [
    {
      isIn: (secret) => kindsIn(secret) > 1,
      chanceToLack: kinds ** (1 - length),
      fault: (games) => ({ fault: { kind: 'oneKindOnly', games } }),
    },
    {
      isIn: hasRepeats,
      chanceToLack: chanceOfNoRepeat(assignment),
      fault: (games) => ({ fault: { kind: 'neverRepeats', games }, cause: 'no-repeats' }),
    },
  ];
  const never = [...pegs.keys()].filter((peg) => !seen.some((secret) => secret.includes(peg)));
  const ofPegs = times(kinds, (peg): Trait => ({
    isIn: (secret) => secret.includes(peg),
    chanceToLack: repeats ? (1 - 1 / kinds) ** length : 1 - length / kinds,
    fault: (games) => ({
      fault: { kind: 'pegNeverDrawn', pegs: never.map((other) => spelt(pegs, [other])), games },
      cause: never.length === 1 && (peg === 0 || peg === kinds - 1) ? 'random-range' : undefined,
    }),
  }));
  const ofPlaces = first.map((peg, place): Trait => ({
    isIn: (secret) => secret[place] !== peg,
    chanceToLack: 1 / kinds,
    fault: (games) => ({ fault: { kind: 'samePeg', place: place + 1, peg: spelt(pegs, [peg]), games } }),
  }));
  return [isOther, ...(repeats ? ofRepeats : []), ...ofPegs, ...ofPlaces];
}

/**
 * `games` holds, for each game, the secrets that it may have had. Leaving out those that were not won would favour
 * secrets that are easy to find. The answer is 'open' while more games have to be played.
 */
export function varietyOf(
  assignment: ConsoleAssignment,
  games: readonly (readonly Code[])[],
): ReturnType<Trait['fault']> | 'varied' | 'open' {
  const seen = games.flat();
  const traits = traitsOf(assignment, seen[0] ?? [], seen);
  const lacking = traits.filter(({ isIn }) => !seen.some(isIn));
  if (lacking.length === 0) return 'varied';
  // The traits share the risk. One game more is for those that compare the others with the first.
  const isCertain = ({ chanceToLack }: Trait): boolean =>
    games.length >= Math.max(FEWEST_GAMES, gamesUntil(RISK / 2 / traits.length, chanceToLack) + 1);
  const isSame = lacking[0] === traits[0];
  const certain = (isSame ? lacking.slice(0, 1) : lacking).find(isCertain);
  return certain?.fault(games.length) ?? 'open';
}
