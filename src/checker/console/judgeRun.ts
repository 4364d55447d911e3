/** Judges one run of a game. A program is wrong only if it is so however it is read. */
import type { Code } from '../../core/code';
import { sameItems, times } from '../../core/values';
import { agrees, countsFor, spelt, type Counts } from './codes';
import { fitsAll } from './codeSpace';
import type { GameRun } from './gameRun';
import type { GameSetup } from './gameSetup';
import { contradictionIn, hasSecret, PLAYS_ON, UNCLEAR, wrongVerdict, type GameVerdict } from './gameVerdict';
import { isNumber } from './output';
import { countsOf } from './readers';
import {
  cluesIn,
  blackOnly,
  bothCounts,
  whiteOnly,
  judgedBy,
  readersOf,
  type CountsBelieved,
  type Try,
} from './transcript';

/** So many numbers from each end of an answer may be a count whose label we have misread. */
const COUNTED_NUMBERS = 6;

const readersIn = ({ verdicts }: GameSetup, tries: readonly Try[]): number[] =>
  verdicts.isCertain ? [0] : readersOf(tries);

export function judgeRun(setup: GameSetup, { player, hasEnded, typedSecret }: GameRun): GameVerdict {
  const { tries } = player;
  const { isCertain } = setup.verdicts;
  const readers = readersIn(setup, tries);
  const last = tries.at(-1);
  if (!last) return UNCLEAR;
  // An opening guess may have been the secret.
  if (hasEnded && readers.length === 0) return { kind: 'unfinished' };
  const secret = last.guess;
  const leadsToLast = (reader: number, believed: CountsBelieved): boolean =>
    fitsAll(secret, cluesIn(setup, judgedBy(tries, reader), reader, believed));

  // Only a pattern tells a win in whatever words. Without one, any end may be a win.
  const isOver = !isCertain && (hasEnded || player.hasWon);
  const right = readers.filter((reader) => (isOver || last.readings[reader]) && leadsToLast(reader, bothCounts));
  if (typedSecret && !sameItems(typedSecret, secret)) return judgeMiss(setup, tries, typedSecret, right, hasEnded);
  if (right.length > 0) return player.playsOn(right) ? PLAYS_ON : { kind: 'right', readers: right, secret };

  // Swapped counts can also fit some other secret, so they are looked for first.
  for (const reader of hasEnded ? readers : []) {
    const judged = judgedBy(tries, reader);
    const isSwapped = ({ guess, readings }: Try): boolean => {
      const { black, white } = countsFor(secret, guess);
      return readings[reader]?.black === white && readings[reader].white === black;
    };
    if (judged.length < 3 || !judged.every(isSwapped)) continue;
    const verdict = wrongCounts(setup, judged, reader, secret, 'both');
    // A right program whose tries ran out could have said the same.
    return readers.some((other) => hasSecret(setup, judgedBy(tries, other), other)) && verdict.kind === 'wrong'
      ? { ...verdict, otherwise: { kind: 'unfinished' } }
      : verdict;
  }

  const unfinished = unfinishedGame(setup, tries, hasEnded);
  if (unfinished) return unfinished;

  for (const reader of readers.filter((other) => leadsToLast(other, blackOnly))) {
    const verdict = wrongCounts(setup, judgedBy(tries, reader), reader, secret, 'white');
    if (verdict !== UNCLEAR) return verdict;
  }
  for (const reader of readers.filter((other) => hasEnded && leadsToLast(other, whiteOnly))) {
    const verdict = wrongCounts(setup, judgedBy(tries, reader), reader, secret, 'black');
    // No white at the end is no proof of a win.
    if (verdict.kind === 'wrong') return { ...verdict, otherwise: contradiction(setup, tries) };
  }
  return contradiction(setup, tries);
}

/** Undefined if no secret fits the verdicts. */
function unfinishedGame(setup: GameSetup, tries: readonly Try[], hasEnded: boolean): GameVerdict | undefined {
  const reader = readersIn(setup, tries).find((other) => hasSecret(setup, judgedBy(tries, other), other));
  if (reader === undefined) return undefined;
  const earlyWin = tries.slice(0, -1).find(({ readings }) => readings[reader]?.black === setup.assignment.length);
  const isPlain = (setup.verdicts.isCertain ? tries.slice(-1) : tries).some(
    ({ readings }) => readings[reader]?.isPlain,
  );
  return { kind: 'unfinished', reader, hasGivenUp: hasEnded && isPlain && !earlyWin };
}

