import { CannotCheck, foundationsOf, methodOf } from '../assignment';
import { t } from '../l10n';
import { labOf } from './allLabs';
import type { Build } from './java/build';
import type { Runner } from './java/runner';
import type { Step } from './java/steps';
import type { Lab, Subject } from './labDefinition';
import type { Project } from './projects/project';

/** Fuel for one run. It is some seconds' worth, where a whole lab usually burns less than a tenth of it. */
const RUN_FUEL = 3_000_000_000;

/** All by the methods' ids. */
export interface Replacements {
  /** The methods whose own bodies do not run. */
  readonly replaced: ReadonlySet<string>;
  /** Those of them whose work the engine does. A call of any other does nothing. */
  readonly byEngine: ReadonlySet<string>;
  readonly unwritten?: ReadonlySet<string>;
  /** Collects the methods that are entered. */
  readonly called?: Set<string>;
}

/** The engine may do the work of only those methods that the handout has this one build on. */
export function mayStandInFor({ assignment, setUpMethods = [] }: Lab, id: string): Set<string> {
  const foundations = foundationsOf(assignment, methodOf(assignment, id));
  return new Set([...setUpMethods, ...foundations.map((method) => method.id)]);
}

/** The student's classes, with some methods replaced. */
export function subjectOf(lab: Lab, runner: Runner, replacements: Replacements): Subject {
  const { replaced, byEngine, unwritten, called } = replacements;
  const bitsOf = (test: (id: string) => boolean): number =>
    lab.methods.reduce((bits, { id }, index) => (replaced.has(id) && test(id) ? bits | (1 << index) : bits), 0);
  return {
    isReplaced: (id) => replaced.has(id),
    isStarted: (id) => !unwritten?.has(id),
    withOwn: (id) =>
      subjectOf(lab, runner, { ...replacements, replaced: new Set([...replaced].filter((other) => other !== id)) }),
    asFor: (id) => subjectOf(lab, runner, { ...replacements, byEngine: mayStandInFor(lab, id), called: undefined }),
    async run(steps, { answer, seed = 0 } = {}) {
      const setUp: Step[] = [
        ['fresh', bitsOf(() => true), seed, RUN_FUEL],
        ['skip', bitsOf((id) => !byEngine.has(id))],
        ...lab.methods.flatMap((method, index) =>
          replaced.has(method.id) && byEngine.has(method.id) ? lab.prepareStandIn(method, index) : [],
        ),
      ];
      const run = await runner.run([...setUp, ...steps], (question) => {
        const asked = question[0] === 'method' ? lab.methods[Number(question[1])] : undefined;
        return asked ? lab.standIn(asked, question.slice(2)) : (answer?.(question) ?? [['answer', '']]);
      });
      lab.methods.forEach((method, index) => (run.called >> index) & 1 && called?.add(method.id));
      return { ...run, results: run.results.slice(setUp.length) };
    },
  };
}

/** Throws CannotCheck if the project, whose build the runner has loaded, is of another edition than its assignment. */
export async function requireSameEdition(project: Project, build: Build, runner: Runner): Promise<void> {
  const lab = labOf(project.assignment);
  const idle = subjectOf(lab, runner, { replaced: new Set(lab.methods.map(({ id }) => id)), byEngine: new Set() });
  const difference = await lab.differenceFrom?.(project, build, idle);
  if (difference === undefined) return;
  const advice = t('It can be checked with a mastermind.json that describes that edition.');
  throw new CannotCheck(`${t('This project is another edition of the assignment.')} ${difference} ${advice}`);
}
