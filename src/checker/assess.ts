import { fullName, type Part } from '../assignment';
import { labOf } from './allLabs';
import { blame } from './blame';
import { declarationOf, doesNotCompile, outcomeOfUndeclared, outcomeOfUnwritten, placeOf } from './declarations';
import { ownErrors, type Build } from './java/build';
import type { Runner } from './java/runner';
import type { Lab, LabMethod, Subject } from './labDefinition';
import type { Project } from './projects/project';
import type { MethodResult, Note, Outcome, Report } from './result';
import { subjectOf } from './subject';

export interface AssessOptions {
  /** Both if undefined. */
  readonly part?: Part | undefined;
  readonly onProgress?: (done: number) => void;
}

const KEPT_PRINTED = 2000;

/** Checks each method of a compiled project. */
export async function assess(project: Project, build: Build, runner: Runner, options: AssessOptions): Promise<Report> {
  const lab = labOf(project.assignment);
  const byName = new Map(lab.methods.map((method) => [method.id, method]));
  const namesWhere = (test: (method: LabMethod) => unknown): Set<string> =>
    new Set(lab.methods.filter(test).map(({ id }) => id));
  const wanted = lab.methods.filter(({ part }) => part === (options.part ?? part));
  const unwritten = namesWhere((method) => outcomeOfUnwritten(lab, build, method));

  const outcomes = await blame<Outcome & { standIns: string[] }>({
    methods: [...byName.keys()],
    wanted: new Set(wanted.map(({ id }) => id)),
    unwritten,
    stateful: namesWhere((method) => {
      const declaration = declarationOf(build, method);
      return declaration?.returns === 'void' && !declaration.isStatic;
    }),
    async attempt(name, replaced) {
      const [method, called] = [byName.get(name), new Set<string>()];
      if (!method) throw new Error(name);
      const outcome = await tryMethod(lab, build, method, subjectOf(lab, runner, replaced, unwritten, called));
      options.onProgress?.((lab.methods.indexOf(method) + 1) / lab.methods.length);
      const isRight = outcome.status === 'notChecked' ? undefined : outcome.status === 'passed';
      return { verdict: { ...outcome, standIns: [...replaced] }, isRight, called };
    },
  });

  const results = wanted.map((method): MethodResult => {
    const name = fullName(method);
    const outcome = outcomes.get(method.id) ?? outcomeOfUnwritten(lab, build, method) ?? { status: 'notChecked' };
    const printed = outcome.printed ? outcome.printed.slice(0, KEPT_PRINTED) : undefined;
    const { part, bonus = false } = method;
    return { name, part, bonus, declared: placeOf(lab, build, method), standIns: [], ...outcome, printed };
  });
  const faulty = new Set([
    ...unwritten,
    ...[...outcomes].flatMap(([id, { status }]) => (status === 'failed' ? id : [])),
  ]);
  const notes: Note[] = [
    ...build.spare.filter((file) => project.isBesideMarker(file)).map((file) => ({ kind: 'spareFile', file }) as const),
    ...project.hugeFiles.map((file) => ({ kind: 'hugeFile', file }) as const),
    ...(await lab.notes(build, project, subjectOf(lab, runner, faulty, unwritten))),
  ];
  return { lab: project.lab, assignment: project.assignment, results, notes, compileErrors: ownErrors(build) };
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
  return { ...outcome, cause: lab.causeInSource?.(build, method.owner, declaration) ?? outcome.cause };
}
