/** Finds out how the student's game wants its guesses typed, and then has it played. */
import type { ConsoleAssignment } from '../../assignment';
import type { Subject } from '../labDefinition';
import type { Outcome } from '../result';
import { outcomeOfFault } from './findings';
import { setupOf } from './gameSetup';
import { openingGuesses } from './guesses';
import { inputStyles, LINE_EACH } from './inputStyles';
import { playManyGames } from './manyGames';
import { answersMidGuess, outcomeOutOfStep, wrongGuessLength } from './outOfStep';
import { Series, type JudgedRun } from './series';

/** A program that leaves out its zeros may say nothing to the first guess. */
function givesVerdicts({ player: { tries }, verdict }: JudgedRun): boolean {
  const answered = tries.map(({ readings }) => readings.some(Boolean));
  return answered[0] === true || (verdict.kind === 'right' && answered.filter(Boolean).length >= 2);
}

/** Tries each way of typing a guess until the program answers with a verdict. */
export async function checkGame(assignment: ConsoleAssignment, subject: Subject): Promise<Outcome> {
  const setup = setupOf(assignment, subject);
  let outOfStep: Outcome | undefined;
  let inStep: { outcome: Outcome; questions: number } | undefined;
  for (const style of inputStyles(assignment)) {
    if (inStep && style.questions !== inStep.questions) continue;
    const series = new Series(setup, style);
    const first = await series.play(0, { guesses: openingGuesses(assignment) });
    const fault = outOfStep ? undefined : wrongGuessLength(setup, style, first);
    if (fault) return { ...outcomeOfFault(fault, setup.owner), input: first.input };
    outOfStep ??= outcomeOutOfStep(setup, style, first);
    if (first.input.typed.length === 0) break;
    if (!givesVerdicts(first) || answersMidGuess(setup, style, first)) continue;
    const outcome = await playManyGames(new Series(setup, style));
    // A program that reads single signs may take a space for a peg, so the next separator gets its chance.
    if (outcome.status === 'passed' || style.separator === LINE_EACH) return outcome;
    inStep = { outcome, questions: style.questions };
  }
  return inStep?.outcome ?? outOfStep ?? { status: 'notChecked' };
}
