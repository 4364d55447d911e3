/**
 * Converts the classes of earlier releases, once. The first marking stays where it is, and each other gets a folder
 * inside. Nothing old is removed until all that is new has been written, so a killed conversion is simply done again.
 */
import * as v from 'valibot';
import type { TeacherFiles } from '../answers';
import { FILES, missingFile, readText, type ClassFolder } from '../classFolder';
import { confirmedOnTime } from '../classList';
import { newClassFolderName } from '../folderName';
import { mainLabOf } from '../markedClass';
import { CLASS_FILE, CLASS_VERSION, classFileText, versionIn } from '../store/classFile';
import { classFrom } from '../store/classFrom';
import { newKeptFolder } from '../store/keptFiles';
import { parseStored } from '../store/storedJson';
import { writeRecord } from '../store/studentRecord';
import { keyOf } from '../student';
import { readFirstResults } from './firstResults';
import { shareOutDecisions, STAMPS_FILE, type OwnDecisions } from './oldDecisions';
import { numbered, OLD_OUTPUTS, oldMarkingsIn, readOldResults, type OldMarking } from './oldFiles';
import { readVersion1 } from './storeVersion1';

/** Where each numbered marking goes. It is there only while a conversion is under way. */
const PLAN_FILE = `${FILES.store}/converting.json`;
const planSchema = v.object({ moves: v.array(v.tuple([v.number(), v.string()])), isWritten: v.boolean() });
type Plan = v.InferOutput<typeof planSchema>;

const isConverted = async (folder: ClassFolder): Promise<boolean> =>
  versionIn(await readText(folder, CLASS_FILE)) === CLASS_VERSION;

async function readMarking(
  folder: ClassFolder,
  number: number,
  files: TeacherFiles,
  points?: URL,
): Promise<OldMarking> {
  const results = await readOldResults(folder, number);
  const classFile = CLASS_FILE.replace(FILES.store, numbered(FILES.store, number));
  const hasStore = (await folder.read(classFile)) !== undefined;
  if (!hasStore && results?.hadStore !== false) throw missingFile(folder, classFile);
  const marking =
    hasStore || !results
      ? await readVersion1(folder, number, results?.hadStore ? results.students : undefined)
      : await readFirstResults(folder, number, results.students, files, points);
  return { ...marking, list: { ...marking.list, students: confirmedOnTime(marking.list.students) } };
}

/** Whatever is in the way is kept. */
async function put(to: ClassFolder, path: string, bytes: Uint8Array | undefined, keptFolder: string): Promise<void> {
  const there = bytes && (await to.read(path));
  if (!bytes || (there && Buffer.compare(there, bytes) === 0)) return;
  if (there) await to.write(`${keptFolder}/${path}`, there);
  await to.write(path, bytes);
}

async function copyFolder(
  from: ClassFolder,
  source: string,
  to: ClassFolder,
  target: string,
  keptFolder: string,
): Promise<void> {
  for (const name of await from.list(source)) {
    const [inSource, inTarget] = [`${source}/${name}`, `${target}/${name}`];
    if (await from.isFolder(inSource)) await copyFolder(from, inSource, to, inTarget, keptFolder);
    else await put(to, inTarget, await from.read(inSource), keptFolder);
  }
}

/** Its sheets and pages come along as they are. Nobody knows whether a person has changed them, so none counts as ours. */
async function writeClass(from: ClassFolder, to: ClassFolder, marking: OldMarking, own: OwnDecisions): Promise<void> {
  const { number, list, records } = marking;
  const keptFolder = await newKeptFolder(to);
  const pages = numbered(FILES.feedback, number);
  for (const name of OLD_OUTPUTS) await put(to, name, await from.read(numbered(name, number)), keptFolder);
  if (pages !== FILES.feedback || to !== from) await copyFolder(from, pages, to, FILES.feedback, keptFolder);
  const pageNames = (await to.list(FILES.feedback)).filter((name) => /^[^.][^\\:]*\.html$/.test(name));
  const keptByUpdate = `${numbered(FILES.store, number)}/before-update`;
  await copyFolder(from, keptByUpdate, to, `${keptFolder}/before-update`, keptFolder);
  await put(to, FILES.decisions, own.file, keptFolder);
  for (const { student } of list.students) {
    const record = records.get(keyOf(student));
    if (record) await writeRecord(to, student, record);
  }
  const written = new Map(pageNames.map((name) => [`${FILES.feedback}/${name}`, []]));
  await to.write(CLASS_FILE, Buffer.from(classFileText(to, { ...list, history: own.history, written })));
}

async function planFor(folder: ClassFolder, markings: readonly OldMarking[], keepsFirst: boolean): Promise<Plan> {
  const taken = await folder.list('');
  const moves = markings.map(({ number, list, records }, index): [number, string] => {
    if (index === 0 && keepsFirst) return [number, ''];
    const name = newClassFolderName(mainLabOf(classFrom(list, records, [])), list.answers.part, taken);
    taken.push(name);
    return [number, name];
  });
  return { moves, isWritten: false };
}

async function removeOldFiles(folder: ClassFolder, { moves }: Plan): Promise<void> {
  for (const [number] of moves) {
    if (number === 1) await folder.remove(`${FILES.store}/students`);
    else for (const name of [...OLD_OUTPUTS, FILES.feedback, FILES.store]) await folder.remove(numbered(name, number));
  }
  for (const path of [STAMPS_FILE, PLAN_FILE]) await folder.remove(path);
}

/** The caller holds the folder's lock. Gives the name of each marking's new folder, by its number. */
export async function convertOldClasses(
  folder: ClassFolder,
  files: TeacherFiles,
  points?: URL,
): Promise<Map<number, string>> {
  let plan = parseStored(planSchema, await readText(folder, PLAN_FILE));
  if (!plan?.isWritten) {
    const markings: OldMarking[] = [];
    const hasClass = await isConverted(folder);
    const isFirstDone = hasClass && plan?.moves[0]?.[1] === '';
    const numbers = plan?.moves.map(([number]) => number) ?? (await oldMarkingsIn(folder));
    for (const number of isFirstDone ? [] : numbers) markings.push(await readMarking(folder, number, files, points));
    if (!plan && markings.length === 0) return new Map();
    const decisionsOf = await shareOutDecisions(folder, markings, hasClass);
    plan ??= await planFor(folder, markings, !hasClass);
    await folder.write(PLAN_FILE, Buffer.from(JSON.stringify(plan)));
    // The one that stays comes last, since it changes the decisions.csv that the others are taken from.
    for (const [number, name] of plan.moves.toReversed()) {
      const [marking, to] = [markings.find((found) => found.number === number), name ? folder.inside(name) : folder];
      if (marking && !(await isConverted(to))) await writeClass(folder, to, marking, decisionsOf(marking));
    }
    await folder.write(PLAN_FILE, Buffer.from(JSON.stringify({ ...plan, isWritten: true })));
  }
  await removeOldFiles(folder, plan);
  return new Map(plan.moves);
}
