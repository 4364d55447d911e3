import { foundationsOf, methodOf } from '../assignment';
import { labOf } from './allLabs';
import type { Replacements, RunningProject } from './java/runningProject';
import type { Lab, Subject } from './labDefinition';
import type { HandedInFiles } from './projects/handedInFiles';
import type { Project } from './projects/project';
import type { Ending } from './studentCode';

export interface SubjectOptions extends Replacements {
  readonly unwritten?: ReadonlySet<string>;
  /** Collects the ids of the methods that are entered. */
  readonly called?: Set<string> | undefined;
  readonly onEnding?: (ending: Ending) => void;
}

/** The engine may do the work of only those methods that the handout has this one build on. */
export function mayStandInFor(lab: Lab, id: string): Set<string> {
  const method = methodOf(lab.assignment, id);
  const foundations = foundationsOf(lab.assignment, method).map((other) => other.id);
  return new Set([...(lab.setUpMethods ?? []), ...foundations, ...(lab.mayAlsoBuildOn?.(method) ?? [])]);
}

/** The student's classes, with some methods replaced. */
export function subjectOf(lab: Lab, running: RunningProject, options: SubjectOptions): Subject {
  const { replaced, unwritten, called, onEnding } = options;
  return {
    ...running.codeWith({ standIn: lab.standIn, ...options }, (ending) => {
      for (const id of ending.called) called?.add(id);
      onEnding?.(ending);
    }),
    isReplaced: (id) => replaced.has(id),
    isStarted: (id) => !unwritten?.has(id),
    withOwn: (id) =>
      subjectOf(lab, running, { ...options, replaced: new Set([...replaced].filter((other) => other !== id)) }),
    withStandInsOf: (id) =>
      subjectOf(lab, running, { ...options, byEngine: mayStandInFor(lab, id), called: undefined }),
  };
}

/** Without those that the checks write themselves, so that a game that the student has saved changes no result. */
export async function filesForChecks(project: Project): Promise<HandedInFiles> {
  const { filesOfChecks = [] } = labOf(project.assignment);
  return new Map([...(await project.readHandedIn())].filter(([path]) => !filesOfChecks.includes(path.toLowerCase())));
}
