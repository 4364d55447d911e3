/** What makes a teacher's own method a weak question, though it can be checked. */
import { fullName, type AddedMethod, type GreenfootAssignment } from '../../assignment';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { classNamed } from '../declarations';
import type { Answers, Question } from '../greenfoot/newMethods/answers';
import { candidatesFor } from '../greenfoot/newMethods/cases';
import { askSolution, declarationIn } from '../greenfoot/newMethods/solutionAnswers';
import type { Trial } from '../greenfoot/methodRecord';
import { inNewWorld } from '../greenfoot/trials';
import type { ClassOutline, MethodOutline } from '../java/build';
import { statementLines, tokensOf } from '../javaText';
import type { Solution } from '../labDefinition';
import type { Project } from '../projects/project';
import { callPhrase } from '../render/calls';
import { lineName } from '../render/sentences';

/** A method as the solution has it written. */
interface Written {
  readonly traced: Solution;
  readonly method: AddedMethod;
  readonly declared: MethodOutline;
  readonly type: ClassOutline;
  /** The text of its class's file. */
  readonly source: string;
}

/** A call at which the solution throws, though the method has no `throw`. That is more likely a slip than a choice. */
async function throwsByAccident(
  { traced, method, declared, source }: Written,
  keptOut: readonly Question[],
): Promise<string | undefined> {
  const lines = source.split('\n').slice(declared.line, declared.lastLine + 1);
  if (tokensOf(lines.join('\n')).includes('throw')) return undefined;
  const thrownAt = keptOut[(await askSolution(traced, method.name, keptOut)).answers.indexOf(null)];
  return thrownAt && callPhrase({ ...thrownAt, kind: 'world', name: method.name });
}

async function linesNotReached(
  { traced, method: { owner, name }, declared, type, source }: Written,
  edition: GreenfootAssignment,
  trials: readonly Trial[],
): Promise<string[]> {
  const { seen } = await inNewWorld({ subject: traced, edition }, (world) => {
    world.noteLines();
    for (const { scene, args } of trials) {
      world.arrange(scene);
      world.tryCall({ owner, name, args });
    }
    return world.linesReached();
  });
  const reached = seen()?.map((place) => place.replace(/\$.*:/, ':')) ?? [];
  const isInside = (line: number): boolean => line >= declared.line && line <= declared.lastLine;
  const lines = statementLines(source).filter(isInside);
  const missed = lines.filter((line) => !reached.includes(`${type.qualified}:${line}`));
  // Code that the tracer cannot follow reaches no line at all.
  return missed.length === lines.length ? [] : missed.map((line) => lineName({ file: type.file, line }));
}

/** What running the solution shows about its lines. */
async function weakLines(
  traced: Solution,
  project: Project,
  method: AddedMethod,
  answers: Answers,
): Promise<{ missed: string[]; accident?: string | undefined }> {
  const [declared, type] = [declarationIn(traced.build, method), classNamed(traced.build, method.owner)];
  const edition = answers.cases[0]?.scene.edition;
  if (!declared || !type || !edition) return { missed: [] };
  const written = { traced, method, declared, type, source: project.sources.get(type.file) ?? '' };
  const keptOut = candidatesFor(edition, method, 'seen')
    .flat()
    .map((trial) => ({ ...trial, owner: method.owner }))
    .filter((question) => !answers.answerTo(question));
  return {
    // A line that throws counts as reached if it keeps a case out.
    missed: await linesNotReached(written, edition, [...answers.cases, ...keptOut]),
    accident: await throwsByAccident(written, keptOut),
  };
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
  const { missed, accident } = await weakLines(traced, project, method, answers);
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
