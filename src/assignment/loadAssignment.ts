import { decodeText, MAX_FILE_BYTES } from '../formats/decode';
import { t } from '../l10n';
import { newMethodsOf, type AssignedPeg, type Assignment, type GreenfootAssignment } from './assignment';
import { CannotCheck } from './cannotCheck';
import { ASSIGNMENT_FILE, CHECKS_FILE } from './markers';
import { parseAssignment } from './parseAssignment';

/** Every page of feedback carries the pictures, and Greenfoot draws them 80 pixels wide. */
const MOST_PICTURE_BYTES = 200_000;

/** A hundred methods on the largest board stay below it. */
const MOST_CHECKS_BYTES = 32 * MAX_FILE_BYTES;

/** Gives a file by its path from the assignment's folder. Undefined if it is not there or is larger than that. */
export type ReadBeside = (path: string, mostBytes: number) => Promise<Uint8Array | undefined>;

/** Gives the names in a folder beside the assignment's file, and none if it is not there. */
export type ListBeside = (folder: string) => Promise<string[]>;

/** Where a starter keeps a teacher's picture, since Greenfoot looks for it there. */
export const pathInStarter = (picture: string): string => `images/${picture.replace(/^images\//, '')}`;

/** A picture that cannot be read leaves its peg a disc, which changes no mark. */
async function withPicture(peg: AssignedPeg, read: ReadBeside): Promise<AssignedPeg> {
  if (!peg.picture) return peg;
  const bytes =
    (await read(peg.picture, MOST_PICTURE_BYTES)) ?? (await read(pathInStarter(peg.picture), MOST_PICTURE_BYTES));
  if (!bytes) return peg;
  const type = peg.picture.replace(/.*\./, '').toLowerCase().replace('jpg', 'jpeg');
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return { ...peg, pictureUrl: `data:image/${type};base64,${base64}` };
}

async function solutionIn(folder: string, read: ReadBeside, list: ListBeside): Promise<Record<string, string>> {
  const sources: Record<string, string> = {};
  for (const name of (await list(folder)).filter((other) => /^[^.].*\.java$/.test(other)).sort()) {
    const bytes = await read(`${folder}/${name}`, MAX_FILE_BYTES);
    if (!bytes) throw new CannotCheck(t('There is no {0}, or it is larger than 1 MiB.', `${folder}/${name}`));
    sources[name] = decodeText(bytes).replace(/\r\n?/g, '\n');
  }
  return sources;
}

/** What says what is right for the teacher's own methods: the solution, or else the recorded checks. */
async function answersFor(
  assignment: GreenfootAssignment,
  read: ReadBeside,
  list: ListBeside | undefined,
): Promise<Pick<GreenfootAssignment, 'solution' | 'recordedChecks'>> {
  if (newMethodsOf(assignment).length === 0) return {};
  const solution = list ? await solutionIn(assignment.solutionFolder, read, list) : {};
  if (Object.keys(solution).length > 0) return { solution };
  const checks = await read(CHECKS_FILE, MOST_CHECKS_BYTES);
  return { recordedChecks: checks && new TextDecoder().decode(checks) };
}

/** An assignment, with the bytes of its file. A handout has no file. */
export interface Edition {
  readonly assignment: Assignment;
  readonly file?: Uint8Array;
}

/**
 * Reads an assignment's file and what belongs to it. `name` is for messages, and only a teacher's file is given `list`,
 * with which the solution is read too. Throws CannotCheck with the first problem.
 */
export async function loadEdition(file: string, read: ReadBeside, name = file, list?: ListBeside): Promise<Edition> {
  const bytes = await read(file, MAX_FILE_BYTES);
  if (!bytes) throw new CannotCheck(t('There is no {0}, or it is larger than 1 MiB.', name));
  const text = decodeText(bytes);
  const parsed = parseAssignment(text);
  if (!parsed.ok) {
    const { offset = 0, message = '' } = parsed.problem[0] ?? {};
    throw new CannotCheck(t('{0}, line {1}: {2}', name, text.slice(0, offset).split(/\r\n?|\n/).length, message));
  }
  const assignment = parsed.value;
  if (assignment.lab === 'console') return { assignment, file: bytes };
  const pegs = await Promise.all(assignment.pegs.map((peg) => withPicture(peg, read)));
  return { assignment: { ...assignment, pegs, ...(await answersFor(assignment, read, list)) }, file: bytes };
}

/** The files from which an edition can be loaded again. They hold the teacher's solution, if that was read. */
export function filesOfEdition(edition: Edition): Map<string, Uint8Array> {
  const { assignment } = edition;
  const files = filesForStudents(edition);
  if (assignment.lab === 'console') return files;
  for (const [name, text] of Object.entries(assignment.solution ?? {}))
    files.set(`${assignment.solutionFolder}/${name}`, new TextEncoder().encode(text));
  return files;
}

/** The opposite of filesOfEdition. */
export function editionFrom(files: ReadonlyMap<string, Uint8Array>): Promise<Edition> {
  const namesIn = (folder: string): string[] =>
    [...files.keys()].flatMap((path) => (path.startsWith(`${folder}/`) ? path.slice(folder.length + 1) : []));
  return loadEdition(
    ASSIGNMENT_FILE,
    (path) => Promise.resolve(files.get(path)),
    ASSIGNMENT_FILE,
    (folder) => Promise.resolve(namesIn(folder)),
  );
}

/** Its mastermind.json, its pictures and its recorded checks. */
export function filesForStudents({ assignment, file }: Edition): Map<string, Uint8Array> {
  const files = new Map(file ? [[ASSIGNMENT_FILE, file]] : []);
  if (assignment.lab === 'console') return files;
  if (assignment.recordedChecks) files.set(CHECKS_FILE, new TextEncoder().encode(assignment.recordedChecks));
  for (const { picture, pictureUrl } of assignment.pegs) {
    if (!picture || !pictureUrl) continue;
    const bytes = Uint8Array.from(atob(pictureUrl.replace(/^.*,/, '')), (sign) => sign.charCodeAt(0));
    files.set(pathInStarter(picture), bytes);
  }
  return files;
}

export const loadAssignment = async (file: string, read: ReadBeside, name = file): Promise<Assignment> =>
  (await loadEdition(file, read, name)).assignment;
