import { fullName, spellingsOf, type Part } from '../assignment';
import { labOf } from './allLabs';
import { blame } from './blame';
import {
  classNamed,
  declarationOf,
  doesNotCompile,
  outcomeOfUndeclared,
  outcomeOfUnwritten,
  placeOf,
} from './declarations';
import { ownErrors, type Build } from './java/build';
import type { RunningProject } from './java/runningProject';
import { outcomeOfCrash, type Lab, type LabMethod, type Subject, type Together } from './labDefinition';
import type { Project } from './projects/project';
import type { MethodResult, Note, Outcome, Report } from './result';
import { requireSameEdition } from './sameEdition';
import type { Ending, PathOutside, StandIn } from './studentCode';
import { mayStandInFor, subjectOf } from './subject';
import type { Trouble } from './trouble';

export interface AssessOptions {
  /** Both if undefined. */
  readonly part?: Part | undefined;
  readonly onProgress?: (done: number) => void;
}

const KEPT_PRINTED = 2000;

/** Checks each method of a compiled project. */
export async function assess(
  project: Project,
  build: Build,
  running: RunningProject,
  options: AssessOptions,
): Promise<Report> {
  const lab = labOf(project.assignment);
  const byId = new Map(lab.methods.map((method) => [method.id, method]));
  const wanted = lab.methods.filter(({ part }) => part === (options.part ?? part));
  const unwritten = new Set(lab.methods.flatMap((method) => (outcomeOfUnwritten(lab, build, method) ? method.id : [])));

  await requireSameEdition(project, build, running);
  let pathOutside: PathOutside | undefined;

  const outcomes = await blame<Outcome & { standIns: string[] }>({
    methods: [...byId.keys()],
    wanted: new Set(wanted.map(({ id }) => id)),
    unwritten,
    async attempt(id, replaced) {
      const method = byId.get(id);
      if (!method) throw new Error(id);
      const called = new Set<string>();
      const byEngine = mayStandInFor(lab, id);
      const unanswered = new Set<string>();
      let refusal: Trouble | undefined;
      let hasLeftItsFolder = false;
      const onEnding = (ending: Ending): void => {
        if (ending.trouble?.kind === 'refused') refusal ??= ending.trouble;
        pathOutside ??= ending.pathOutside;
        hasLeftItsFolder ||= ending.pathOutside !== undefined && ending.trouble?.kind === 'threw';
      };
      const standIn = notingUnanswered(lab.standIn, unanswered);
      const subject = subjectOf(lab, running, { replaced, byEngine, standIn, unwritten, called, onEnding });
      const tried = withOurLimits(await tryMethod(lab, build, method, subject), refusal, hasLeftItsFolder);
      const outcome = withUnanswered(
        tried,
        lab.methods.filter((other) => unanswered.has(other.id)),
      );
      options.onProgress?.((lab.methods.indexOf(method) + 1) / lab.methods.length);
      const skipped = lab.methods.filter(
        (other) => called.has(other.id) && replaced.has(other.id) && !byEngine.has(other.id),
      );
      const verdict = { ...withSkipped(outcome, build, method, skipped), standIns: [...replaced] };
      const isRight = outcome.status === 'notChecked' ? undefined : outcome.status === 'passed';
      return { verdict, isRight, wasRefused: isRefused(outcome), called };
    },
  });

  const faulty = new Set([
    ...unwritten,
    ...[...outcomes].flatMap(([id, outcome]) => (outcome.status === 'failed' || isRefused(outcome) ? id : [])),
  ]);
  const passed = lab.methods.filter(({ id }) => outcomes.get(id)?.status === 'passed');
  const together = await tryTogether(lab, build, running, passed, faulty);
  if (together) outcomes.set(together.id, { ...together.outcome, standIns: [...faulty] });

  const results = wanted.map((method): MethodResult => {
    const name = fullName(method);
    const outcome = outcomes.get(method.id) ?? outcomeOfUnwritten(lab, build, method) ?? { status: 'notChecked' };
    const printed = outcome.printed ? outcome.printed.slice(0, KEPT_PRINTED) : undefined;
    const { part, bonus, points: worth } = method;
    return { name, part, bonus, worth, declared: placeOf(lab, build, method), standIns: [], ...outcome, printed };
  });
  const notes: Note[] = [
    ...build.spare.filter((file) => project.isBesideMarker(file)).map((file) => ({ kind: 'spareFile', file }) as const),
    ...(build.hasStaleApi ? [{ kind: 'staleApi' } as const] : []),
    ...(pathOutside ? [{ kind: 'pathOutside', ...pathOutside } as const] : []),
    ...project.hugeFiles.map((file) => ({ kind: 'hugeFile', file }) as const),
    ...(await lab.notes(
      build,
      project,
      subjectOf(lab, running, { replaced: faulty, byEngine: new Set(lab.setUpMethods), unwritten }),
    )),
  ];
  return { lab: project.lab, assignment: project.assignment, results, notes, compileErrors: ownErrors(build) };
}

