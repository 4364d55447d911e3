import type { Checker, CheckOptions } from '../checker';
import { withMainsOutside } from '../console/otherMains';
import { isTemporary, lostItsJava } from '../javaFailed';
import { marksOf, type Points } from '../points';
import { PASSED, type Report } from '../result';
import { inFolder, isBelow, type StudentFile } from './files';
import type { FoundLab } from './findLabs';
import { readProject, type Project } from './project';
import { isSource, isSourceOrText } from './sources';

export interface Best {
  readonly project: Project;
  readonly report: Report;
  /** The folders of the projects that were passed over. */
  readonly others: readonly string[];
  /** Those of them that could not be checked well enough to know that they are no better. */
  readonly rivals: readonly string[];
  /** Whether a failure of ours or of the machine got in the way of any of the checks. */
  readonly wasDisturbed: boolean;
}

interface AllHandedIn {
  readonly files: readonly StudentFile[];
  readonly labs: readonly FoundLab[];
}

/** More projects of one lab than this in one submission are named, but not checked. */
export const MOST_PROJECTS = 12;

const count = ({ results }: Report, ...statuses: string[]): number =>
  results.filter(({ status }) => statuses.includes(status)).length;

/** Those that neither this project nor another lab has read, such as a file beside its folder. */
function sourcesOutside(project: Project, { files, labs }: AllHandedIn): StudentFile[] {
  const read = new Set([...project.sources.keys()].map((path) => inFolder(project.root, path)));
  const isOfAnotherLab = (path: string): boolean =>
    isSource(path) && labs.some(({ folder }) => folder !== project.folder && isBelow(folder, path));
  return files.filter(({ path }) => isSourceOrText(path) && !read.has(path) && !isOfAnotherLab(path));
}

/**
 * Checks the projects of one lab and keeps the best: by points, then by how much could still earn some, then by how
 * much was begun. If none can be checked, it throws the first one's reason, or else one that may pass.
 */
export async function checkBest(
  checker: Checker,
  candidates: readonly FoundLab[],
  all: AllHandedIn,
  { points, ...options }: CheckOptions & { readonly points: Points },
): Promise<Best> {
  const rank = (report: Report): number[] => [
    marksOf(report.results, points).points,
    count(report, 'notChecked'),
    count(report, 'failed'),
  ];
  const isBetter = (a: Report, b: Report): boolean =>
    (rank(a)
      .map((value, at) => value - (rank(b)[at] ?? 0))
      .find(Boolean) ?? 0) > 0;
  const seen = new Set<string>();
  let best: Pick<Best, 'project' | 'report'> | undefined;
  let refusal: unknown;
  let wasDisturbed = false;
  /** The most that each project could be worth. */
  const ceilings = new Map(candidates.map(({ folder }) => [folder, Infinity]));
  for (const found of candidates.slice(0, MOST_PROJECTS)) {
    if (best && count(best.report, 'passed') === best.report.results.length) break;
    try {
      const project = await readProject(found, all.files, all.labs);
      const contents = JSON.stringify([project.assignment, ...project.sources, project.files.map(({ path }) => path)]);
      if (seen.has(contents)) {
        ceilings.delete(found.folder);
        continue;
      }
      seen.add(contents);
      const report = await withMainsOutside(await checker.check(project, options), sourcesOutside(project, all));
      wasDisturbed ||= lostItsJava(report);
      const hoped = report.results.map((result) =>
        result.status === 'notChecked' ? { ...result, ...PASSED } : result,
      );
      ceilings.set(found.folder, marksOf(hoped, points).points);
      if (!best || isBetter(report, best.report)) best = { project, report };
    } catch (error) {
      options.signal?.throwIfAborted();
      wasDisturbed ||= isTemporary(error);
      if (refusal === undefined || isTemporary(error)) refusal = error;
    }
  }
  if (!best) throw refusal;
  const { project, report } = best;
  const others = candidates.map(({ folder }) => folder).filter((other) => other !== project.folder);
  const isFlawless = report.results.every(({ status, bonus }) => bonus || status === 'passed');
  const earned = marksOf(report.results, points).points;
  return {
    project,
    report,
    others,
    wasDisturbed,
    rivals: others.filter((other) => !isFlawless && (ceilings.get(other) ?? 0) > earned),
  };
}
