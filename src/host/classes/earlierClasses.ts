/** The classes that have been marked beside a download, and which of them it belongs to. */
import type { Uri } from 'vscode';
import type { Part } from '../../assignment';
import { t } from '../../l10n';
import { classesIn, holdsAClass, looksLikeSameWork, studentsIn, type ClassList, type FoundClass } from '../../marking';
import { listOf } from '../../wording/names';
import { nameOf, sameUri } from '../files/disk';
import { fileKey } from '../files/fileKey';
import { Refusal } from '../refusal';
import { classFolderAt, TEACHER_FILES, toUri, toUrl, withDownload, type Source } from './classFiles';

export interface EarlierClass {
  readonly folder: Uri;
  /** Undefined if it cannot be opened, and `problem` says why. */
  readonly list?: ClassList | undefined;
  readonly problem?: Error | undefined;
  readonly isSameWork: boolean;
}

export async function classesBeside(source: Source): Promise<EarlierClass[]> {
  // Earlier releases marked a folder of submissions in place. Otherwise what lies in it is the students' own.
  const own = classFolderAt(source.uri);
  const found: FoundClass[] = [
    ...((await holdsAClass(own).catch(() => false)) ? await classesIn(own, TEACHER_FILES) : []),
    ...(await classesIn(classFolderAt(source.parent), TEACHER_FILES)),
  ];
  const students = found.length > 0 ? await withDownload(source, studentsIn) : [];
  const classes = found.map(({ folder: { url }, list }): EarlierClass => {
    const folder = toUri(url);
    return list instanceof Error
      ? { folder, problem: list, isSameWork: false }
      : { folder, list, isSameWork: looksLikeSameWork(list, students, toUrl(source.uri)) };
  });
  return [...new Map(classes.map((each) => [fileKey(each.folder), each])).values()];
}

/** For a script that asks for an update. Undefined if no class of that part is there yet. */
export async function classToUpdate(source: Source, part: Part | undefined): Promise<Uri | undefined> {
  const classes = (await classesBeside(source)).filter(
    ({ list }) => !list || (part ?? list.answers.part) === list.answers.part,
  );
  const isFromSource = ({ list }: EarlierClass): boolean =>
    !!list?.answers.places.source && sameUri(toUri(list.answers.places.source), source.uri);
  const alike = classes.filter(({ isSameWork }) => isSameWork);
  const [only, second] =
    [alike.filter(isFromSource), alike, classes.filter(isFromSource), classes].find(({ length }) => length > 0) ?? [];
  if (second)
    throw new Refusal(
      t(
        'This work may belong to any of these classes: {0}. Update the right one from its report.',
        listOf(classes.map(({ folder }) => nameOf(folder))),
      ),
    );
  return only?.folder;
}
