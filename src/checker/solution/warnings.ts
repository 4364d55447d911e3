/** What makes a teacher's own method a weak question, though it can be checked. */
import { fullName, type AddedMethod } from '../../assignment';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { classNamed } from '../declarations';
import type { Answers } from '../greenfoot/newMethods/answers';
import { candidatesFor } from '../greenfoot/newMethods/cases';
import { askSolution, declarationIn } from '../greenfoot/newMethods/solutionAnswers';
import type { Trial } from '../greenfoot/methodRecord';
import { inNewWorld } from '../greenfoot/trials';
import { statementLines, tokensOf } from '../javaText';
import type { Solution } from '../labDefinition';
import type { Project } from '../projects/project';
import { callPhrase, lineName } from '../render/sentences';

/** The cases that are not tried. */
function keptOut(method: AddedMethod, answers: Answers): Trial[] {
  const edition = answers.cases[0]?.scene.edition;
  const candidates = edition ? candidatesFor(edition, method, 'seen').flat() : [];
  return candidates.filter((trial) => !answers.answerTo({ ...trial, owner: method.owner }));
}

/** A call at which the solution throws, though the method has no `throw`. That is more likely a slip than a choice. */
async function throwsByAccident(
  traced: Solution,
  project: Project,
  method: AddedMethod,
  answers: Answers,
): Promise<string | undefined> {
  const { owner, name } = method;
  const [declared, type] = [declarationIn(traced.build, method), classNamed(traced.build, owner)];
  if (!declared || !type) return undefined;
  const lines = (project.sources.get(type.file) ?? '').split('\n').slice(declared.line, declared.lastLine + 1);
  if (tokensOf(lines.join('\n')).includes('throw')) return undefined;
  const questions = keptOut(method, answers).map((trial) => ({ ...trial, owner }));
  const thrownAt = questions[(await askSolution(traced, name, questions)).answers.indexOf(null)];
  return thrownAt && callPhrase({ ...thrownAt, kind: 'world', name });
}

/** A line that throws counts as reached if it keeps a case out. */
async function linesNotReached(
  traced: Solution,
  project: Project,
  method: AddedMethod,
  answers: Answers,
): Promise<string[]> {
  const { owner, name } = method;
  const [declared, type, edition] = [
    declarationIn(traced.build, method),
    classNamed(traced.build, owner),
    answers.cases[0]?.scene.edition,
  ];
  if (!declared || !type || !edition) return [];
  const { seen } = await inNewWorld({ subject: traced, edition }, (world) => {
    world.noteLines();
    for (const { scene, args } of [...answers.cases, ...keptOut(method, answers)]) {
      world.arrange(scene);
      world.tryCall({ owner, name, args });
    }
    return world.linesReached();
  });
  const reached = seen()?.map((place) => place.replace(/\$.*:/, ':')) ?? [];
  const isInside = (line: number): boolean => line >= declared.line && line <= declared.lastLine;
  const lines = statementLines(project.sources.get(type.file) ?? '').filter(isInside);
  const missed = lines.filter((line) => !reached.includes(`${type.qualified}:${line}`));
  // Code that the tracer cannot follow reaches no line at all.
  return missed.length === lines.length ? [] : missed.map((line) => lineName({ file: type.file, line }));
}

/** `traced` is the solution in a traced build. */
export async function warningsAbout(
  traced: Solution,
  project: Project,
  method: AddedMethod,
  answers: Answers,
): Promise<string[]> {
  const distinct = new Set(
    answers.cases.map((trial) => JSON.stringify(answers.answerTo({ ...trial, owner: method.owner }))),
  );
  const missed = await linesNotReached(traced, project, method, answers);
  const accident = await throwsByAccident(traced, project, method, answers);
  return [
    ...(accident
      ? [
          t(
            '{0} throws an exception in the solution, though {1} has no throw. Such cases are not tried.',
            accident,
            fullName(method),
          ),
        ]
      : []),
    ...(distinct.size > 1
      ? []
      : [t('{0} gives the same answer to every case, so a student need not look at the board.', fullName(method))]),
    ...(missed.length > 0
      ? [
          t(
            'No case reaches these lines of {0}, so what they do is not checked: {1}.',
            fullName(method),
            listOf(missed),
          ),
        ]
      : []),
  ];
}