/** Undefined also where a faulty method's own body had to run, since that may be what went wrong. */
async function tryTogether(
  lab: Lab,
  build: Build,
  running: RunningProject,
  passed: readonly LabMethod[],
  faulty: ReadonlySet<string>,
): Promise<Together | undefined> {
  const unanswered = new Set<string>();
  const standIn = notingUnanswered(lab.standIn, unanswered);
  const subject = subjectOf(lab, running, { replaced: faulty, byEngine: faulty, standIn });
  const spellings = new Map(passed.map((method) => [method.id, declarationOf(build, method)?.name ?? method.name]));
  const together = await lab.checkTogether?.(subject, spellings);
  return unanswered.size === 0 ? together : undefined;
}

const notingUnanswered =
  (standIn: StandIn | undefined, unanswered: Set<string>): StandIn =>
  async (call) => {
    const work = await standIn?.(call);
    if (!work) unanswered.add(call.id);
    return work;
  };

/** Where nothing could stand in for a faulty method, a failure may be that method's. */
const withUnanswered = (outcome: Outcome, unanswered: readonly LabMethod[]): Outcome =>
  outcome.status === 'failed' && unanswered.length > 0
    ? { status: 'notChecked', finding: { kind: 'unknownCall', methods: unanswered.map(fullName) } }
    : outcome;

const isRefused = ({ finding }: Outcome): boolean => finding?.kind === 'trouble' && finding.trouble.kind === 'refused';

function withOurLimits(outcome: Outcome, refusal: Trouble | undefined, hasLeftItsFolder: boolean): Outcome {
  // Nobody can tell what the method would have done after a refused call, whatever the check made of the rest.
  if (refusal && !isRefused(outcome) && outcome.status !== 'notStarted') return outcomeOfCrash(undefined, refusal);
  // On the student's computer, that path may lead to a file that we do not have.
  const mayBeOurs = hasLeftItsFolder && outcome.finding?.kind === 'trouble' && outcome.status === 'failed';
  return mayBeOurs ? { ...outcome, status: 'notChecked', cause: undefined } : outcome;
}

async function tryMethod(lab: Lab, build: Build, method: LabMethod, subject: Subject): Promise<Outcome> {
  const declaration = declarationOf(build, method);
  // A method that is not declared may still be inherited, so it gets its chance.
  const outcome = await method.check(subject, declaration?.name ?? method.name);
  const trouble = outcome.finding?.kind === 'trouble' ? outcome.finding.trouble : undefined;
  if (outcome.status === 'passed') return outcome;
  if (!declaration) return outcomeOfUndeclared(lab, build, method);

  const [firstError] = build.errors;
  const hit = trouble?.kind === 'broken' ? build.errors[Number(trouble.detail)] : undefined;
  if (firstError && (hit ?? (trouble?.kind === 'missing' && build.dropped.length > 0)))
    return doesNotCompile(hit && !hit.isFollowUp ? hit : firstError);
  if (outcome.status !== 'failed') return outcome;
  const owner = classNamed(build, method.owner);
  const cause = owner && lab.causeWithSource ? lab.causeWithSource(owner, declaration, outcome.cause) : outcome.cause;
  // Of several methods that call each other without end, this one's own call is the one to look at.
  const ownCall = trouble?.recursion?.find((call) => call.method === declaration.name && call.file === owner?.file);
  return { ...outcome, cause, where: ownCall ? { file: ownCall.file, line: ownCall.line } : outcome.where };
}

/** What was seen with a call left out says nothing about a misconception. The constructor's calls are not the method's. */
function withSkipped(outcome: Outcome, build: Build, method: LabMethod, skipped: readonly LabMethod[]): Outcome {
  if (outcome.status !== 'failed' || !outcome.input) return outcome;
  const { line = 0, lastLine = 0 } = declarationOf(build, method) ?? {};
  const calls = classNamed(build, method.owner)?.calls.filter((call) => call.line >= line && call.line <= lastLine);
  const restsOn = skipped.filter((other) => calls?.some(({ name }) => spellingsOf(other).includes(name))).map(fullName);
  return restsOn.length > 0 ? { ...outcome, cause: undefined, restsOn } : outcome;
}
