import { t } from '../l10n';
import { fullName, type Bench, type Failure, type LabMethod } from './lab';
import type { Machine, Step } from './machine';
import type { Project } from './project';

export interface MethodResult {
  readonly method: LabMethod;
  readonly failure: Failure | null;
}

/**
 * Checks each method of a compiled project. The engine stands in for those that have failed, so that a fault is
 * charged to the method that has it and not to its callers.
 */
export async function grade(
  project: Project,
  machine: Machine,
  onProgress?: (done: number) => void,
): Promise<MethodResult[]> {
  const { methods } = project.lab;
  const failures = new Map<LabMethod, Failure>();
  const suspicion = new Map<LabMethod, number>();
  const maskOf = (test: (method: LabMethod) => boolean): number =>
    methods.reduce((mask, method, index) => (test(method) ? mask | (1 << index) : mask), 0);
  const failedMask = (): number => maskOf((method) => failures.has(method));
  const maySetFields = maskOf((method) => {
    const declaration = project.declarationOf(method);
    return declaration?.returns === 'void' && !declaration.isStatic;
  });

  async function attempt(method: LabMethod): Promise<void> {
    const self = 1 << methods.indexOf(method);
    const replaced = failedMask() & ~self;
    const { failure, called } = await checkOne(project, machine, method, replaced);
    // A stand-in cannot set the student's own fields, on which a caller may rightly rely.
    const missed = failure ? called & replaced & maySetFields : 0;
    const isExcused = missed !== 0 && !(await checkOne(project, machine, method, replaced & ~missed)).failure;
    if (failure && !isExcused) failures.set(method, failure);
    else failures.delete(method);
    suspicion.set(method, called & ~replaced & ~self);
  }

  for (const [index, method] of methods.entries()) {
    await attempt(method);
    onProgress?.((index + 1) / methods.length);
  }
  // A method may also call one that comes later in the list, and has only now turned out to be at fault.
  for (const method of methods)
    if (failures.has(method) && (suspicion.get(method) ?? 0) & failedMask()) await attempt(method);
  return methods.map((method) => ({ method, failure: failures.get(method) ?? null }));
}

async function checkOne(
  project: Project,
  machine: Machine,
  method: LabMethod,
  replaced: number,
): Promise<{ failure: Failure | null; called: number }> {
  const { lab } = project;
  const isReplaced = (index: number): boolean => ((replaced >> index) & 1) === 1;
  let called = 0;
  const bench: Bench = {
    isReplaced: (name) => isReplaced(lab.methods.findIndex((other) => fullName(other) === name)),
    async run(steps, answer) {
      const setUp: Step[] = [
        ['fresh', replaced, lab.methods.map(({ name }) => name).join(' ')],
        ...lab.methods.flatMap((other, index) => (isReplaced(index) ? lab.prepareStandIn(other, index) : [])),
      ];
      const run = await machine.run([...setUp, ...steps], (question) => {
        const asked = question[0] === 'method' ? lab.methods[Number(question[1])] : undefined;
        return asked ? lab.standIn(asked, question.slice(2)) : (answer?.(question) ?? [['answer', '']]);
      });
      called |= run.called;
      return { ...run, results: run.results.slice(setUp.length) };
    },
  };

  if (!project.sources.has(`${method.owner}.java`)) {
    return { failure: { message: t('There is no {0}.java in this folder.', method.owner) }, called };
  }
  const declaration = project.declarationOf(method);
  // A method that is not declared may still be inherited, so it gets its chance.
  const failure = await method.check(bench, declaration?.name ?? method.name);
  return { failure: failure && !declaration ? missing(project, method) : failure, called };
}

function missing(project: Project, method: LabMethod): Failure {
  const near = project.nearMiss(method);
  const message = t('{0} has no method {1}.', method.owner, `${method.name}(${method.parameters > 0 ? '…' : ''})`);
  if (!near) return { message };
  const advice =
    near.name === method.name
      ? t('The one that it has takes {0} parameters instead of {1}.', near.parameters.length, method.parameters)
      : t('It has {0}; is that misspelt?', near.name);
  return { message: `${message} ${advice}`, where: { file: `${method.owner}.java`, line: near.line } };
}
