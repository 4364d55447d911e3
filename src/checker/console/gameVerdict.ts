/** What one game shows about a program: that it is right, that it is wrong, or nothing for certain. */
import { CLASSIC } from '../../core/rules';
import { times } from '../../core/values';
import type { Cause, Finding } from '../result';
import { countsFor } from './codes';
import { isNumber } from './output';
import { inBlack, inFull, type Player, type Try } from './player';
import { countsOf } from './readers';

export type GameVerdict =
  | { kind: 'right'; readers: number[] }
  | { kind: 'wrong'; finding: Finding; cause?: Cause; printed?: string }
  /** It ended before the secret was found, as a limit of tries makes it. */
  | { kind: 'unfinished' }
  | { kind: 'unclear' };

const UNFINISHED: GameVerdict = { kind: 'unfinished' };
const UNCLEAR: GameVerdict = { kind: 'unclear' };
/** A program that ends sooner than this has no limit of tries that it could have run into. */
const SHORTEST_LIMIT = 6;
const COUNTED_NUMBERS = 6;

export function verdictOn(player: Player, hasEnded: boolean): GameVerdict {
  const { tries, readers, encore } = player;
  const last = tries.at(-1);
  if (!last) return UNCLEAR;
  // An opening guess may have been the secret.
  if (hasEnded && readers.length === 0) return UNFINISHED;
  // Only the winning guess may go without a verdict, unless zeros are left out.
  const judgedBy = (reader: number): Try[] => (last.readings[reader] ? tries : tries.slice(0, -1));
  const secretsOf = (reader: number, agree = inFull): number[] =>
    player.secretsFitting(reader, agree, judgedBy(reader));
  const isOver = hasEnded || encore !== undefined || player.hasStopped;

  const right = readers.filter((reader) => secretsOf(reader).includes(last.guess));
  if (right.length > 0 && isOver) {
    const playsOn = right.some((reader) => encore?.readings[reader]?.black === CLASSIC.pegs);
    return playsOn ? { kind: 'wrong', finding: { kind: 'playsOn' } } : { kind: 'right', readers: right };
  }

  // Swapped counts can also fit some other secret, so they are looked for first.
  for (const reader of hasEnded ? readers : []) {
    const isMirrored = ({ guess, readings }: Try): boolean => {
      const { black, white } = countsFor(last.guess, guess);
      return readings[reader]?.black === white && readings[reader].white === black;
    };
    if (judgedBy(reader).length >= 3 && judgedBy(reader).every(isMirrored))
      return wrongCounts(judgedBy(reader), reader, last.guess, true);
  }

  const consistent = readers.find((reader) => secretsOf(reader).length > 0);
  if (consistent !== undefined) {
    const earlyWin = tries.slice(0, -1).find(({ readings }) => readings[consistent]?.black === CLASSIC.pegs);
    if (earlyWin) return earlyWin === tries[0] ? UNFINISHED : { kind: 'wrong', finding: { kind: 'playsOn' } };
    const isNearMiss = secretsOf(consistent).every(
      (secret) => countsFor(secret, last.guess).black === CLASSIC.pegs - 1,
    );
    const isPlain = tries.some(({ readings }) => readings[consistent]?.isPlain);
    const endsEarly = hasEnded && isPlain && (tries.length < SHORTEST_LIMIT || isNearMiss);
    return endsEarly
      ? { kind: 'wrong', finding: { kind: 'endsEarly', tries: tries.length }, printed: last.printed }
      : UNFINISHED;
  }

  for (const reader of readers.filter((other) => secretsOf(other, inBlack).includes(last.guess))) {
    const verdict = wrongCounts(judgedBy(reader), reader, last.guess, false);
    if (verdict !== UNCLEAR) return verdict;
  }
  return contradiction(player);
}

const areAlike = (tries: readonly Try[]): boolean =>
  new Set(tries.map(({ printed }) => printed.replace(/\d+/g, ''))).size === 1;

/** One of the two numbers has led to the secret, so the other can be held against it. */
function wrongCounts(tries: readonly Try[], reader: number, secret: number, isSwapped: boolean): GameVerdict {
  const wrong = tries.find(({ guess, readings }) => !inFull(countsOf(readings[reader]), countsFor(secret, guess)));
  const reading = wrong?.readings[reader];
  if (!wrong || !reading) return UNCLEAR;
  const isLabelled = reading.black !== undefined && reading.white !== undefined;
  // A count that is left out may be there in other words or signs.
  const misses = tries.filter(({ guess }) => guess !== secret);
  const isNeverSaid = areAlike(misses) && new Set(misses.map(({ guess }) => countsFor(secret, guess).white)).size > 1;
  if (!(isLabelled || isNeverSaid) || (!isSwapped && holdsRightNumbers(tries, secret))) return UNCLEAR;
  const finding: Finding = { kind: 'verdict', secret, guess: wrong.guess, actual: countsOf(reading) };
  return { kind: 'wrong', finding, cause: isSwapped ? 'labels-swapped' : undefined, printed: wrong.printed };
}

/** Whether the right Code White stands in the same place each time, so that we may have misread its label. */
function holdsRightNumbers(tries: readonly Try[], secret: number): boolean {
  const judged = tries.filter(({ guess }) => guess !== secret);
  const numbers = judged.map(({ lines }) => lines.flat().filter(isNumber));
  return times(2 * COUNTED_NUMBERS, (place) => place - COUNTED_NUMBERS).some((place) =>
    judged.every(({ guess }, index) => numbers[index]?.at(place) === countsFor(secret, guess).white),
  );
}

/** No secret fits. That is the program's fault only if there is no doubt what it said, or that it said nothing. */
function contradiction({ tries, readers }: Player): GameVerdict {
  const plain = readers.filter((reader) => tries.every(({ readings }) => readings[reader]?.isPlain));
  const [reader] = plain;
  if (reader === undefined) {
    const isSilent = tries.length >= 3 && areAlike(tries) && tries.every(({ lines }) => lines.length === 0);
    return isSilent ? { kind: 'wrong', finding: { kind: 'noVerdict' } } : UNCLEAR;
  }
  const verdicts = tries.map(({ guess, readings }) => ({ guess, said: countsOf(readings[reader]) }));
  const agree = plain.every((other) =>
    tries.every(({ readings }) => inFull(countsOf(readings[other]), countsOf(readings[reader]))),
  );
  return agree ? { kind: 'wrong', finding: { kind: 'contradiction', verdicts }, printed: tries[0]?.printed } : UNCLEAR;
}
