/** Records the calls that the debugger plays when it is not started from the live world. */
import { ownErrors, type Build, type Checker, type MethodResult, type Project } from '../../checker';
import {
  projectFor,
  recordMethod,
  recordTest,
  type RecordedTest,
  type SourceMethod,
  type Test,
} from '../../checker/live';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { openLab, type LabFolder, type OpenLab } from '../labs/folders';
import { refuseNoLab } from '../labs/labArguments';
import type { LabChecks } from '../labs/labChecks';
import type { SharedChecker } from '../labs/sharedChecker';
import { Refusal } from '../refusal';
import { refuseUncompiled } from './refuseUncompiled';
import type { RecordedCall } from './stepper';

interface Services {
  readonly shared: SharedChecker;
  readonly checks: LabChecks;
}

/** The first of these tests that fails, or any method of the student's. With no names, any test will do. */
export type Wanted = { readonly tests: readonly string[] } | { readonly method: SourceMethod };

const failedFirst = (results: readonly MethodResult[]): MethodResult[] =>
  results.toSorted((a, b) => Number(b.status === 'failed') - Number(a.status === 'failed'));

function testAmong<Found extends Test>(tests: readonly Found[], names: readonly string[]): Found {
  const found = tests.find(({ name }) => names.length === 0 || names.includes(name));
  if (!found) throw new Refusal(t('{0} is not a method of this lab.', listOf(names)));
  return found;
}

/** A refusal leaves the compiler warm for the next try. */
async function withChecker<T>(shared: SharedChecker, work: (checker: Checker) => Promise<T>): Promise<T> {
  const lease = await shared.lease();
  return work(lease.checker).finally(() => lease.release());
}

/** `earlier` is for a restart, which repeats the same case even if the method passes by now. */
export async function recordToStepThrough(
  { shared, checks }: Services,
  folder: LabFolder,
  wanted: Wanted,
  earlier?: Test,
): Promise<RecordedCall & { readonly test: Test }> {
  const lab = (await openLab(folder)) ?? refuseNoLab();
  const { results, compileErrors } = await checks.reportOn(lab);
  if (compileErrors[0]) refuseUncompiled(lab, compileErrors[0]);
  const repeated = results.flatMap((result) =>
    result.name === earlier?.name ? { ...result, input: earlier.input } : [],
  );
  const tests = [...repeated, ...failedFirst(results).filter(({ name }) => name !== earlier?.name)];
  return withChecker(shared, async (checker) => {
    const build = async (project: Project): Promise<Build> => {
      const built = await checker.build(project, 'traced');
      const [error] = ownErrors(built);
      return error ? refuseUncompiled(lab, error) : built;
    };
    const recordOwnTest = async (test: Test): Promise<RecordedTest & { test: Test }> => ({
      ...(await recordTest(checker, lab.project, await build(projectFor(lab.project, test)), test)),
      test,
    });
    const made = await ('method' in wanted
      ? recordMethod(checker, lab.project, wanted.method, tests, build)
      : recordOwnTest(testAmong(tests, wanted.tests)));
    return { ...made, lab, test: { ...made.test, input: made.input } };
  });
}

/** One method's test, which may run although another method does not compile. */
export async function recordToTry(
  { shared, checks }: Services,
  lab: OpenLab,
  name: string,
): Promise<RecordedTest & { readonly result: MethodResult }> {
  const result = testAmong((await checks.reportOn(lab)).results, [name]);
  if (result.finding?.kind === 'compile') refuseUncompiled(lab, result.finding.error);
  return withChecker(shared, async (checker) => {
    const build = await checker.build(projectFor(lab.project, result), 'traced');
    return { ...(await recordTest(checker, lab.project, build, result)), result };
  });
}
