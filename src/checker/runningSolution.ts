/** A teacher's compiled solution. Each of its runs borrows a JVM. */
import { labOf } from './allLabs';
import { declarationOf } from './declarations';
import type { Build } from './java/build';
import type { RunningProject } from './java/runningProject';
import type { Solution, Subject } from './labDefinition';
import type { Project } from './projects/project';
import type { WorldMaker } from './studentCode';
import { subjectOf, type SubjectOptions } from './subject';

export function runningSolution(project: Project, build: Build, newRun: () => RunningProject): Solution {
  const lab = labOf(project.assignment);
  const inRun = async <T>(options: SubjectOptions, work: (subject: Subject) => Promise<T>): Promise<T> => {
    const running = newRun();
    try {
      running.load(build, new Map());
      return await work(subjectOf(lab, running, options));
    } finally {
      await running.close();
    }
  };
  const asItIs: SubjectOptions = { replaced: new Set(), byEngine: new Set() };
  const worldWith = (options: SubjectOptions): WorldMaker => ({
    inWorld: (wanted) => inRun(options, (subject) => subject.inWorld(wanted)),
  });
  const failures = new Map<string, boolean>();
  return {
    ...worldWith(asItIs),
    build,
    replacing: (ids, standIn) => worldWith({ replaced: ids, byEngine: ids, standIn }),
    async fails(id) {
      const method = lab.methods.find((other) => other.id === id);
      if (method && !failures.has(id)) {
        const name = declarationOf(build, method)?.name ?? method.name;
        const { status } = await inRun(asItIs, (subject) => method.check(subject, name));
        failures.set(id, status === 'failed' || status === 'notStarted');
      }
      return failures.get(id) ?? false;
    },
  };
}
