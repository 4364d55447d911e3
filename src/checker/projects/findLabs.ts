/** Finds the labs among a student's files, and which edition each is of. */
import {
  ASSIGNMENT_FILE,
  CannotCheck,
  className,
  GREENFOOT_HANDOUT,
  HANDOUTS,
  LAB_IDS,
  loadAssignment,
  markerClass,
  type Assignment,
  type LabId,
  type ReadBeside,
} from '../../assignment';
import { baseName, folderOf, inFolder, isBelow, type StudentFile } from './files';
import { classNameOf, isSource, textOf } from './sources';

export interface FoundLab {
  readonly lab: LabId;
  readonly assignment: Assignment;
  /** The folder that holds the marker's file. */
  readonly folder: string;
  readonly marker: StudentFile;
  /** What is wrong with its mastermind.json. Such a lab is found, so that the student can be told, but never read. */
  readonly problem?: string;
}

export interface Editions {
  /** The edition to look for. Without it, the two handouts. */
  readonly assignment?: Assignment | undefined;
  /** Whether a mastermind.json among the files decides for what lies beside and below it. Never when marking. */
  readonly trustsOwnFile?: boolean;
}

/** What is looked for, where no file of the student's says otherwise. */
export const editionsSought = (assignment: Assignment | undefined): Assignment[] =>
  assignment ? [assignment] : Object.values(HANDOUTS);

async function labsOf(assignment: Assignment, files: readonly StudentFile[]): Promise<FoundLab[]> {
  const found = new Map<string, FoundLab>();
  const add = (marker: StudentFile): void => {
    const folder = folderOf(marker.path);
    if (!found.has(folder)) found.set(folder, { lab: assignment.lab, assignment, folder, marker });
  };
  const named = (name: string): StudentFile[] =>
    files.filter(({ path }) => isSource(path) && classNameOf(path).toLowerCase() === name.toLowerCase());
  named(markerClass(assignment)).forEach(add);
  // The whole console lab may be in one file.
  const declaration = new RegExp(`\\bclass\\s+${markerClass(assignment)}\\b`);
  for (const game of assignment.lab === 'console' ? named(className(assignment, 'Game')) : [])
    if (!found.has(folderOf(game.path)) && declaration.test(await textOf(game))) add(game);
  return [...found.values()];
}

async function labsUnder(file: StudentFile, files: readonly StudentFile[]): Promise<FoundLab[]> {
  const folder = folderOf(file.path);
  const read: ReadBeside = async (path, most) =>
    files.find((other) => other.path === inFolder(folder, path))?.read(most);
  try {
    return await labsOf(await loadAssignment(baseName(file.path), read), files);
  } catch (error) {
    if (!(error instanceof CannotCheck)) throw error;
    // Other programs have files of this name too.
    const labs = await findLabs(files);
    const isOurs = /"lab"/.test(await textOf(file)) && files.some(({ path }) => isSource(path));
    const unnamed = isOurs ? [{ lab: GREENFOOT_HANDOUT.lab, assignment: GREENFOOT_HANDOUT, folder, marker: file }] : [];
    return (labs.length > 0 ? labs : unnamed).map((lab) => ({ ...lab, problem: error.message }));
  }
}

/** The Greenfoot labs first, and then in the order of the files. A folder may hold both labs. */
export async function findLabs(files: readonly StudentFile[], editions: Editions = {}): Promise<FoundLab[]> {
  const { assignment, trustsOwnFile } = editions;
  const ownFiles = trustsOwnFile ? files.filter(({ path }) => baseName(path).toLowerCase() === ASSIGNMENT_FILE) : [];
  const found: FoundLab[] = [];
  let rest = files;
  // The innermost file decides.
  for (const file of ownFiles.sort((a, b) => b.path.length - a.path.length)) {
    const isInside = ({ path }: StudentFile): boolean => isBelow(folderOf(file.path), path);
    found.push(...(await labsUnder(file, rest.filter(isInside))));
    rest = rest.filter((other) => !isInside(other));
  }
  for (const edition of editionsSought(assignment)) found.push(...(await labsOf(edition, rest)));
  const order = ({ lab, marker }: FoundLab): number => LAB_IDS.indexOf(lab) * files.length + files.indexOf(marker);
  return found.sort((a, b) => order(a) - order(b));
}