/** A run whose last guess is not the secret that we typed. `leadToLast` are the readers by which it could have won. */
function judgeMiss(
  setup: GameSetup,
  tries: readonly Try[],
  typed: Code,
  leadToLast: readonly number[],
  hasEnded: boolean,
): GameVerdict {
  const fitsTyped = (reader: number): boolean => fitsAll(typed, cluesIn(setup, judgedBy(tries, reader), reader));
  if (leadToLast.length === 0 || readersIn(setup, tries).some(fitsTyped))
    return unfinishedGame(setup, tries, hasEnded) ?? contradiction(setup, tries);
  const { pegs } = setup.assignment;
  const played = spelt(pegs, tries.at(-1)?.guess ?? []);
  return {
    kind: 'wrong',
    fault: () => ({ kind: 'otherSecret', typed: spelt(pegs, typed), played }),
    reader: leadToLast[0],
  };
}

const areAlike = (tries: readonly Try[]): boolean =>
  new Set(tries.map(({ printed }) => printed.replace(/\d+/g, ''))).size === 1;

/** One of the two numbers has led to the secret, so the other can be held against it. */
function wrongCounts(
  setup: GameSetup,
  tries: readonly Try[],
  reader: number,
  secret: Code,
  doubted: keyof Counts | 'both',
): GameVerdict {
  const clues = cluesIn(setup, tries, reader);
  const at = clues.findIndex((clue) => !fitsAll(secret, [clue]));
  const [wrong, clue] = [tries[at], clues[at]];
  const reading = wrong?.readings[reader];
  if (!wrong || !clue || !reading) return UNCLEAR;
  if (doubted !== 'both' && !setup.verdicts.isCertain) {
    const misses = tries.filter(({ guess }) => !sameItems(guess, secret));
    const rightCounts = misses.map(({ guess }) => countsFor(secret, guess)[doubted]);
    const isLabelled = reading.black !== undefined && reading.white !== undefined;
    // A count that is left out may be there in other words or signs.
    const isNeverSaid = areAlike(misses) && new Set(rightCounts).size > 1;
    if (!(isLabelled || isNeverSaid) || holdNumbers(misses, rightCounts)) return UNCLEAR;
  }
  return {
    kind: 'wrong',
    fault: () => wrongVerdict(setup, secret, clue),
    cause: doubted === 'both' ? 'labels-swapped' : undefined,
    printed: wrong.printed,
    reader,
  };
}

/** Whether the right count stands in the same place each time, so that we may have misread its label. */
function holdNumbers(tries: readonly Try[], rightCounts: readonly number[]): boolean {
  const numbers = tries.map(({ lines }) => lines.flat().filter(isNumber));
  return times(2 * COUNTED_NUMBERS, (place) => place - COUNTED_NUMBERS).some((place) =>
    rightCounts.every((count, index) => numbers[index]?.at(place) === count),
  );
}

/** No secret fits. That is the program's fault only if there is no doubt what it said, or that it said nothing. */
function contradiction(setup: GameSetup, tries: readonly Try[]): GameVerdict {
  if (setup.verdicts.isCertain) return contradictionIn(setup, judgedBy(tries, 0), 0);
  const plain = readersOf(tries).filter((reader) => tries.every(({ readings }) => readings[reader]?.isPlain));
  const [reader] = plain;
  if (reader === undefined) {
    const isSilent = tries.length >= 3 && areAlike(tries) && tries.every(({ lines }) => lines.length === 0);
    return isSilent ? { kind: 'wrong', fault: () => ({ kind: 'noVerdict' }) } : UNCLEAR;
  }
  const agree = plain.every((other) =>
    tries.every(({ readings }) => agrees(countsOf(readings[other]), countsOf(readings[reader]))),
  );
  return agree ? contradictionIn(setup, tries, reader) : UNCLEAR;
}
