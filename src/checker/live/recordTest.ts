/** Records a test's call as the check made it, so that no file of the project is touched. */
import { fullName, GREENFOOT_HANDOUT } from '../../assignment';
import { labOf } from '../allLabs';
import type { Checker } from '../checker';
import { declarationOf } from '../declarations';
import type { Build } from '../java/build';
import type { Project } from '../projects/project';
import type { Input, MethodResult } from '../result';
import { filesForChecks, mayStandInFor, subjectOf } from '../subject';
import { recordingOf, type Recording } from './recording';
import { noWorld } from './worldState';

export interface RecordedTest {
  readonly input: Input;
  readonly recording?: Recording;
  /** Null unless the method gives a value. */
  readonly returned: string | null;
}

/** What a check has found out about a method, as far as it decides how its call is made again. */
export type Test = Pick<MethodResult, 'name' | 'input' | 'standIns' | 'cause'>;

/** `build` has to be a traced one. */
export async function recordTest(
  checker: Checker,
  project: Project,
  build: Build,
  result: Test,
): Promise<RecordedTest> {
  const lab = labOf(project.assignment);
  const method = lab.methods.find((candidate) => fullName(candidate) === result.name);
  const input = result.input ?? (method && lab.exampleInput(method, declarationOf(build, method)?.name ?? method.name));
  if (!input) throw new Error(result.name);
  const running = checker.run(project);
  try {
    running.load(build, await filesForChecks(project));
    const subject = subjectOf(lab, running, {
      replaced: new Set(result.standIns),
      byEngine: method ? mayStandInFor(lab, method.id) : new Set(),
    });
    const run = await lab.record(input, subject, result.cause);
    const { assignment } = project;
    const edition = assignment.lab === 'greenfoot' ? assignment : GREENFOOT_HANDOUT;
    const hasWorld = assignment === edition && running.isRunning;
    const listed = hasWorld ? await running.inSameWorld({ edition, script: (world) => world.list() }) : undefined;
    return {
      input,
      returned: run.returned ?? null,
      recording: recordingOf(run, build, listed?.seen() ?? noWorld(edition)),
    };
  } finally {
    await running.close();
  }
}
