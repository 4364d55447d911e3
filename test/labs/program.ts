import { labOf } from '../../src/checker/allLabs';
import { subjectOf } from '../../src/checker/subject';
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

/** Gives `work` a way to run each of those programs with a seed. It gives what was printed, or else the trouble. */
export async function withPrograms(checker, files, work) {
  const project = files instanceof Map ? await projectOf(files) : files;
  const build = await checker.build(project, 'guarded');
  if (build.errors.length > 0) throw new Error(JSON.stringify(build.errors));
  const running = checker.run(project);
  running.load(build, await project.readHandedIn());
  const subject = subjectOf(labOf(project.assignment), running, { replaced: new Set(), byEngine: new Set() });
  const play = (index, seed = 0) => subject.play({ owner: `Try${index}`, seed, nextLine: () => 'typed' });
  async function run(index, seed = 0) {
    const { printed, trouble } = await play(index, seed);
    return trouble ? `${trouble.kind} ${trouble.detail}`.trim() : printed.trim();
  }
  return work(run, play).finally(() => running.close());
}

/** A game for a person, until it ends. */
export async function played(checker, files, owner, lines = []) {
  const project = await projectOf(files);
  const game = await checker.launch(project, await checker.build(project, 'plain'), owner);
  const seen = { printed: '', sightings: [] };
  game.listen(
    (text) => (seen.printed += text),
    (sighting) => seen.sightings.push(sighting),
  );
  for (const line of lines) game.type(line);
  await game.ended;
  return { ...seen, exitCode: game.exitCode };
}
