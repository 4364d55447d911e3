/** What a row says about what was handed in. Both the teacher and the student read it. */
import { markerClass, type Assignment } from '../../assignment';
import {
  baseName,
  classNameOf,
  editionsSought,
  folderOf,
  isBelow,
  isSource,
  isZip,
  relativeTo,
  type FoundLab,
  type Project,
  type Report,
  type StudentFile,
} from '../../checker';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import type { Submission } from './submission';
import { RECEIPT } from './uploadNames';

const MOST_NAMED = 8;

export const someOf = (names: readonly string[]): string =>
  listOf(names.length > MOST_NAMED ? [...names.slice(0, MOST_NAMED), t('{0} more', names.length - MOST_NAMED)] : names);

function described(path: string): string {
  if (path === 'text.html' || path === 'onlinetext.html') return t('typed text');
  return path === 'link.html' ? t('a link') : path;
}

/** `files` are what the zips among `given` hold, and the rest of them. */
export function noLabNote(
  given: readonly StudentFile[],
  files: readonly StudentFile[],
  assignment: Assignment | undefined,
): string {
  const wanted = editionsSought(assignment).map((edition) => `${markerClass(edition)}.java`);
  const paths = (files.length > 0 ? files : given).map(({ path }) => path).filter((path) => path !== RECEIPT);
  // A misnamed source is the likeliest cause.
  const names = paths.sort((a, b) => Number(isSource(b)) - Number(isSource(a))).map(described);
  return [
    t('No lab was found.'),
    names.length > 0 ? t('What was handed in: {0}.', someOf(names)) : t('No files were handed in.'),
    t('Hand in a zip of the whole project folder, with {0} in it.', wanted.join(t(' or '))),
  ].join(' ');
}

/** As much of a project's path as tells it from the others. */
function shortPath(folder: string, all: readonly string[]): string {
  const parts = folder.split('/');
  const starts = parts.map((_, index) => parts.slice(0, index + 1).join('/'));
  return starts.find((start) => !all.some((other) => other !== folder && isBelow(start, `${other}/`))) ?? folder;
}

/** What to call one of a student's projects, beside the one that was marked. */
export function projectName(folder: string, marked: string, all: readonly string[]): string {
  if (folder === '') return t('the files at the top');
  const path = shortPath(folder, all);
  if (folder === marked || marked === '') return path;
  if (isBelow(folder, marked)) return t('the project around it');
  return isBelow(marked, folder) ? t('the {0} inside it', relativeTo(marked, path)) : path;
}

export function bestOfNote(marked: string, others: readonly string[]): string {
  const all = [marked, ...others];
  const nameOf = (folder: string): string => projectName(folder, marked, all);
  return t(
    'Marked the best of {0} projects: {1}. Not marked: {2}.',
    all.length,
    nameOf(marked),
    someOf(others.map(nameOf)),
  );
}

export function zipsWithoutLabNote(
  given: readonly StudentFile[],
  opened: readonly StudentFile[],
  labs: readonly FoundLab[],
): string[] {
  const topOf = ({ path }: StudentFile): string => path.split('/', 1)[0] ?? '';
  const used = new Set(labs.map(({ marker }) => topOf(marker)));
  const openedTops = new Set(opened.map(topOf));
  const unused = given.map(({ path }) => path).filter((path) => isZip(path) && openedTops.has(path) && !used.has(path));
  return unused.length > 0 ? [t('There is no lab in {0}.', someOf(unused))] : [];
}

/** Files that were not checked, though they look like a class of the project: they may hold better work. */
export function strayNotes(
  project: Project,
  { results }: Report,
  files: readonly StudentFile[],
  labs: readonly FoundLab[],
): string[] {
  const missing = new Set(
    results.flatMap(({ name, finding }) => (finding?.kind === 'noClass' ? name.split('.', 1) : [])),
  );
  const own = new Set([...missing, ...[...project.sources.keys()].map(classNameOf)]);
  const isTopUsed = project.root === '' || labs.some(({ folder }) => folder === '');
  const isOutside = (path: string): boolean =>
    !isTopUsed && folderOf(path) === '' && isSource(path) && own.has(classNameOf(path));
  const isMisnamed = (path: string): boolean => !isSource(path) && missing.has(baseName(path).split('.', 1)[0] ?? '');
  const paths = files.map(({ path }) => path);
  const outside = paths.filter(isOutside);
  const misnamed = paths.filter(isMisnamed);
  return [
    outside.length > 0 ? t('Not checked, because it is outside the project: {0}.', someOf(outside)) : [],
    misnamed.length > 0 ? t('Not checked, because it is not a .java file: {0}.', someOf(misnamed)) : [],
  ].flat();
}

/** Reasons to think that the work is not all one student's. */
export function ownerDoubts({ student, otherNames, lookAlikes }: Submission, hasSeveral: boolean): string[] {
  return [
    otherNames.length > 0
      ? t(
          'The files under this id have different names: {0}. Check that they are one student’s.',
          someOf([student, ...otherNames]),
        )
      : [],
    hasSeveral && lookAlikes.length > 0
      ? t(
          'These may be different students: {0}. If so, move each to the top of the class’s folder.',
          someOf(lookAlikes),
        )
      : [],
  ].flat();
}
