/**
 * Whether a folder or a zip holds one student's work, or several students'. `ann/final` and `monday/ann` have the same
 * shape, so names have to decide. Where they cannot, the teacher is asked to look.
 */
import { baseName, isArchive, isIgnored, isSource, stemOf } from '../../checker';
import { keyOf } from '../student';
import type { Entry } from './entries';
import { holdsMarking, isOnlyMarking, withoutOutputs } from './notPartOfDownload';
import { hasCapitals, isWork, uploadNamed, type UploadName } from './uploadNames';

export type Contents =
  | { readonly kind: 'marking' }
  /** `lookAlikes` are the folders in it that may be different students' after all. */
  | { readonly kind: 'student'; readonly lookAlikes: readonly string[] }
  | { readonly kind: 'class'; readonly children: Entry[]; readonly size: number; readonly isGuess: boolean };

/** How many folders and zips may lie around a student's. */
const DEEPEST_CLASS = 4;
/** Among other students, two unexplained projects may well be one student's. */
const FEWEST_FOR_GUESS = 3;

const CLASS_WORD =
  /^(sections?|sec|class|tutorial|cohort|students|late|morning|afternoon|evening|(mon|tues|wednes|thurs|fri)day)$/i;
/** Gradescope's name for one student's folder. */
const NUMBERED_SUBMISSION = /^submission_\d+$/;
const CLASS_NAME = /submissions|^gradebook_|^assignment_\d+_export$| Download |班$/i;
const PROJECT_WORDS =
  /master ?mind|greenfoot|console|scenario|game|lab|part|project|assignment|homework|hw|starter|solution|submission|final|finished|latest|old(er)?|new(er)?|first|second|backup|copy|draft|version|v(?=\d)|try|attempt|original|work(ing|space)?|broken|fixed|test|java|code|src|bin|out|build|target|lib|docs?|images|sounds|my|作业|实验|副本|备份|最终版?/gi;
/** Unrelated projects have these too. */
const COMMON_SOURCE = /^(Main|App|Test|HelloWorld|MyWorld|module-info)\.java$/;

const titleOf = ({ name, isFolder }: Entry): string => (isFolder ? name : stemOf(name));
const isWhole = ({ name, isFolder }: Entry): boolean => isFolder || isArchive(name);

/** `Section B` and `CS101 Monday` are, but `ann section 2` is not. */
function isClassName(title: string): boolean {
  const words = title.replace(/(?<=\p{Ll})(?=\p{Lu})/gu, ' ').match(/\p{L}{2,}\d*/gu) ?? [];
  const isClassWord = (word: string): boolean => CLASS_WORD.test(word.replace(/\d+$/, ''));
  const isCourse = (word: string): boolean => /^\p{Lu}+\d+$/u.test(word) || /^lab\d*$/i.test(word);
  return (
    CLASS_NAME.test(title) || (words.some(isClassWord) && words.every((word) => isClassWord(word) || isCourse(word)))
  );
}

/** `Mastermind - Copy (2)` is, but `lab_wang` and `lab_20231234` are not. */
function isProjectName(entry: Entry): boolean {
  const rest = titleOf(entry).replace(PROJECT_WORDS, ' ');
  return rest !== titleOf(entry) && !NUMBERED_SUBMISSION.test(titleOf(entry)) && !/\p{L}{2}|\d{5}/u.test(rest);
}

/** Those that may each be a whole lab: archives, and folders that repeat one another's classes, as packages do not. */
async function projectsAmong(entries: readonly Entry[]): Promise<Entry[]> {
  if (entries.length < 2) return [];
  const namesIn = new Map<Entry, string[]>();
  const holders = new Map<string, number>();
  for (const entry of entries) {
    const paths = entry.isFolder ? (await entry.files().catch(() => [])).map(({ path }) => path) : [entry.name];
    const names = [...new Set(paths.map(baseName))];
    namesIn.set(entry, names);
    for (const name of names) holders.set(name, (holders.get(name) ?? 0) + 1);
  }
  const isRepeated = (name: string): boolean =>
    isSource(name) && !COMMON_SOURCE.test(name) && (holders.get(name) ?? 0) > 1;
  const hasArchive = entries.some(({ isFolder }) => !isFolder);
  const isWorkOfOne = (name: string): boolean => isArchive(name) || isRepeated(name) || (hasArchive && isSource(name));
  return entries.filter((entry) => namesIn.get(entry)?.some(isWorkOfOne));
}

