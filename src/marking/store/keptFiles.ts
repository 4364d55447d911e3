/** Where the copies go that we keep of people's files. */
import { FILES, type ClassFolder } from '../classFolder';

/** A new folder in `kept`, named for this moment. */
export async function newKeptFolder(folder: ClassFolder): Promise<string> {
  const now = new Date();
  const local = new Date(now.getTime() - now.getTimezoneOffset() * 60_000);
  const moment = local.toISOString().slice(0, 19).replace('T', ' ').replaceAll(':', '.');
  const taken = await folder.list(FILES.kept);
  let name = moment;
  for (let number = 2; taken.includes(name); number++) name = `${moment} (${number})`;
  return `${FILES.kept}/${name}`;
}

export interface Kept {
  readonly folder: string;
  readonly names: readonly string[];
}

/** The latest first. */
export async function keptIn(folder: ClassFolder): Promise<Kept[]> {
  const moments = (await folder.list(FILES.kept)).filter((name) => /^\d{4}-/.test(name));
  const paths = moments
    .sort()
    .reverse()
    .map((name) => `${FILES.kept}/${name}`);
  return Promise.all(paths.map(async (path) => ({ folder: path, names: (await folder.list(path)).sort() })));
}
