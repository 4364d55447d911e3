import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { quote } from '../../wording/problems';
import type { Bench, Failure, LabMethod } from '../lab';
import type { Step, Trouble } from '../machine';
import { troubleFailure } from '../trouble';
import { boardsOf, countsFor, makeRows, spelt } from './codes';
import { claimedTries, otherNumbers, type Reader } from './feedback';
import { Player } from './player';

const GAMES = 4;
/** A program may begin by asking for a name, or for Enter to be pressed. */
const MOST_OPENING_QUESTIONS = 2;

export const checkGame: LabMethod['check'] = async (bench) => {
  const plain = await playGames(bench, 0);
  for (let questions = 1; !plain.isSure && questions <= MOST_OPENING_QUESTIONS; questions++) {
    const { failure, isSure } = await playGames(bench, questions);
    if (isSure) return failure;
  }
  return plain.failure;
};

/** It is not sure of a failure that could come from the dialogue being out of step. */
async function playGames(bench: Bench, questions: number): Promise<{ failure: Failure | null; isSure: boolean }> {
  const secrets = new Set<number | undefined>();
  // A stand-in has to know the student's rows.
  const needsRows = ['colorCount', 'numCodeBlack', 'numCodeWhite'].some((name) =>
    bench.isReplaced(`RowOfColors.${name}`),
  );
  const steps: Step[] = [...(needsRows ? [makeRows('constants')] : []), ['main', 'Game']];
  for (let game = 0; game < GAMES; game++) {
    const player = new Player();
    let asked = 0;
    const { results, trouble } = await bench.run(steps, ([, printed = '']) => [
      ['answer', asked++ < questions ? '1\n' : player.nextLine(printed)],
    ]);
    const failure = assess(player, trouble?.printed ?? results.at(-1)?.printed ?? '', trouble);
    const isSure = game > 0 || trouble?.kind === 'timeout' || player.readers.some(({ byLabel }) => byLabel);
    if (failure) return { failure, isSure };
    secrets.add(player.tries.at(-1)?.guess);
  }
  const [secret = 0] = secrets;
  const message = t('The secret should be random, but it was {0} in each of {1} games.', spelt(secret), GAMES);
  return { failure: secrets.size > 1 ? null : { message }, isSure: true };
}

function assess(player: Player, lastWords: string, trouble: Trouble | null): Failure | null {
  const { tries } = player;
  const endedByItself = player.isWaitingForVerdict;
  player.hear(lastWords);
  const last = tries.at(-1);
  // Ending with System.exit is fine, and so is any reaction to the end of input.
  if (trouble && trouble.kind !== 'exit' && !(trouble.kind === 'threw' && player.hasStopped && !endedByItself)) {
    return troubleFailure(last ? t('After the guess {0}, Game', spelt(last.guess)) : 'Game.main', trouble);
  }
  if (!last)
    return { message: t('Game should read a guess, one colour on each line, but it ended without reading anything.') };
  if (player.playedOnAfterWin)
    return { message: t('After the right guess, {0}, Game should end, but it asked for another.', spelt(last.guess)) };
  const { readers } = player;
  if (readers.length === 0) {
    // The first guess was the secret, once in 1,296 games.
    if (endedByItself && tries.length === 1 && claimedTries(last.printed).includes(1)) return null;
    return {
      message: t(
        'After the guess {0}, Game should print Code Black and Code White as numbers, but printed {1}.',
        spelt(tries[0]?.guess ?? 0),
        quote(tries[0]?.printed.trim().replace(/\s+/g, ' ')),
      ),
    };
  }
  const failures = readers.map((reader) => firstWrongVerdict(player, reader, endedByItself));
  const byLabel = failures.filter((_, index) => readers[index]?.byLabel);
  // Going by position alone, labels that are the wrong way round would read as right.
  const swapped = byLabel.includes(null) ? undefined : byLabel.find((failure) => failure?.likelyCause);
  if (swapped) return swapped;
  if (!failures.includes(null))
    return (byLabel.length > 0 ? byLabel : failures).find((failure) => failure?.boards) ?? failures[0] ?? null;
  const claimed = claimedTries(last.printed);
  if (claimed.length === 0 || [...claimed, ...otherNumbers(last.printed)].includes(tries.length)) return null;
  return { message: t('After {0} tries, Game should say {0}, but it said {1}.', tries.length, listOf(claimed)) };
}

/** The last guess counts as the secret if the program ended on it or called it all black. */
function firstWrongVerdict(player: Player, reader: Reader, endedByItself: boolean): Failure | null {
  const { tries } = player;
  // Only the winning guess may go without a verdict.
  const said = tries.map(
    ({ printed }, index) => reader.read(printed) ?? (index < tries.length - 1 ? { black: -1, white: -1 } : undefined),
  );
  const secret = tries.at(-1)?.guess ?? 0;
  const lastSaid = said.at(-1);
  const swapped = tries.every(({ guess }, index) =>
    [undefined, countsFor(secret, guess).black].includes(said[index]?.white),
  );
  const blacksFit = tries.every(({ guess }, index) =>
    [undefined, countsFor(secret, guess).black].includes(said[index]?.black),
  );
  if (!blacksFit && !swapped) {
    const verdicts = tries
      .slice(0, 6)
      .map(({ guess }, index) => `${spelt(guess)} → ${said[index]?.black ?? '?'}/${said[index]?.white ?? '?'}`);
    const possible = player.secretsFitting(reader).length > 0;
    if (possible && endedByItself && lastSaid)
      return {
        message: t('Game should go on until the secret is guessed, but it ended after {0} tries.', tries.length),
      };
    return {
      message: t('One secret should fit all of Game’s verdicts (Black/White), but none does: {0}.', listOf(verdicts)),
    };
  }
  for (const [index, { guess }] of tries.entries()) {
    const [actual, right] = [said[index], countsFor(secret, guess)];
    if (!actual || (actual.black === right.black && actual.white === right.white)) continue;
    return {
      message: t(
        'With the secret {0} and the guess {1}, Game should say {2} Code Black and {3} Code White, but said {4} and {5}.',
        spelt(secret),
        spelt(guess),
        right.black,
        right.white,
        actual.black,
        actual.white,
      ),
      likelyCause: swapped && !blacksFit ? t('Code Black and Code White are swapped.') : undefined,
      boards: boardsOf(secret, guess, actual),
    };
  }
  return null;
}
