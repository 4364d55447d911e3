import { labOf } from '../../src/checker/allLabs';
import { subjectOf } from '../../src/checker/subject';
import { sharedChecker } from './sharedChecker';
import { projectOf } from './projects';
import { starter } from './solutions.mjs';

const IMPORTS = ['io', 'nio.file', 'security', 'time', 'util', 'util.concurrent', 'util.function']
  .map((name) => `import java.${name}.*;`)
  .join(' ');

/** A console project with a class for each body, named Try0, Try1 and so on, whose main is that body. */
export function programsOf(bodies, { imports = '', classes = '' } = {}) {
  const programs = bodies.map(
    (body, index) => `class Try${index} { public static void main(String[] args) throws Exception { ${body} } }`,
  );
  const source = [IMPORTS, imports, 'public class Game {}', ...programs, classes].join('\n');
  return new Map([...starter('console'), ['Game.java', source]]);
}

/** Gives `work` a way to run each of those programs with a seed, all in one new JVM. */
export async function withRunner(files, work) {
  const project = await projectOf(files);
  const build = await sharedChecker().build(project, 'guarded');
  if (build.errors.length > 0) throw new Error(JSON.stringify(build.errors));
  const runner = await sharedChecker().openRunner(project);
  runner.load(build);
  const subject = subjectOf(labOf(project.assignment), runner, { replaced: new Set(), byEngine: new Set() });
  async function run(index, seed = 0) {
    const answer = () => [['answer', 'typed\n'] as const];
    const { results, trouble } = await subject.run([['main', `Try${index}`]], { seed, answer });
    return trouble ? `${trouble.kind} ${trouble.detail}`.trim() : results[0].printed.trim();
  }
  return work(run, runner.folder).finally(() => sharedChecker().closeRunner(runner));
}
