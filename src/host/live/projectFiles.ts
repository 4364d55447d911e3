import { FileType, Uri, workspace } from 'vscode';
import { isMirrored, type ProjectFiles } from '../../checker/live';
import { readBytes, writeBytes } from '../files/disk';
import { fileKey } from '../files/fileKey';
import type { FileServices } from '../platform';

const MOST_FILES = 20;
const LAB_FILE = /^(save|highscore)\.txt$/i;

/** The text files beside a student's code, as they are on disk. The labs' own two are known in any case, as on Windows. */
export function projectFiles(folder: Uri, { platform, storage, backups }: FileServices): ProjectFiles {
  let present = new Set<string>();
  const spellings = new Map<string, string>();
  return {
    async read() {
      const entries = await workspace.fs.readDirectory(folder);
      const names = entries
        .flatMap(([name, type]) => (type === FileType.File && isMirrored(name) ? name : []))
        .sort((a, b) => Number(LAB_FILE.test(b)) - Number(LAB_FILE.test(a)));
      const files = new Map<string, Uint8Array>();
      spellings.clear();
      for (const name of names.slice(0, MOST_FILES)) {
        const [uri, key] = [Uri.joinPath(folder, name), LAB_FILE.test(name) ? name.toLowerCase() : name];
        const bytes = await readBytes(uri).catch(() => undefined);
        // To the student's code, two names that differ only in case are one file.
        const twin = [...files.keys()].find((other) => other.toLowerCase() === key.toLowerCase());
        if (!bytes || (twin && name !== twin)) continue;
        files.set(key, bytes);
        spellings.set(key, name);
      }
      present = new Set(entries.map(([name]) => name.toLowerCase()));
      return files;
    },

    async remove(name) {
      await workspace.fs.delete(Uri.joinPath(folder, spellings.get(name) ?? name)).then(undefined, () => undefined);
    },

    async write(name, bytes) {
      // What the student's code was not given, it cannot replace either: a link could lead to any file of the teacher's.
      if (present.has(name.toLowerCase()) && !spellings.has(name)) return false;
      const uri = Uri.joinPath(folder, spellings.get(name) ?? name);
      await storage.exclusively(fileKey(uri), async () => {
        const old = await readBytes(uri, Infinity);
        if (old) await backups.keep(uri, old);
        await writeBytes(platform, uri, bytes);
        await backups.noteWritten(uri, bytes);
      });
      return true;
    },
  };
}
