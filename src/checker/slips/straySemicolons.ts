/** A semicolon straight after an if or a loop compiles. It is named if the method passes without it. */
import { classNamed } from '../declarations';
import type { Build, EmptyBody } from '../java/build';
import { edited } from '../javaText';
import type { Project } from '../projects/project';
import type { MethodResult, Report } from '../result';
import { remove } from './slip';

/** Those of the method itself, and of the student's own helpers that it calls. */
function emptyBodiesOf({ name, declared }: MethodResult, build: Build, { results }: Report): EmptyBody[] {
  const owner = classNamed(build, name.split('.')[0] ?? '');
  const own = owner?.methods.find(({ line }) => line === declared?.line);
  if (!owner || !own) return [];
  const called = owner.calls.filter(({ line }) => line >= own.line && line <= own.lastLine).map((call) => call.name);
  const isMarked = (line: number): boolean =>
    results.some((result) => result.declared?.file === owner.file && result.declared.line === line);
  const helpers = owner.methods.filter((other) => called.includes(other.name) && !isMarked(other.line));
  return [own, ...helpers].flatMap(({ emptyBodies }) => emptyBodies);
}

/** `check` makes another report. It is called once at most. */
export async function withStraySemicolons(
  project: Project,
  build: Build,
  report: Report,
  check: (project: Project) => Promise<Report>,
): Promise<Report> {
  const suspectsOf = (result: MethodResult): EmptyBody[] => {
    const hasRun = result.status === 'failed' && result.finding?.kind !== 'compile';
    const all = hasRun ? emptyBodiesOf(result, build, report) : [];
    return all.some(({ isSurelyStray }) => isSurelyStray) ? all.filter(({ isSurelyStray }) => isSurelyStray) : all;
  };
  const suspects = [...new Set(report.results.flatMap(suspectsOf))];
  if (suspects.length === 0) return report;

  const withoutThem = ([file, text]: [string, string]): [string, string] => {
    const own = suspects.filter((suspect) => suspect.file === file);
    return [
      file,
      edited(
        text,
        own.map(({ position }) => remove({ from: position, to: position + 1 })),
      ),
    ];
  };
  const mended = await check({ ...project, sources: new Map([...project.sources].map(withoutThem)) });
  const results = report.results.map((result): MethodResult => {
    const strays = suspectsOf(result);
    const without = mended.results.find(({ name }) => name === result.name);
    const [first] = strays;
    if (!first || !without) return result;
    if (without.status === 'passed')
      return {
        ...result,
        cause: 'stray-semicolon',
        straySemicolons: strays,
        where: { file: first.file, line: first.line },
      };
    // The method has a second fault. The semicolon is one all the same, if it cannot have been meant.
    return first.isSurelyStray && without.finding?.kind !== 'compile' ? { ...result, straySemicolons: strays } : result;
  });
  return { ...report, results };
}
