/** Checks a teacher's edition against their solution, and records the checks that a starter needs. */
import {
  CannotCheck,
  declarationText,
  fullName,
  newMethodsOf,
  type AddedMethod,
  type GreenfootAssignment,
} from '../../assignment';
import type { RecordedChecks } from '../../assignment/starter';
import { t } from '../../l10n';
import type { Checker, CheckOptions } from '../checker';
import type { Trial } from '../greenfoot/methodRecord';
import type { Answers } from '../greenfoot/newMethods/answers';
import { boardsFor, combinations, argumentsOf, valueLists } from '../greenfoot/newMethods/cases';
import { checksText, type MethodToRecord } from '../greenfoot/newMethods/checksFile';
import { askSolution, declarationIn, isUnwritten } from '../greenfoot/newMethods/solutionAnswers';
import { recordsOf } from '../greenfoot/records';
import { ownErrors } from '../java/build';
import type { Solution } from '../labDefinition';
import { solutionProject } from '../projects/solutionProject';
import { callPhrase, compileSentence, messageOf } from '../render/sentences';
import type { MethodResult } from '../result';
import { exampleOf } from './example';
import { warningsAbout } from './warnings';

/** With more combinations of values than this, a starter has only the answers of the method's own cases. */
const MOST_COMBINATIONS = 200;
const SECOND_SEED = 1;

function refuse(why: string): never {
  throw new CannotCheck(`${t('No starter was made.')} ${why}`);
}

function requireWritten({ build }: Solution, method: AddedMethod): void {
  const declared = declarationIn(build, method);
  if (!declared) refuse(t('The solution’s {0} has to declare {1}.', method.owner, declarationText(method.added)));
  if (isUnwritten(declared, method)) refuse(t('{0} is not written in the solution yet.', fullName(method)));
}

/** A bonus may be left unwritten. */
function requirePassed(results: readonly MethodResult[]): void {
  const wrong = results.find(({ status, bonus }) => status !== 'passed' && !(bonus && status === 'notStarted'));
  if (wrong) refuse(`${t('The solution does not pass {0}.', wrong.name)} ${messageOf(wrong)}`);
}

/** Asked again with other chance and after other calls, it has to say the same. */
async function requireOneAnswerEach(solution: Solution, method: AddedMethod, answers: Answers): Promise<void> {
  const questions = answers.cases.map((trial) => ({ ...trial, owner: method.owner })).reverse();
  const again = await askSolution(solution, method.name, questions, SECOND_SEED);
  const differing = questions.find(
    (question, index) => JSON.stringify(again.answers[index]) !== JSON.stringify(answers.answerTo(question)),
  );
  if (!differing) return;
  refuse(
    t(
      '{0} gives two different answers in the solution. What {1} does has to follow from the board, the secret and its arguments, and not from chance or earlier calls.',
      callPhrase({ ...differing, kind: 'world', name: method.name }),
      fullName(method),
    ),
  );
}

/** With all its answers on its own boards, for the live world, and on those of every method that may call it. */
async function toRecord(edition: GreenfootAssignment, method: AddedMethod, answers: Answers): Promise<MethodToRecord> {
  const lists = valueLists(edition, method);
  const callers = newMethodsOf(edition).filter(({ inClass }) => [inClass, 'MastermindWorld'].includes(method.inClass));
  const isFew = lists.reduce((count, list) => count * list.length, 1) <= MOST_COMBINATIONS;
  const classes = isFew ? new Set(callers.map(({ inClass }) => inClass)) : [];
  const boardsOfCallers = [...classes].flatMap((inClass) => boardsFor(edition, inClass, 'seen'));
  const everyCall = (scene: Trial['scene']): Trial[] =>
    combinations(lists).map((values) => ({ scene, args: argumentsOf(method, values) }));
  await answers.learn?.(boardsOfCallers.flatMap(everyCall).map((trial) => ({ ...trial, owner: method.owner })));
  return { method, answers, boardsOfCallers };
}

/** Throws CannotCheck, with the reason, if no starter may be made from this solution. */
export async function recordChecks(
  checker: Checker,
  edition: GreenfootAssignment,
  options: CheckOptions = {},
): Promise<RecordedChecks> {
  const project = solutionProject(edition);
  if (!project) throw new Error('The edition has no solution.');
  const traced = await checker.solutionOf(project, 'traced');
  const [error] = ownErrors(traced.build);
  if (error) refuse(`${t('The solution has a mistake.')} ${compileSentence(error)}`);
  const methods = newMethodsOf(edition);
  for (const method of methods) requireWritten(traced, method);
  const { results } = await checker.check(project, options);
  const isNew = ({ name }: MethodResult): boolean => methods.some((method) => fullName(method) === name);
  requirePassed(results.filter((result) => !isNew(result)));

  const recorded: MethodToRecord[] = [];
  const warnings: string[] = [];
  for (const method of methods) {
    options.signal?.throwIfAborted();
    const answers = recordsOf(edition).answersFor(method);
    if ('kind' in answers) refuse(messageOf({ name: fullName(method), status: 'notChecked', finding: answers }));
    await requireOneAnswerEach(traced, method, answers);
    warnings.push(...(await warningsAbout(traced, project, method, answers)));
    recorded.push(await toRecord(edition, method, answers));
  }
  requirePassed(results.filter(isNew));
  return {
    text: checksText(edition, recorded),
    examples: new Map(recorded.map(({ method, answers }) => [method.id, exampleOf(method, answers)])),
    warnings,
    remarks: [],
  };
}
