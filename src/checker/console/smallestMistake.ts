/** Shrinks a game's wrong verdict to one small secret and guess. A seed brings its secret back for any guess. */
import type { Code } from '../../core/code';
import { sameItems, times } from '../../core/values';
import { misplacedCause } from '../misplacedCauses';
import type { Cause, Outcome } from '../result';
import { agrees, countsFor } from './codes';
import type { Clue } from './codeSpace';
import { outcomeOfFault } from './findings';
import { runGame, type GameRun } from './gameRun';
import { wrongVerdict } from './gameVerdict';
import { bySize, smallestGuesses } from './guesses';
import { SHORTEST_LIMIT } from './player';
import type { JudgedRun, Series } from './series';
import { cluesIn, judgedBy } from './transcript';

const SEEDS = 12;
const MOST_GUESSES = 40;

interface Answer extends Clue {
  readonly secret: Code;
}

const isWrong = ({ secret, guess, said }: Answer): boolean => !agrees(said, countsFor(secret, guess));

const swapped = ({ said, ...answer }: Answer): Answer => ({
  ...answer,
  said: { black: said.white, white: said.black },
});

/** Zeros alone are right for too many secrets to show anything. */
const areRightIn = (count: 'black' | 'white', answers: readonly Answer[]): boolean =>
  answers.some(({ said }) => said[count]) &&
  answers.every(({ secret, guess, said }) => said[count] === countsFor(secret, guess)[count]);

/** Undefined if no run can be made to show it again, as when the fault lies in what came before. */
export async function smallestMistake(series: Series, failed: JudgedRun, reader: number): Promise<Outcome | undefined> {
  const { setup, style } = series;
  const { assignment, owner } = setup;
  const isWon = ({ player, hasEnded, trouble }: GameRun): boolean =>
    !trouble && (hasEnded || player.hasWon || player.tries.at(-1)?.readings[reader]?.black === assignment.length);
  const answersIn = ({ player }: GameRun, secret: Code): Answer[] =>
    cluesIn(setup, judgedBy(player.tries, reader), reader).map((clue) => ({ ...clue, secret }));

  /** Undefined unless the secret ended the game, and nothing before it did. */
  async function replay(seed: number, guesses: readonly Code[], secret: Code): Promise<GameRun | undefined> {
    const run = await runGame(setup, style, seed, { guesses: [...guesses, secret], isWhole: true });
    return run.player.tries.length === guesses.length + 1 && isWon(run) ? run : undefined;
  }

  const won: { seed: number; secret: Code; answers: Answer[] }[] = [];
  for (const seed of new Set([failed.input.seed, ...times(SEEDS, (index) => index)])) {
    const run = seed === failed.input.seed ? failed : (await series.search(seed)).at(-1);
    const secret = run?.typedSecret ?? run?.player.tries.at(-1)?.guess;
    if (run && secret && (run.typedSecret ?? isWon(run)) && (await replay(seed, [], secret)))
      won.push({ seed, secret, answers: answersIn(run, secret) });
  }

  const perRun = Math.max(1, Math.min(series.longest, SHORTEST_LIMIT) - 1);
  let smallest: { run: GameRun; answer: Answer } | undefined;
  for (const { seed, secret, answers } of won.sort((a, b) => bySize(a.secret, b.secret))) {
    const guesses = smallestGuesses(assignment, secret, MOST_GUESSES);
    for (let start = 0; start < guesses.length; start += perRun) {
      const run = await replay(seed, guesses.slice(start, start + perRun), secret);
      if (run) answers.push(...answersIn(run, secret));
    }
    // With both counts wrong, the guess that ended the game may not be the secret at all.
    const isSecret =
      failed.typedSecret !== undefined ||
      areRightIn('black', answers) ||
      areRightIn('white', answers) ||
      areRightIn('black', answers.map(swapped));
    const wrong = answers.filter((answer) => isWrong(answer) && !sameItems(answer.guess, secret));
    const [guess] = wrong.map((answer) => answer.guess).sort(bySize);
    const run = isSecret && guess ? await replay(seed, [guess], secret) : undefined;
    const [answer] = run ? answersIn(run, secret) : [];
    if (!run || !answer || !isWrong(answer)) continue;
    smallest = { run, answer };
    break;
  }
  if (!smallest) return undefined;
  return {
    ...outcomeOfFault(wrongVerdict(setup, smallest.answer.secret, smallest.answer), owner),
    input: smallest.run.input,
    cause: causeOf(won.flatMap(({ answers }) => answers)),
    printed: smallest.run.player.tries[0]?.printed,
  };
}

function causeOf(answers: readonly Answer[]): Cause | undefined {
  if (answers.some(({ said }) => said.white === undefined)) return undefined;
  if (!answers.map(swapped).some(isWrong)) return 'labels-swapped';
  if (!areRightIn('black', answers) || answers.every(({ said }) => said.white === 0)) return undefined;
  return misplacedCause(answers.map(({ secret, guess, said }) => ({ secret, guess, misplaced: said.white ?? 0 })));
}
