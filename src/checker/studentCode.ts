/**
 * All that the checker can do with a student's code: play it as a program, or arrange and call it as a world.
 * How that reaches Java is known only in java/.
 */
import type { GreenfootAssignment, Parameter, Value } from '../assignment';
import type { Cell } from '../core/cells';
import type { Quantity } from './console/findings';
import type { Item, Scene } from './greenfoot/scene';
import type { SourceLine } from './java/build';
import type { Method } from './live/methods';
import type { WorldState } from './live/worldState';
import type { Trouble } from './trouble';

/** A path that would have led out of the project's folder, and so was kept inside. */
export interface PathOutside {
  readonly path: string;
  readonly where?: SourceLine | undefined;
}

/** How a run ended. */
export interface Ending {
  readonly trouble?: Trouble | undefined;
  /** By the last thing that ran, since it last read a line. */
  readonly printed: string;
  /** The ids of the lab's methods that were entered. */
  readonly called: readonly string[];
  /** How much work it did. It is the same on every machine. */
  readonly fuel: number;
  readonly pathOutside?: PathOutside | undefined;
  /** JSON, if the run was recorded. */
  readonly recording?: string | undefined;
}

/** The console lab's row class. */
export interface RowClass {
  readonly name: string;
  readonly length: number;
  readonly pegs: readonly string[];
  /** Rows are made from strings as they are typed or, leniently, from the class's own constants. */
  readonly from: 'typed' | 'lenient';
  /** What each of its methods counts, by the method's id, for when the engine stands in for one. */
  readonly quantities: Readonly<Partial<Record<string, Quantity>>>;
}

export interface Game {
  /** The class with `main`. */
  readonly owner: string;
  /** The same seed brings the same chance and the same clock. */
  readonly seed: number;
  /** Needed if one of its methods is replaced. */
  readonly rows?: RowClass | undefined;
  readonly isRecorded?: boolean;
  /** Is given what was printed since the last line. Undefined stops the program. */
  nextLine(printed: string): string | undefined;
}

/** Calls of one method of the row class. A row is given by its number in peg order. */
export interface RowQuestion {
  readonly method: string;
  readonly counts: Quantity;
  readonly rows: Iterable<number>;
  readonly args: Iterable<number>;
  /** Whether each row is tried with every argument, and not only with the one in its own place. */
  readonly isEachWithEach?: boolean;
  readonly isRecorded?: boolean;
}

export interface RowAnswers extends Ending {
  /** The type that the class takes its colours in. Undefined if no row could be made. */
  readonly colorType: string | undefined;
  /** How many calls returned. */
  readonly count: number;
  /** A number that is far off is given as some other wrong one. */
  readonly answerAt: (index: number) => number;
  /** The last answer, in full. */
  readonly last: string | undefined;
}

/** A program that is played line by line. Each run starts with its classes and files as they were handed in. */
export interface Program {
  play(game: Game): Promise<Ending>;
  askRows(rows: RowClass, question: RowQuestion): Promise<RowAnswers>;
}

/** Gives its value once the run is over, or undefined if trouble came first. */
export type Later<T> = () => T | undefined;

export interface Returned {
  readonly returned: string;
  readonly printed: string;
}

/** What a call did to the board: it only added these items, or it left this other scene. */
export type Change = { readonly added: readonly Item[] } | { readonly scene: Scene };

export interface Argument extends Parameter {
  readonly value: Value;
}

/** A call of a method on the world, or on the actor of the class `owner`. */
export interface Call {
  readonly owner: string;
  readonly name: string;
  readonly args?: readonly Argument[] | undefined;
}

/** The index of an actor in a WorldState, or THE_WORLD. */
export type Target = number;
export const THE_WORLD: Target = -1;

/** A world that is arranged and called. What is asked of it is done in order, and in one go, when the script returns. */
export interface World {
  /** Runs its constructor. */
  construct(): Later<Returned>;
  /** From now on this method of the student's is called until it draws a scene's secret, in place of setting the field. */
  drawSecretsWith(method: string): Later<Returned>;
  arrange(scene: Scene): Later<Returned>;
  setSecret(secret: string): void;
  /** Runs the constructor of the actor with this letter. */
  add(letter: string, cell: Cell): void;
  move(actor: Target, to: Cell): void;
  remove(actor: Target): void;
  clearTexts(): void;
  /** Notes where every actor is, for `putBack`. */
  notePosition(): void;
  putBack(): void;

  call(call: Call): Later<Returned>;
  /** Gives what it returns, or null if it throws an exception. The run then goes on. */
  tryCall(call: Call): Later<string | null>;
  /** A call on one board for each secret, much faster. After trouble, it gives the changes up to there. */
  callForEachSecret(
    call: { owner: string; method: string; argument: number },
    scene: Scene,
    secrets: readonly string[],
  ): () => Change[];
  methodsOf(target: Target): Later<Method[]>;
  /** `method` is an index into `methodsOf`. */
  invoke(target: Target, method: number, args: readonly string[]): Later<Returned>;
  /** Records all that follows, statement by statement. */
  record(): void;
  /** In a traced build, notes each line that runs from now on. */
  noteLines(): void;
  /** Each as `Judge:12`, counted from 0. */
  linesReached(): Later<string[]>;

  look(): Later<Scene>;
  /** With every actor, also those that are no part of the board. */
  list(): Later<WorldState>;
  /** Such as "7 × 8". */
  size(): Later<string>;
  /** Each text that it shows, on a line of its own. */
  shownText(): Later<string>;
  /** Whether the program keeps its secret in another form too. */
  keepsCopyOfSecret(drawsWith: string): Later<boolean>;

  /** Undefined removes the file. */
  write(file: string, contents: string | Uint8Array | undefined): void;
  /** Empty if there is no such file. */
  read(file: string): Later<string>;
  /** Those in the working folder, unless they are still as they were handed in. */
  textFiles(): Later<Map<string, Uint8Array>>;
}

/** A call of a replaced method, whose work the engine is to do. */
export interface StandInCall {
  readonly id: string;
  /** Its arguments, as Java prints them. */
  readonly values: readonly string[];
  /** The class of the actor that it was called on, and where that stands. */
  readonly receiver: string;
  readonly cell: Cell;
  readonly scene: Scene;
}

/** What such a call leaves and returns. */
export interface StandInWork {
  readonly scene?: Scene;
  readonly returned?: string;
  readonly shown?: string;
  /** It throws an exception instead. */
  readonly throws?: boolean;
}

/** Gives undefined where it does not know. The method's own body then runs. */
export type StandIn = (call: StandInCall) => Promise<StandInWork | undefined>;

export interface WorldRun<Seen> {
  readonly edition: GreenfootAssignment;
  readonly seed?: number | undefined;
  readonly script: (world: World) => Seen;
}

export interface WorldMaker {
  /** Starts with the classes and files as they were handed in. `seen` is what the script has returned. */
  inWorld<Seen>(run: WorldRun<Seen>): Promise<Ending & { readonly seen: Seen }>;
}
