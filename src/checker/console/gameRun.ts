/** One run of the student's program, with a player at the keyboard. */
import { isSecretTyped } from '../../assignment';
import type { Code } from '../../core/code';
import type { Trouble } from '../trouble';
import { spelt } from './codes';
import type { GamePlay } from './findings';
import { rowsForGame, type GameSetup } from './gameSetup';
import { secretToType } from './guesses';
import { answerTo, linesToType, openingLines, type InputStyle } from './inputStyles';
import { Player, type Plan } from './player';

/** What a program throws at input that is not in the form that it expects. */
export const mayBeOurInput = ({ detail }: Trouble): boolean =>
  /^(InputMismatch|NumberFormat|IllegalArgument|NoSuchElement|StringIndexOutOfBounds)/.test(detail);

export interface GameRun {
  readonly player: Player;
  readonly input: GamePlay;
  /** Undefined if the program draws its own. */
  readonly typedSecret: Code | undefined;
  /** What was printed before each typed line, and then after the last. */
  readonly printed: readonly string[];
  /** Undefined if the program ended by itself or was stopped by us. */
  readonly trouble: Trouble | undefined;
  /** Whether it ended on the verdict to a whole guess. */
  readonly hasEnded: boolean;
}

export async function runGame(setup: GameSetup, style: InputStyle, seed: number, plan: Plan): Promise<GameRun> {
  const { assignment, subject, owner } = setup;
  const typedSecret = isSecretTyped(assignment) ? secretToType(assignment, seed) : undefined;
  const player = new Player(setup, plan, typedSecret);
  const opening = openingLines(assignment, style.separator, seed);
  const typed: string[] = [];
  const printed: string[] = [];
  // The guess that is being typed, or that waits for its verdict.
  const current: { guess?: Code; linesLeft: string[] } = { linesLeft: [] };

  function nextLine(text: string): string | undefined {
    if (typed.length < style.questions) return opening[typed.length] ?? answerTo(assignment, text);
    if (current.guess && current.linesLeft.length === 0) player.hear(current.guess, text);
    else if (player.tries.length === 0) player.transcript.notePrompt(text);
    if (current.linesLeft.length === 0) {
      current.guess = player.nextGuess();
      current.linesLeft = current.guess ? linesToType(assignment, style.separator, current.guess) : [];
    }
    return current.linesLeft.shift();
  }

  const run = await subject.play({
    owner,
    seed,
    rows: rowsForGame(assignment, subject),
    nextLine(text) {
      printed.push(text);
      const line = player.hasStopped && !current.guess ? undefined : nextLine(text);
      if (line !== undefined) typed.push(line);
      return line;
    },
  });
  const lastWords = run.printed;
  if (printed.length === typed.length) printed.push(lastWords);
  const unanswered = current.linesLeft.length === 0 ? current.guess : undefined;
  // After new words, such as "Play again?", the program may have wanted something else than a guess.
  const wasAskedElse = player.tries.length > 1 && player.tries.at(-1)?.newLines.length !== 0;
  const isOurFault = wasAskedElse && run.trouble !== undefined && mayBeOurInput(run.trouble);
  const hasEnded = unanswered !== undefined && !player.hasStopped && !isOurFault;
  if (unanswered && !isOurFault) player.hear(unanswered, lastWords);
  // Ending with System.exit is fine, and so is any reaction to input after the game.
  const { kind } = run.trouble ?? {};
  const isFine = kind === 'exit' || kind === 'input' || (kind !== 'refused' && (player.hasStopped || isOurFault));
  const last = player.tries.at(-1);
  const input: GamePlay = { kind: 'game', owner, seed, typed, lastGuess: last && spelt(assignment.pegs, last.guess) };
  return { player, input, typedSecret, printed, trouble: isFine ? undefined : run.trouble, hasEnded };
}
