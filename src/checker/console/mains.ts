/** The main methods that a project has besides its game's. Students often start the game from a class of its own. */
import { parser } from '@lezer/java';
import { className, type Assignment } from '../../assignment';
import { codeAlone } from '../javaText';
import type { Project } from '../projects/project';
import { classNameOf } from '../projects/sources';

export interface Main {
  /** Its class. */
  readonly owner: string;
  readonly file: string;
}

const CLASS_KINDS = ['ClassDeclaration', 'EnumDeclaration', 'InterfaceDeclaration'];
/** A program that has none of these words cannot hear from a player. */
const WAYS_TO_READ = ['in', 'console', 'readln', 'swing', 'awt', 'javafx'];

/** Those that have something in their bodies. The source need not compile. */
export function mainsIn(file: string, source: string): Main[] {
  const code = source.includes('main') ? codeAlone(source) : '';
  const tree = parser.parse(code);
  return Array.from(code.matchAll(/\bvoid\s+main\s*\([^(){}]*\)[^(){};]*\{(?!\s*\})/g), ({ index }) => {
    let around = tree.resolveInner(index, 1).parent;
    while (around && !CLASS_KINDS.includes(around.name)) around = around.parent;
    const name = around?.getChild('Definition');
    return { owner: name ? code.slice(name.from, name.to) : classNameOf(file), file };
  });
}

/** The words of this file's code, and of the files whose classes it uses. */
function wordsReachedFrom(file: string, sources: ReadonlyMap<string, string>): Set<string> {
  const left = new Map([...sources].map(([path, source]) => [path, codeAlone(source)]));
  const words = new Set<string>();
  const isUsed = ([path, code]: [string, string]): boolean =>
    path === file ||
    Array.from(code.matchAll(/\b(?:class|enum|interface|record)\s+([\p{L}\p{N}_$]+)/gu)).some(([, name = '']) =>
      words.has(name),
    );
  for (let next = [...left].find(isUsed); next; next = [...left].find(isUsed)) {
    left.delete(next[0]);
    for (const [word] of next[1].matchAll(/[\p{L}\p{N}_$]+/gu)) words.add(word);
  }
  return words;
}

export const usesGameClass = ({ assignment, sources }: Project, { file }: Main): boolean =>
  wordsReachedFrom(file, sources).has(className(assignment, 'Game'));

/** Those that use the game's class come first. The row class's main is for tests, unless it can read what is typed. */
export function mainsOf(project: Project): Main[] {
  const { assignment, sources } = project;
  const holdsTests = ({ owner, file }: Main): boolean => {
    if (owner !== className(assignment, 'RowOfColors')) return false;
    const words = wordsReachedFrom(file, sources);
    return !WAYS_TO_READ.some((word) => words.has(word));
  };
  const mains = [...sources].flatMap(([file, source]) => mainsIn(file, source)).filter((main) => !holdsTests(main));
  const launchers = mains.length > 1 ? mains.filter((main) => usesGameClass(project, main)) : [];
  return [...new Set([...launchers, ...mains])];
}

/** The same project, in an edition whose game starts in that class. */
export function startedFrom(project: Project, owner: string): Project {
  const { assignment } = project;
  if (assignment.lab !== 'console' || owner === className(assignment, 'Game')) return project;
  const edition: Assignment = {
    ...assignment,
    classes: { ...assignment.classes, Game: owner },
    methods: assignment.methods.map((method) => (method.inClass === 'Game' ? { ...method, owner } : method)),
  };
  return { ...project, assignment: edition };
}

/** The class that most likely starts the game, for running it without a check. */
export function likeliestStart(project: Project): string {
  const game = className(project.assignment, 'Game');
  const mains = mainsOf(project);
  if (mains.some(({ owner }) => owner === game)) return game;
  return mains.find((main) => usesGameClass(project, main))?.owner ?? game;
}
