/** Goes through a download. Each entry becomes an upload, is skipped for a reason, or is a class to go through in turn. */
import { byName, inFolder, isIgnored, isSourceOrText, stemOf } from '../../checker';
import { t } from '../../l10n';
import type { Skipped } from '../student';
import { contentsOf } from './contents';
import type { Entry } from './entries';
import { withoutOutputs } from './notPartOfDownload';
import { plainNamed } from './plainNames';
import { isWork, uploadNamed, type UploadName } from './uploadNames';

export interface Upload extends UploadName {
  readonly entry: Entry;
  /** The section or inner download that holds it. A zip and its unpacked folder are the same place. */
  readonly place: string;
  /** The folders in it that may be different students'. */
  readonly lookAlikes: readonly string[];
}

export type Found = { readonly upload: Upload } | { readonly skipped: Skipped };

interface Place {
  readonly path: string;
  readonly depth: number;
  /** If it is only our guess that this is a class, its name stays in those of its students. */
  readonly isGuess: boolean;
  readonly wrapper?: Entry | undefined;
  /** The download's only work, if it has no more. */
  readonly alone?: Entry | undefined;
}

function whyNobodys({ name }: Entry): string {
  return isSourceOrText(name)
    ? t('Its name does not say whose it is. Move it into a folder with the student’s name.')
    : t('It is not a folder, a zip or a Java file. If it is a student’s, move it into a folder with their name.');
}

async function read(entry: Entry, place: Place): Promise<Found[]> {
  const skip = (reason: string): Found[] => [{ skipped: { name: entry.path, reason } }];
  const keep = (name: UploadName, lookAlikes: readonly string[] = []): Found[] => [
    { upload: { ...name, entry, place: place.path, lookAlikes } },
  ];
  if (entry.isBroken) return skip(t('It cannot be read. It may be a link to something that has moved.'));
  if (isIgnored(entry.name)) return skip(t('Its name makes it hidden. If it is a student’s, rename it.'));
  const fromSystem = uploadNamed(entry.name, entry.isFolder);
  if (fromSystem) return keep(fromSystem);
  const contents = await contentsOf(entry, place.depth, {
    isWrapper: entry === place.wrapper,
    isAlone: entry === place.alone,
  });
  if (contents.kind === 'marking') return [];
  if (contents.kind === 'class')
    return readAll(contents.children, {
      path: inFolder(place.path, entry.isFolder ? entry.name : stemOf(entry.name)),
      depth: place.depth + 1,
      isGuess: contents.isGuess,
    });
  const name = await plainNamed(entry);
  if (!name) return skip(whyNobodys(entry));
  return keep(place.isGuess ? { ...name, student: inFolder(place.path, name.student) } : name, contents.lookAlikes);
}

async function readAll(entries: readonly Entry[], place: Place): Promise<Found[]> {
  const found: Found[][] = [];
  // One at a time, because looking into a zip holds it in memory.
  for (const entry of [...entries].sort((a, b) => byName(a.name, b.name))) found.push(await read(entry, place));
  return found.flat();
}

/** `zipName` is given if the download is a zip, in which all may lie in the one folder that was zipped. */
export async function readDownload(top: readonly Entry[], zipName?: string): Promise<Found[]> {
  const entries = await withoutOutputs(top);
  const folders = zipName === undefined ? [] : entries.filter(({ name, isFolder }) => isFolder && !isIgnored(name));
  const wrapper = folders.find(({ name }) => folders.length === 1 || name === stemOf(zipName ?? ''));
  const [first, second] = entries.filter(({ name, isFolder }) => isWork(name, isFolder) && !isIgnored(name));
  return readAll(entries, { path: '', depth: 0, isGuess: false, wrapper, alone: second ? undefined : first });
}
