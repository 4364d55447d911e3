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
import { labOf } from '../allLabs';
import type { Checker, CheckOptions } from '../checker';
import { classNamed } from '../declarations';
import type { Trial } from '../greenfoot/methodRecord';
import type { Answers } from '../greenfoot/newMethods/answers';
import { boardsFor, combinations, argumentsOf, valueLists } from '../greenfoot/newMethods/cases';
import { checksText, type MethodToRecord } from '../greenfoot/newMethods/checksFile';
import { declarationIn, isUnwritten } from '../greenfoot/newMethods/solutionAnswers';
import { recordsOf } from '../greenfoot/records';
import { ownErrors } from '../java/build';
import type { Solution } from '../labDefinition';
import { solutionProject } from '../projects/solutionProject';
import { compileSentence, messageOf } from '../render/sentences';
import type { MethodResult } from '../result';
import { AnotherEdition } from '../sameEdition';
import { exampleOf } from './example';
import { warningsAbout } from './warnings';

/** With more combinations of values than this, a starter has only the answers of the method's own cases. */
const MOST_COMBINATIONS = 200;

function refuse(why: string): never {
  throw new CannotCheck(`${t('No starter was made.')} ${why}`);
}

/** Only a new starter has the edition's classes and board, and none can be made while that folder holds a solution. */
function refuseAsOutdated({ solutionFolder }: GreenfootAssignment): never {
  refuse(
    t(
      'The solution has another board or other classes than mastermind.json now describes. Rename the folder {0}, make a starter in its place, and copy your methods into that.',
      solutionFolder,
    ),
  );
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
  if (labOf(edition).classes.some((name) => !classNamed(traced.build, name))) refuseAsOutdated(edition);
  const methods = newMethodsOf(edition);
  for (const method of methods) requireWritten(traced, method);
  const { results } = await checker.check(project, options).catch((thrown: unknown) => {
    if (thrown instanceof AnotherEdition) refuseAsOutdated(edition);
    throw thrown;
  });
  const isNew = ({ name }: MethodResult): boolean => methods.some((method) => fullName(method) === name);
  requirePassed(results.filter((result) => !isNew(result)));

  const recorded: MethodToRecord[] = [];
  const warnings: string[] = [];
  for (const method of methods) {
    options.signal?.throwIfAborted();
    const answers = recordsOf(edition).answersFor(method);
    if ('kind' in answers) refuse(messageOf({ name: fullName(method), status: 'notChecked', finding: answers }));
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
