/** Brings a teacher's solution up to their edition. It only ever adds to their work. */
import { ASSIGNMENT_FILE, newMethodsOf, type AddedMethod, type Edition } from '../../assignment';
import { emptyMethodText, PROVIDED_HEADING } from '../../assignment/starter';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { endOfClass, findMethod } from '../javaText';

export interface SolutionFolder {
  /** Undefined if there is no such file. */
  read(path: string): Promise<Uint8Array | undefined>;
  write(path: string, bytes: Uint8Array): Promise<void>;
}

export interface SolutionUpdate {
  /** The methods that it now has, empty. */
  readonly added: readonly AddedMethod[];
  /** What was done. Empty if it was up to date. */
  readonly sentences: readonly string[];
}

const EARLIER_FOLDER = '.earlier';

/** Read as Latin-1, every byte is one character, so the rest of the file stays as it is in any encoding. */
function withMethod(bytes: Uint8Array, owner: string, method: string): Buffer | undefined {
  const source = Buffer.from(bytes).toString('latin1');
  const end = endOfClass(source, owner);
  if (end === undefined) return undefined;
  const heading = source.lastIndexOf(`    ${PROVIDED_HEADING}`, end);
  const [at, text] = heading < 0 ? [end, `\n${method}\n`] : [heading, `${method}\n\n`];
  const inserted = Buffer.from(source.includes('\r\n') ? text.replaceAll('\n', '\r\n') : text);
  return Buffer.concat([bytes.subarray(0, at), inserted, bytes.subarray(at)]);
}

/** Gives the path at which the copy that it replaces is kept. */
async function renewCopy(file: Uint8Array, folder: SolutionFolder): Promise<string | undefined> {
  const old = await folder.read(ASSIGNMENT_FILE);
  if (old && Buffer.compare(old, file) === 0) return undefined;
  let number = 1;
  const keptPath = (): string => `${EARLIER_FOLDER}/mastermind-${number}.json`;
  while (await folder.read(keptPath())) number++;
  if (old) await folder.write(keptPath(), old);
  await folder.write(ASSIGNMENT_FILE, file);
  return old && keptPath();
}

export async function updateSolution({ assignment, file }: Edition, folder: SolutionFolder): Promise<SolutionUpdate> {
  const added: AddedMethod[] = [];
  if (assignment.lab !== 'greenfoot') return { added, sentences: [] };
  for (const method of newMethodsOf(assignment)) {
    const path = `${method.owner}.java`;
    const bytes = await folder.read(path);
    if (!bytes || findMethod(assignment.solution?.[path] ?? '', method.name)) continue;
    const longer = withMethod(bytes, method.owner, emptyMethodText(assignment, method));
    if (!longer) continue;
    await folder.write(path, longer);
    added.push(method);
  }
  const kept = file && (await renewCopy(file, folder));
  const where = assignment.solutionFolder;
  const names = listOf(added.map(({ owner, name }) => `${owner}.${name}`));
  const sentences = [
    ...(added.length > 0
      ? [t('The solution in {0} now has these to write: {1}. Then make the starter again.', where, names)]
      : []),
    ...(kept
      ? [t('The solution has the new mastermind.json, and its old one is kept as {0}.', `${where}/${kept}`)]
      : []),
  ];
  return { added, sentences };
}
