/** Records a test's call as the check made it, in a folder of its own, so that no file of the project is touched. */
import { fullName, GREENFOOT_HANDOUT } from '../../assignment';
import { labOf } from '../allLabs';
import type { Checker } from '../checker';
import { declarationOf } from '../declarations';
import type { Build } from '../java/build';
import type { Project } from '../projects/project';
import type { Input, MethodResult } from '../result';
import { mayStandInFor, subjectOf } from '../subject';
import { recordingOf, type Recording } from './recording';
import { stateIn } from './worldState';

export interface RecordedTest {
  readonly input: Input;
  readonly recording?: Recording;
  /** Null unless the method gives a value. */
  readonly returned: string | null;
}

/** `build` has to be a traced one. */
export async function recordTest(
  checker: Checker,
  project: Project,
  build: Build,
  result: MethodResult,
): Promise<RecordedTest> {
  const lab = labOf(project.assignment);
  const method = lab.methods.find((candidate) => fullName(candidate) === result.name);
  if (!method) throw new Error(result.name);
  const input = result.input ?? lab.exampleInput(method, declarationOf(build, method)?.name ?? method.name);
  const runner = await checker.openRunner(project);
  try {
    runner.load(build);
    const subject = subjectOf(lab, runner, {
      replaced: new Set(result.standIns),
      byEngine: mayStandInFor(lab, method.id),
    });
    const steps = lab.stepsToRepeat(input, subject, result.cause);
    const typed = input.kind === 'game' ? input.typed.map((line) => `${line}\n`) : [];
    const run = await subject.run([...steps.slice(0, -1), ['trace'], ...steps.slice(-1)], {
      seed: input.kind === 'game' ? input.seed : 0,
      answer: () => [['answer', typed.shift() ?? '']],
    });
    const { assignment } = project;
    const edition = assignment.lab === 'greenfoot' ? assignment : GREENFOOT_HANDOUT;
    const listed =
      project.lab === 'greenfoot' && runner.isRunning ? await runner.run([['actors']], () => []) : undefined;
    // A game may end with System.exit.
    const trouble = input.kind === 'game' && run.trouble?.kind === 'exit' ? undefined : run.trouble;
    const results = trouble === run.trouble ? run.results : [{ value: '', printed: run.trouble?.printed ?? '' }];
    const returned = (input.kind === 'row' && !trouble ? results.at(-1)?.value : undefined) ?? null;
    return { input, returned, recording: recordingOf({ ...run, results, trouble }, build, stateIn(edition, listed)) };
  } finally {
    await checker.closeRunner(runner);
  }
}
