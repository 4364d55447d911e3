/** One edition of a lab, with nothing left out. mastermind.json describes one, and the two handouts are two more. */
import type { LabId } from './markers';
import type { NewMethod } from './newMethods';

export type Part = 1 | 2;

/** A method of the handout as this edition has it, or one that the teacher has added. */
export interface AssignedMethod {
  /** Our code knows a method by this, whatever the edition calls it. For one of the handout's it is `Class.method` there. */
  readonly id: string;
  /** The handout's name for its class. */
  readonly inClass: string;
  /** The class and the method, as the student writes them. */
  readonly owner: string;
  readonly name: string;
  /** Other spellings that the course itself uses. */
  readonly aliases: readonly string[];
  readonly parameters: number;
  readonly part: Part;
  /** Undefined if the edition does not say. */
  readonly points?: number;
  readonly bonus: boolean;
  /** False if the edition has taken it out of the marks and the task sheet. */
  readonly isMarked: boolean;
  /** The ids of the methods that the handout has this one build on. */
  readonly buildsOn: readonly string[];
  /** The teacher's, in place of ours. */
  readonly hints?: readonly string[] | undefined;
  readonly added?: NewMethod;
}

export type AddedMethod = AssignedMethod & { readonly added: NewMethod };

/** Something that no test can tell, and that a person marks. */
export interface HandMarkedItem {
  readonly name: string;
  readonly part: Part;
  readonly points: number;
}

/** In percent of the full marks of what is being marked: one part, or both. */
export interface LateRule {
  readonly percentPerMinute: number;
  readonly mostPercent?: number;
  readonly zeroAfterMinutes?: number;
}

interface AnyAssignment {
  readonly lab: LabId;
  readonly title?: string;
  /** How many pegs a code has. */
  readonly length: number;
  /** The classes that have another name than in the handout, by the handout's name. */
  readonly classes: Readonly<Record<string, string>>;
  /** All of the handout's, marked or not, each after those that it builds on. Then the teacher's own. */
  readonly methods: readonly AssignedMethod[];
  readonly byHand: readonly HandMarkedItem[];
  readonly givesHints: boolean;
  readonly late?: LateRule;
  readonly demoRequired: boolean;
}

export interface AssignedPeg {
  /** Its class. */
  readonly name: string;
  readonly letter: string;
  /** The file of the teacher's own picture, and that file as a data URL once it has been read. */
  readonly picture?: string;
  readonly pictureUrl?: string;
}

export interface ScoreRule {
  readonly exact: number;
  readonly misplaced: number;
  /** With `{score}` and `{comment}` in it. */
  readonly message: string;
  /** The lowest first, which is from 0. */
  readonly comments: readonly { readonly from: number; readonly text: string }[];
}

export interface GreenfootAssignment extends AnyAssignment {
  readonly lab: 'greenfoot';
  readonly rows: number;
  readonly pegs: readonly AssignedPeg[];
  readonly score: ScoreRule;
  /** How many places highscore.txt has. */
  readonly highscores: number;
  /** The folder, beside the file, of the teacher's solved starter. */
  readonly solutionFolder: string;
  /** What says what is right for the teacher's own methods, once it has been read: the solution's sources by their file names. */
  readonly solution?: Readonly<Record<string, string>> | undefined;
  /** Or else the text of the file of recorded checks. */
  readonly recordedChecks?: string | undefined;
}

/** How to speak to a console program. */
export interface Dialogue {
  /** The lines to type before the first guess. Undefined if that has to be found by trying, as has the separator. */
  readonly opening?: readonly string[];
  readonly separator?: string;
  readonly repeatsInGuess: boolean;
  /** Regular expressions. Without `verdict`, the output is read by its labels. */
  readonly verdict?: string;
  readonly win?: string;
  /** The signs for exact and misplaced, in the verdict's group `marks`. */
  readonly marks?: string;
}

export interface ConsoleAssignment extends AnyAssignment {
  readonly lab: 'console';
  /** As the player types them. */
  readonly pegs: readonly string[];
  /** Whether the secret may use a peg twice. */
  readonly repeats: boolean;
  readonly dialogue?: Dialogue;
}

export type Assignment = GreenfootAssignment | ConsoleAssignment;

/** What this edition calls one of the handout's classes. */
export const className = ({ classes }: Pick<Assignment, 'classes'>, inHandout: string): string =>
  classes[inHandout] ?? inHandout;

export function methodOf({ methods }: Assignment, id: string): AssignedMethod {
  const method = methods.find((candidate) => candidate.id === id);
  if (!method) throw new Error(`The handout has no ${id}.`);
  return method;
}

export const markedMethods = ({ methods }: Assignment): AssignedMethod[] => methods.filter(({ isMarked }) => isMarked);

export const newMethodsOf = ({ methods }: Assignment): AddedMethod[] =>
  methods.filter((method): method is AddedMethod => method.added !== undefined);

/** `Class.method`, as results, points files and messages have it. */
export const fullName = ({ owner, name }: Pick<AssignedMethod, 'owner' | 'name'>): string => `${owner}.${name}`;

export const spellingsOf = ({ name, aliases }: Pick<AssignedMethod, 'name' | 'aliases'>): string[] => [
  name,
  ...aliases,
];

/** The methods that this one builds on, directly or through others. */
export function foundationsOf(assignment: Assignment, { buildsOn }: AssignedMethod): AssignedMethod[] {
  const direct = buildsOn.map((id) => methodOf(assignment, id));
  return [...new Set([...direct, ...direct.flatMap((method) => foundationsOf(assignment, method))])];
}

/** Those that the world's constructor calls. */
export const SET_UP_METHODS = ['MastermindWorld.initialize', 'MastermindWorld.generateSecret'];

/** The methods that earn no marks, and come finished with the starter because the rest needs them. */
export function providedMethods(assignment: Assignment): AssignedMethod[] {
  if (isDialogueOnly(assignment)) return [];
  const foundations = markedMethods(assignment).flatMap((method) => foundationsOf(assignment, method));
  return assignment.methods.filter(
    (method) => !method.isMarked && (foundations.includes(method) || SET_UP_METHODS.includes(method.id)),
  );
}

export const isInStarter = (assignment: Assignment, method: AssignedMethod): boolean =>
  method.isMarked || providedMethods(assignment).includes(method);

/** Whether only the program's dialogue is checked, so that it needs no class for rows. */
export const isDialogueOnly = (assignment: Assignment): boolean =>
  assignment.lab === 'console' && markedMethods(assignment).every(({ id }) => id === 'Game.main');

/** The class by whose file a project of this edition is recognised. */
export function markerClass(assignment: Assignment): string {
  if (assignment.lab === 'greenfoot') return className(assignment, 'MastermindWorld');
  return className(assignment, isDialogueOnly(assignment) ? 'Game' : 'RowOfColors');
}
