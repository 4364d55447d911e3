/** Writes the files that a teacher sees. One that a person has changed or put there is kept before it is replaced. */
import { FILES, type ClassFolder } from '../classFolder';
import { hashOf } from '../hash';
import type { ClassStore } from './classStore';

type Contents = string | Uint8Array;

/** By path. A file is made only when it is needed, so that a class's pages are never all in memory. */
export type Outputs = ReadonlyMap<string, () => Contents>;

async function pathsThere(folder: ClassFolder): Promise<Set<string>> {
  const pages = (await folder.list(FILES.feedback)).map((name) => `${FILES.feedback}/${name}`);
  return new Set([...(await folder.list('')), ...pages]);
}

/**
 * `all` brings the folder up to these files, and removes those of ours that are not among them. `changed` does the
 * same, but leaves a file alone while we have nothing new for it. `onlyThese` removes nothing.
 */
type Scope = 'all' | 'changed' | 'onlyThese';

/** A file that a spreadsheet holds open does not keep the others back: the first failure is thrown at the end. */
export async function writeOwnFiles(store: ClassStore, outputs: Outputs, scope: Scope): Promise<void> {
  const { folder } = store;
  const written = new Map(store.stored.written);
  const there = await pathsThere(folder);
  const failures: unknown[] = [];

  /** Gives whether the file differs from what is wanted. If it does and is not ours, a copy is kept. */
  async function makeRoom(path: string, wanted: string | undefined): Promise<boolean> {
    const bytes = await folder.read(path);
    const found = bytes && hashOf(bytes);
    const isOurs = found !== undefined && written.get(path)?.includes(found);
    if (found === wanted) {
      if (isOurs) written.set(path, [found]);
      return false;
    }
    if (bytes && !isOurs) await folder.write(`${await store.keptFolder()}/${path}`, bytes);
    written.set(path, [found ?? [], wanted ?? []].flat());
    return true;
  }

  const changes = new Map<string, string | undefined>();
  // Removals come first, since on Windows and macOS a name in other capitals is the same file.
  const outdated = scope === 'onlyThese' ? [] : [...written.keys()].filter((path) => !outputs.has(path));
  for (const path of [...outdated, ...outputs.keys()]) {
    const make = outputs.get(path);
    const wanted = make && hashOf(make());
    if (scope !== 'all' && there.has(path) && written.get(path)?.join() === wanted) continue;
    try {
      if (await makeRoom(path, wanted)) changes.set(path, wanted);
      else if (!make) written.delete(path);
    } catch (error) {
      failures.push(error);
    }
  }
  // Noted first, so that after a kill we still know each file for ours.
  await store.save({ written: new Map(written) });
  for (const [path, hash] of changes) {
    try {
      const make = outputs.get(path);
      await (make ? folder.write(path, Buffer.from(make())) : folder.remove(path));
      if (hash) written.set(path, [hash]);
      else written.delete(path);
    } catch (error) {
      failures.push(error);
    }
  }
  await store.save({ written });
  if (failures.length > 0) throw failures[0];
}
