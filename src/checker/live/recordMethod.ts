/** Finds a call that runs any one method of a student's, also one that no test is about. */
import { CannotCheck, className, spellingsOf } from '../../assignment';
import { t } from '../../l10n';
import { labOf } from '../allLabs';
import type { Checker } from '../checker';
import { exampleInput } from '../console/consoleLab';
import { GAME } from '../console/consoleMethods';
import { mainsIn, startedFrom } from '../console/mains';
import type { Build } from '../java/build';
import type { Project } from '../projects/project';
import { recordTest, type RecordedTest, type Test } from './recordTest';
import { linesOf, type SourceMethod } from './sourceMethods';

export interface RecordedMethod extends RecordedTest {
  /** The test whose call was made. */
  readonly test: Test;
  /** The index of the method's first moment. */
  readonly firstMoment: number;
}

/** A main that is no test's is run like the game, with one guess typed. */
function runOfMain({ assignment }: Project, owner: string): Test[] {
  const game = assignment.lab === 'console' ? exampleInput(assignment, GAME, 'main') : undefined;
  return game?.kind === 'game' ? [{ name: `${owner}.main`, standIns: [], input: { ...game, owner } }] : [];
}

/** The project as it has to be built for this test, whose game may start in a class that nothing else uses. */
export function projectFor(project: Project, { input }: Test): Project {
  const isElsewhere = input?.kind === 'game' && input.owner !== className(project.assignment, 'RowOfColors');
  return isElsewhere ? startedFrom(project, input.owner) : project;
}

/** The method's own test, then the others in their order, then the project's mains. */
function testsToTry(project: Project, { owner, name }: SourceMethod, tests: readonly Test[]): Test[] {
  const assigned = labOf(project.assignment).methods.find(
    (method) => method.owner === owner && spellingsOf(method).includes(name),
  );
  const written = [...project.sources].flatMap(([file, source]) => mainsIn(file, source)).map((main) => main.owner);
  const mains = [...new Set(name === 'main' ? [owner, ...written] : written)];
  const all = [...tests, ...mains.flatMap((type) => runOfMain(project, type))];
  const own = all.find((test) => test.name === `${owner}.${assigned?.name ?? name}`);
  return own ? [own, ...all.filter((test) => test !== own)] : all;
}

/** Throws CannotCheck, with the reason, if no call reaches the method. `build` gives a traced one. */
export async function recordMethod(
  checker: Checker,
  project: Project,
  method: SourceMethod,
  tests: readonly Test[],
  build: (project: Project) => Promise<Build>,
): Promise<RecordedMethod> {
  const { owner, name, file } = method;
  const title = name === owner ? `new ${owner}` : `${owner}.${name}`;
  const lines = linesOf(method, project.sources.get(file) ?? '');
  if (!lines) throw new CannotCheck(t('{0} has no method {1}.', owner, name));
  const { provided } = labOf(project.assignment);
  if (provided.includes(owner) || provided.includes(name))
    throw new CannotCheck(t('{0} came finished with the starter, so the debugger runs it without a stop.', title));
  const builds = new Map<string, Build>();
  for (const test of testsToTry(project, method, tests)) {
    const started = projectFor(project, test);
    const key = JSON.stringify(started.assignment.classes);
    const built = builds.get(key) ?? (await build(started));
    builds.set(key, built);
    const recorded = await recordTest(checker, project, built, test);
    const firstMoment = (recorded.recording?.moments ?? []).findIndex(
      ({ frames: [top] }) => top?.file === file && top.line >= lines.first && top.line <= lines.last,
    );
    if (firstMoment >= 0) return { ...recorded, test, firstMoment };
  }
  const advice =
    project.lab === 'console'
      ? t('Call it from {0}, and press F5 again.', `${className(project.assignment, 'RowOfColors')}.main`)
      : t('Press Run, call it with Call a Method…, and then press Step Through.');
  throw new CannotCheck(`${t('None of the calls that the debugger tried reaches {0}.', title)} ${advice}`);
}
