import { decodeText, MAX_FILE_BYTES } from '../formats/decode';
import { t } from '../l10n';
import type { AssignedPeg, Assignment } from './assignment';
import { CannotCheck } from './cannotCheck';
import { ASSIGNMENT_FILE } from './markers';
import { parseAssignment } from './parseAssignment';

/** Every page of feedback carries the pictures, and Greenfoot draws them 80 pixels wide. */
const MOST_PICTURE_BYTES = 200_000;

/** Gives a file by its path from the assignment's folder. Undefined if it is not there or is larger than that. */
export type ReadBeside = (path: string, mostBytes: number) => Promise<Uint8Array | undefined>;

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

/** An assignment, with the bytes of its file. A handout has no file. */
export interface Edition {
  readonly assignment: Assignment;
  readonly file?: Uint8Array;
}

/** Reads an assignment's file and its pictures. `name` is for messages. Throws CannotCheck with the first problem. */
export async function loadEdition(file: string, read: ReadBeside, name = file): Promise<Edition> {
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
  return { assignment: { ...assignment, pegs }, file: bytes };
}

/** The files from which an edition can be loaded again: its mastermind.json and its pictures. */
export function filesOfEdition({ assignment, file }: Edition): Map<string, Uint8Array> {
  const files = new Map(file ? [[ASSIGNMENT_FILE, file]] : []);
  for (const { picture, pictureUrl } of assignment.lab === 'greenfoot' ? assignment.pegs : []) {
    if (!picture || !pictureUrl) continue;
    const bytes = Uint8Array.from(atob(pictureUrl.replace(/^.*,/, '')), (sign) => sign.charCodeAt(0));
    files.set(pathInStarter(picture), bytes);
  }
  return files;
}

export const loadAssignment = async (file: string, read: ReadBeside, name = file): Promise<Assignment> =>
  (await loadEdition(file, read, name)).assignment;
