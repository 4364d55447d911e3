import { basename, join, resolve } from 'node:path';
import { styleText } from 'node:util';
import { CannotCheck, labTitle, markerClass } from '../assignment';
import {
  checkBest,
  defaultedMethods,
  editionsSought,
  findLabs,
  openPath,
  pointsSentence,
  requirePointsFor,
} from '../checker';
import { FORMATS, gradescopeRefusal, type Checked, type Paint } from '../checker/render';
import { bestOfNote } from '../marking';
import { t } from '../l10n';
import { listOf } from '../wording/names';
import { assignmentIn, partIn, pointsIn, withChecker, type SharedArguments } from './shared';

export interface CheckArguments extends SharedArguments {
  readonly format: keyof typeof FORMATS;
}

const COLORS = { passed: 'green', failed: 'red', notStarted: 'dim', notChecked: 'yellow' } as const;

const paint: Paint = (status, text) =>
  process.stdout.isTTY && process.stdout.hasColors()
    ? styleText(COLORS[status], text, { validateStream: false })
    : text;

async function checkPath(path: string, options: CheckArguments): Promise<Checked> {
  const assignment = await assignmentIn(options);
  const points = await pointsIn(options, assignment);
  // A student's own file must never decide a mark.
  const isMarking = assignment !== undefined || options.points !== undefined || options.format === 'gradescope';
  const { files, problems, remarks: mended, folder: base } = await openPath(path);
  const labs = await findLabs(files, { assignment, trustsOwnFile: !isMarking });
  const [first] = labs;
  const wanted = editionsSought(assignment).map((edition) => `${markerClass(edition)}.java`);
  if (!first)
    throw new CannotCheck(problems[0] ?? t('No lab was found in {0}; it needs {1}.', path, wanted.join(t(' or '))));
  const other = labs.find(({ lab }) => lab !== first.lab);
  if (other && (first.folder !== '' || other.folder === '')) {
    const both = [first, other].map(({ lab, folder }) => `${labTitle(lab)} (${join(base, folder)})`);
    throw new CannotCheck(t('There are two labs here; name the folder of one: {0}.', listOf(both)));
  }
  const part = partIn(options);
  if (options.points !== undefined) {
    requirePointsFor(points, options.points, first.assignment);
    if (defaultedMethods(first.assignment, points, part).length > 0)
      console.error(pointsSentence(first.assignment, points, part));
  }
  const started = performance.now();
  const candidates = labs.filter(({ lab }) => lab === first.lab);
  const { project, report, others } = await withChecker(options, (checker, signal) =>
    checkBest(checker, candidates, { files, labs }, { signal, points, part }),
  );
  const nameOf = (folder: string): string => folder || basename(resolve(base));
  const remarks = others.length > 0 ? [bestOfNote(nameOf(project.folder), others.map(nameOf))] : [];
  const seconds = (performance.now() - started) / 1000;
  const folder = resolve(base, project.folder);
  return { report, points, part, seconds, remarks: [...remarks, ...problems, ...mended], folder };
}

/** Gives the exit code. */
export async function check(path: string, options: CheckArguments): Promise<number> {
  try {
    const checked = await checkPath(path, options);
    console.log(FORMATS[options.format](checked, paint));
    return checked.report.results.every(({ status, bonus }) => bonus || status === 'passed') ? 0 : 1;
  } catch (error) {
    if (error instanceof CannotCheck && options.format === 'gradescope') console.log(gradescopeRefusal(error.message));
    throw error;
  }
}
