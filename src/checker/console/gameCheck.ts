import type { Step, Trouble } from '../java/steps';
import { outcomeOfCrash, type LabMethod, type Subject } from '../labDefinition';
import { PASSED, type Outcome } from '../result';
import { makeRows } from './codes';
import type { GamePlay } from './findings';
import { verdictOn } from './gameVerdict';
import { MANNERS, type Manner } from './openings';
import { Player } from './player';
import { wrongTries } from './tries';

const GAMES = 4;
/** A game may settle nothing, as when the program's own limit of tries ends it. */
const MOST_GAMES = 10;
/** What a program throws at input that is not in the form that it expects. */
const MAY_BE_OUR_INPUT = /^(InputMismatch|NumberFormat|IllegalArgument|NoSuchElement|StringIndexOutOfBounds)/;

interface Played {
  readonly player: Player;
  readonly input: GamePlay;
  /** Undefined if the program ended by itself or was stopped by us. */
  readonly trouble: Trouble | undefined;
  /** Whether it ended on the verdict to a whole guess. */
  readonly hasEnded: boolean;
  readonly lastWords: string;
}

/** A stand-in has to know the student's rows. */
export function gameSteps(subject: Subject): Step[] {
  const needsRows = ['colorCount', 'numCodeBlack', 'numCodeWhite'].some((name) =>
    subject.isReplaced(`RowOfColors.${name}`),
  );
  return [...(needsRows ? [makeRows('lenient')] : []), ['main', 'Game']];
}

async function play(subject: Subject, manner: Manner, seed: number): Promise<Played> {
  const player = new Player(manner);
  const run = await subject.run(gameSteps(subject), {
    seed,
    answer: ([, printed = '']) => [['answer', player.nextLine(printed)]],
  });
  const lastWords = run.trouble?.printed ?? run.results.at(-1)?.printed ?? '';
  const hasEnded = player.awaitsVerdict && !player.hasStopped;
  if (player.awaitsVerdict) player.hear(lastWords);
  // Ending with System.exit is fine, and so is any reaction to input after the game.
  const isFine = run.trouble?.kind === 'exit' || run.trouble?.kind === 'input' || player.hasStopped;
  const input: GamePlay = { kind: 'game', seed, typed: player.typed, lastGuess: player.tries.at(-1)?.guess };
  return { player, input, trouble: isFine ? undefined : run.trouble, hasEnded, lastWords };
}

/** The manner is known once verdicts follow our guesses: then the dialogue is in step. */
export const checkGame: LabMethod['check'] = async (subject) => {
  let plain: Played | undefined;
  for (const manner of MANNERS) {
    const first = await play(subject, manner, 0);
    const { typed, tries } = first.player;
    plain ??= first;
    if (typed.length === 0) break;
    const verdicts = tries.slice(0, 3).filter(({ readings }) => readings.some(Boolean));
    const isInStep = tries[0]?.readings.some(Boolean) ?? false;
    if (isInStep || (verdicts.length >= 2 && verdictOn(first.player, first.hasEnded).kind === 'right'))
      return playOn(subject, manner, first);
  }
  return plain ? outOfStep(plain) : PASSED;
};

/** No manner brought a verdict that we can read. Only what the handout's own dialogue shows is held against it. */
function outOfStep({ player, input, trouble, hasEnded, lastWords }: Played): Outcome {
  const printed = player.tries[0]?.printed ?? lastWords;
  if (trouble) {
    const isAtGuess = input.typed.length === 0 || (player.tries.length === 1 && hasEnded);
    const isCertain = isAtGuess && (input.typed.length === 0 || !MAY_BE_OUR_INPUT.test(trouble.detail));
    const outcome = outcomeOfCrash(input, trouble);
    return isCertain ? outcome : { ...outcome, status: 'notChecked', cause: undefined };
  }
  if (input.typed.length === 0) return { status: 'failed', input, finding: { kind: 'readsNothing' }, printed };
  const verdict = verdictOn(player, hasEnded);
  const isSilent = verdict.kind === 'wrong' && verdict.finding.kind === 'noVerdict';
  return {
    status: isSilent ? 'failed' : 'notChecked',
    input,
    finding: { kind: isSilent ? 'noVerdict' : 'unreadable' },
    printed,
  };
}

async function playOn(subject: Subject, manner: Manner, first: Played): Promise<Outcome> {
  const won: Played[] = [];
  let readers: number[] | undefined;
  const lengths = (): number => new Set(won.map(({ player }) => player.tries.length)).size;
  for (let seed = 0; seed < MOST_GAMES && (won.length < GAMES || lengths() < 2); seed++) {
    const game = seed === 0 ? first : await play(subject, manner, seed);
    if (game.trouble) return outcomeOfCrash(game.input, game.trouble);
    const verdict = verdictOn(game.player, game.hasEnded);
    if (verdict.kind === 'wrong') {
      const { finding, cause, printed } = verdict;
      return { status: 'failed', input: game.input, finding, cause, printed };
    }
    if (verdict.kind === 'unclear') readers = [];
    if (verdict.kind !== 'right') continue;
    won.push(game);
    readers = verdict.readers.filter((reader) => readers?.includes(reader) ?? true);
  }
  // One way of reading has to be right throughout.
  if (won.length < GAMES || readers?.length === 0)
    return {
      status: 'notChecked',
      input: first.input,
      finding: { kind: 'unreadable' },
      printed: first.player.tries[0]?.printed,
    };
  return faultAcross(won) ?? PASSED;
}

function faultAcross(won: readonly Played[]): Outcome | undefined {
  const [secret = 0, ...others] = new Set(won.map(({ input }) => input.lastGuess));
  if (others.length === 0)
    return { status: 'failed', input: won[0]?.input, finding: { kind: 'sameSecret', secret, games: won.length } };
  // In a game won at once, every line is new.
  const long = won.filter(({ player }) => player.tries.length > 1);
  const wrong = wrongTries(
    long.map(({ player: { tries } }) => ({ tries: tries.length, lines: tries.at(-1)?.fresh ?? [] })),
  );
  const game = wrong && long[wrong.game];
  if (!game) return undefined;
  const { tries } = game.player;
  return {
    status: 'failed',
    input: game.input,
    finding: { kind: 'tries', expected: tries.length, actual: wrong.said },
    cause: wrong.said.some((said) => Math.abs(said - tries.length) === 1) ? 'tries-off-by-one' : undefined,
    printed: tries.at(-1)?.printed,
  };
}
