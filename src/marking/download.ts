/** Sorts a class's work by student: a learning system's download, or folders and zips that a teacher has collected. */
import { basename } from 'node:path';
import { byName, openZip, type FileTree } from '../checker';
import { entriesOfTree, entriesOfZip, type Entry } from './intake/entries';
import { groupByOwner } from './intake/owners';
import { submissionOf, type Submission } from './intake/submission';
import { readDownload } from './intake/uploads';
import type { Skipped } from './student';

export type { Submission };

/** Each entry is in one submission or is skipped, unless it is an output of ours or a system's litter. */
export interface Download {
  readonly submissions: readonly Submission[];
  readonly skipped: readonly Skipped[];
  readonly close: () => void;
}

async function sorted(entries: readonly Entry[], zipName?: string): Promise<Omit<Download, 'close'>> {
  const found = await readDownload(entries, zipName);
  const groups = await groupByOwner(found.flatMap((one) => ('upload' in one ? one.upload : [])));
  return {
    submissions: groups
      .flatMap(submissionOf)
      .sort((a, b) => byName(a.student, b.student) || byName(a.id ?? '', b.id ?? '')),
    skipped: found.flatMap((one) => ('skipped' in one ? one.skipped : [])),
  };
}

/** `source` is the zip's path or bytes. */
export async function openZippedDownload(source: string | Uint8Array, name: string): Promise<Download> {
  const zip = await openZip(source, name);
  return { ...(await sorted(entriesOfZip(zip), basename(name))), close: zip.close };
}

/** `except` names the entries at its top that are the teacher's own. */
export async function openFolderDownload(tree: FileTree, except: readonly string[] = []): Promise<Download> {
  const entries = (await entriesOfTree(tree)).filter(({ name }) => !except.includes(name));
  return { ...(await sorted(entries)), close: () => undefined };
}