/** Students' own file names fall into Canvas's form by chance, so those count only where they are work. */
function tellingName({ name, isFolder }: Entry): UploadName | undefined {
  const upload = uploadNamed(name, isFolder);
  if (upload?.system !== 'canvas') return upload;
  return !hasCapitals(upload) && (isWork(name, isFolder) || !upload.fileId) ? upload : undefined;
}

/** How many students the names alone show, or 0 if they show no class. */
function classSize(children: readonly Entry[], isCalledClass: boolean): number {
  const nameOf = (child: Entry): UploadName | undefined =>
    isCalledClass ? uploadNamed(child.name, child.isFolder) : tellingName(child);
  const uploads = children.flatMap((child) => nameOf(child) ?? []);
  const owners = new Set(uploads.map(keyOf)).size;
  const others = children.filter((child) => !nameOf(child) && isWork(child.name, child.isFolder));
  if (isCalledClass) {
    const people = others.filter((child) =>
      isWhole(child) ? !isProjectName(child) || isClassName(titleOf(child)) : child.name.includes('_'),
    );
    const isProject = others.some((child) => !isWhole(child) && !people.includes(child));
    const size = owners + people.length;
    // One folder or file beside loose sources is likelier a part of that project than a student.
    return size === 1 && owners === 0 && isProject && !people.some(({ name }) => isArchive(name)) ? 0 : size;
  }
  const isUnmistakable = others.length === 0 && uploads.some(({ fileId = '000' }) => fileId.length >= 3);
  return owners > 1 || isUnmistakable ? owners : 0;
}

export interface Surroundings {
  /** It is the folder from which the download was zipped. */
  readonly isWrapper?: boolean;
  /** The download has no other work. A class of one is rarer than a student with two projects. */
  readonly isAlone?: boolean;
}

export async function contentsOf(
  entry: Entry,
  depth: number,
  { isWrapper = false, isAlone = false }: Surroundings = {},
): Promise<Contents> {
  if (depth >= DEEPEST_CLASS || !isWhole(entry)) return { kind: 'student', lookAlikes: [] };
  const all = await entry.children();
  if (await isOnlyMarking(all)) return { kind: 'marking' };
  const children = await withoutOutputs(all);
  const visible = children.filter(({ name }) => !isIgnored(name));
  const size = classSize(visible, isClassName(titleOf(entry)) || isWrapper || holdsMarking(all));
  if (size > 0) return { kind: 'class', children, size, isGuess: false };

  const wholes = visible.filter(isWhole);
  const projects = await projectsAmong(wholes);
  const people = projects.filter((project) => !isProjectName(project));
  const doubtful = isAlone ? projects : people;
  const lookAlikes = doubtful.length > 1 ? doubtful.map(({ name }) => name) : [];
  for (const child of wholes) {
    const inner = await contentsOf(child, depth + 1, { isAlone: isAlone && wholes.length === 1 });
    if (inner.kind === 'class' && inner.size > 1) return { ...inner, children };
    if (inner.kind === 'student' && lookAlikes.length === 0) lookAlikes.push(...inner.lookAlikes);
  }
  const isSurelyClass = isAlone || people.every((project) => NUMBERED_SUBMISSION.test(titleOf(project)));
  return people.length >= (isSurelyClass ? 2 : FEWEST_FOR_GUESS) && people.length > projects.length / 2
    ? { kind: 'class', children, size: people.length, isGuess: true }
    : { kind: 'student', lookAlikes };
}
