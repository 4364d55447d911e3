import type { Runner } from './java/runner';
import type { Step } from './java/steps';
import type { Lab, Subject } from './labDefinition';

/** Fuel for one run. It is some seconds' worth, where a whole lab usually burns less than a tenth of it. */
const RUN_FUEL = 3_000_000_000;

/** The student's classes with the engine standing in for `replaced`. `called` collects the methods that are entered. */
export function subjectOf(
  lab: Lab,
  runner: Runner,
  replaced: ReadonlySet<string>,
  unwritten: ReadonlySet<string> = new Set(),
  called = new Set<string>(),
): Subject {
  const indices = lab.methods.flatMap((method, index) => (replaced.has(method.id) ? index : []));
  const mask = indices.reduce((bits, index) => bits | (1 << index), 0);
  return {
    isReplaced: (id) => replaced.has(id),
    isStarted: (id) => !unwritten.has(id),
    async run(steps, { answer, seed = 0 } = {}) {
      const setUp: Step[] = [
        ['fresh', mask, seed, RUN_FUEL],
        ...lab.methods.flatMap((method, index) => (indices.includes(index) ? lab.prepareStandIn(method, index) : [])),
      ];
      const run = await runner.run([...setUp, ...steps], (question) => {
        const asked = question[0] === 'method' ? lab.methods[Number(question[1])] : undefined;
        return asked ? lab.standIn(asked, question.slice(2)) : (answer?.(question) ?? [['answer', '']]);
      });
      lab.methods.forEach((method, index) => (run.called >> index) & 1 && called.add(method.id));
      return { ...run, results: run.results.slice(setUp.length) };
    },
  };
}
