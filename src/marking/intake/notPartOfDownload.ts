/** What is no part of a download, though it lies there: our own outputs, and what systems and programs leave behind. */
import { isIgnored } from '../../checker';
import { FILES } from '../classFolder';
import type { Entry } from './entries';
import { isWork, uploadNamed } from './uploadNames';

/** The numbers are those of classes that have yet to be converted. */
const OUR_FILE =
  /^((results|canvas(-greenfoot|-console)?|gradebook)(-\d+)?\.csv|results(-\d+)?\.json|report(-\d+)?\.html|(decisions|history|points)\.csv|mastermind\.json)$/i;
const FEEDBACK = /^feedback(-\d+)?( \(\d+\))?(\.zip)?$/i;
const LITTER = /^(__MACOSX|thumbs\.db|desktop\.ini|~\$.*|\._.*|\.(marking.*|git|vscode|idea|trash.*))$/is;

const isLitter = ({ name, isFolder }: Entry): boolean =>
  LITTER.test(name) || (isIgnored(name) && !isWork(name, isFolder) && !uploadNamed(name, isFolder));

/** The pages for Canvas have the names of the students' own files, so only a name without an owner shows real work. */
const isUnownedWork = ({ name, isFolder }: Entry): boolean => isWork(name, isFolder) && !uploadNamed(name, isFolder);

const hasStore = (children: readonly Entry[]): boolean => children.some(({ name }) => name.startsWith(FILES.store));

export const holdsMarking = (children: readonly Entry[]): boolean =>
  hasStore(children) ||
  [/^results(-\d+)?\.json$/, /^report(-\d+)?\.html$/].every((file) => children.some(({ name }) => file.test(name)));

async function isOutput(entry: Entry): Promise<boolean> {
  if (isLitter(entry) || (!entry.isFolder && OUR_FILE.test(entry.name))) return true;
  if (!FEEDBACK.test(entry.name)) return false;
  return !(await entry.children()).some((child) => !isLitter(child) && isUnownedWork(child));
}

export async function withoutOutputs(entries: readonly Entry[]): Promise<Entry[]> {
  const others: Entry[] = [];
  for (const entry of entries)
    if (!(entry.name === FILES.kept && hasStore(entries)) && !(await isOutput(entry))) others.push(entry);
  return others;
}

/** A folder that was marked in place holds students too, and is not one of these. */
export async function isOnlyMarking(children: readonly Entry[]): Promise<boolean> {
  return (
    holdsMarking(children) && !(await withoutOutputs(children)).some(({ name, isFolder }) => isWork(name, isFolder))
  );
}
