/** The folder that a class's results are in, and the names of the files there. */
import { posix } from 'node:path';
import type { LabId } from '../assignment';

/** Paths have forward slashes. A failure is thrown as a sentence that names the file. */
export interface ClassFolder {
  /** Empty if the folder is not there. */
  list(path: string): Promise<string[]>;
  /** Undefined if the file is not there. */
  read(path: string): Promise<Uint8Array | undefined>;
  /** Replaces the file in one step, and makes the folders on the way. */
  write(path: string, bytes: Uint8Array): Promise<void>;
  remove(path: string): Promise<void>;
}

export const DECISIONS_FILE = 'decisions.csv';
export const POINTS_FILE = 'points.csv';

export type OutputNames = Record<
  'csv' | 'canvas' | 'json' | 'report' | 'feedback' | 'feedbackZip' | 'gradebook' | 'store',
  string
>;

export function namesOf(number: number): OutputNames {
  const suffix = number === 1 ? '' : `-${number}`;
  return {
    csv: `results${suffix}.csv`,
    canvas: `canvas${suffix}.csv`,
    json: `results${suffix}.json`,
    report: `report${suffix}.html`,
    feedback: `feedback${suffix}`,
    feedbackZip: `feedback${suffix}.zip`,
    gradebook: `gradebook${suffix}.csv`,
    store: `.marking${suffix}`,
  };
}

/** For a lab whose marks cannot go in canvas.csv. */
export const furtherCanvasName = (number: number, lab: LabId): string =>
  namesOf(number).canvas.replace('canvas', `canvas-${lab}`);

/** The number of the marking that a results.json or a store belongs to. */
export function numberIn(name: string): number | undefined {
  const [found, number = '1'] = /^(?:results(?=.*\.json$)|\.marking)(?:-([1-9]\d*))?(?:\.json)?$/i.exec(name) ?? [];
  return found ? Number(number) : undefined;
}

/** The first number under which a new marking replaces nothing. */
export async function freeNumber(folder: ClassFolder, hasGradebook: boolean): Promise<number> {
  const taken = new Set((await folder.list('')).map((name) => name.toLowerCase()));
  for (let number = 1; ; number++) {
    const { gradebook, feedbackZip, ...always } = namesOf(number);
    const wanted = [...Object.values(always), feedbackZip, ...(hasGradebook ? [gradebook] : [])];
    if (!wanted.some((name) => taken.has(name))) return number;
  }
}

export const readText = async (folder: ClassFolder, path: string): Promise<string | undefined> =>
  folder.read(path).then((bytes) => bytes && new TextDecoder('utf-8', { ignoreBOM: true }).decode(bytes));

/** An unchanged file is left alone, since writing is slow and a spreadsheet may be holding it open. */
export async function writeIfChanged(folder: ClassFolder, path: string, contents: string | Uint8Array): Promise<void> {
  const bytes = typeof contents === 'string' ? Buffer.from(contents) : contents;
  const old = await folder.read(path);
  if (!old || Buffer.compare(old, bytes) !== 0) await folder.write(path, bytes);
}

/** On Windows, the first folder of a path is its drive. */
const rootOf = ({ protocol, host, pathname }: URL): string => `${protocol}//${host}/${pathname.split('/')[1] ?? ''}`;

/** A file's place as seen from the class's folder, which still holds when both are moved together. */
export const placeOf = (folder: URL, file: URL): string =>
  rootOf(folder) === rootOf(file) ? `./${posix.relative(folder.pathname, file.pathname)}` : file.href;

export const urlOf = (folder: URL, place: string): URL =>
  new URL(new URL(place, folder.href.replace(/\/?$/, '/')).href.replace(/\/$/, ''));
