/** Runs in which the program's verdicts do not follow our guesses. */
import { outcomeOfCrash } from '../labDefinition';
import type { Outcome } from '../result';
import { outcomeOfFault, type GameFault } from './findings';
import { mayBeOurInput, type GameRun } from './gameRun';
import type { GameSetup } from './gameSetup';
import { LINE_EACH, type InputStyle } from './inputStyles';
import { linesOf, shapeOf } from './output';
import type { JudgedRun } from './series';
import { promptOf } from './transcript';

const HANDOUT_PROMPT = /enter colou?r for position -?\d+: *$/i;

/** After how many lines of guessing the first two verdicts came. */
function linesBeforeVerdicts({ verdicts }: GameSetup, style: InputStyle, run: GameRun): number[] {
  const [before = '', ...later] = run.printed.slice(style.questions);
  const prompts = new Set(linesOf(before).map(promptOf));
  const counts: number[] = [];
  for (const [index, text] of later.entries()) {
    const lines = linesOf(text).filter((line) => !prompts.has(promptOf(line)));
    const readings = verdicts.read(
      text,
      lines,
      counts.map(() => []),
    );
    if (lines.length > 0 && readings.some((reading) => reading?.isPlain)) counts.push(index + 1);
    if (counts.length === 2) break;
  }
  return counts;
}

/** Whether the program asked for the same thing each time, which is then the next peg. */
function asksAlike(style: InputStyle, { printed }: GameRun, lines: number): boolean {
  const prompts = printed.slice(style.questions, style.questions + lines);
  return new Set(prompts.map((text) => shapeOf(linesOf(text).at(-1) ?? [], []))).size === 1;
}

export function answersMidGuess(setup: GameSetup, style: InputStyle, run: GameRun): boolean {
  const [first = Infinity] = style.separator === LINE_EACH ? linesBeforeVerdicts(setup, style, run) : [];
  return first < setup.assignment.length;
}

/** A verdict after every single line is no fault: that program takes a whole guess on one line. */
export function wrongGuessLength(setup: GameSetup, style: InputStyle, run: GameRun): GameFault | undefined {
  const { length } = setup.assignment;
  const [first = 0, second] = style.separator === LINE_EACH ? linesBeforeVerdicts(setup, style, run) : [];
  const isWrong = first > 1 && first !== length && second === 2 * first && asksAlike(style, run, second);
  return isWrong ? { kind: 'guessLength', expected: length, actual: first } : undefined;
}

/** No style brought a verdict that we can read. Only what the assignment's own style shows is held against it. */
export function outcomeOutOfStep(setup: GameSetup, style: InputStyle, run: JudgedRun): Outcome {
  const { player, input, trouble, hasEnded, verdict } = run;
  const { owner } = setup;
  const printed = player.tries[0]?.printed ?? run.printed.at(-1);
  const lines = input.typed.length - style.questions;
  if (trouble) {
    const tookGuess = player.tries.length === 1 && hasEnded;
    const asksForPegs = lines > 1 ? asksAlike(style, run, lines) : HANDOUT_PROMPT.test(run.printed.at(-2) ?? '');
    const isCertain = input.typed.length === 0 || ((tookGuess || asksForPegs) && !mayBeOurInput(trouble));
    const outcome = outcomeOfCrash(input, trouble);
    return isCertain ? outcome : { ...outcome, status: 'notChecked', cause: undefined };
  }
  if (input.typed.length === 0) {
    const isLineEach = style.separator === LINE_EACH;
    return { ...outcomeOfFault({ kind: 'readsNothing', isLineEach }, owner), input, printed };
  }
  const isSilent = verdict.kind === 'wrong' && verdict.fault().kind === 'noVerdict';
  const fault: GameFault = isSilent ? { kind: 'noVerdict' } : setup.verdicts.fault();
  return { ...outcomeOfFault(fault, owner), input, printed };
}
