/** What the engine thinks of a call that a student has made by hand. Where it has no opinion, it says why. */
import { methodOf, spellingsOf } from '../../assignment';
import { sameCell, type Cell } from '../../core/cells';
import { FIGURE_LETTERS } from '../../core/figures';
import { JUDGES } from '../../core/judges';
import { figureClass, HIGHSCORE_FILE, jobOf, SAVE_FILE, worldClass, type Job } from '../greenfoot/edition';
import { saveText } from '../greenfoot/effects';
import { EXPECTATIONS, type Expectation } from '../greenfoot/expectations';
import { edit, isBlock, isFigure, isSecret, sceneOfSave, type Item, type Scene } from '../greenfoot/scene';
import type { Trouble } from '../trouble';
import { outcomeOfCrash } from '../labDefinition';
import { PASSED, type Finding, type Outcome, type WorldCall } from '../result';
import type { WorldState } from './worldState';

/** The project's text files, by name. */
export type Texts = ReadonlyMap<string, string>;

export interface CallMade {
  /** The class of the world or actor on which it was called. */
  readonly type: string;
  readonly name: string;
  readonly args: readonly string[];
  readonly isConstruction: boolean;
  readonly before: WorldState;
  readonly after: WorldState;
  readonly filesBefore: Texts;
  readonly filesAfter: Texts;
  readonly returned: string;
  readonly printed: string;
  readonly trouble?: Trouble;
}

export type Silence =
  | { readonly because: 'notAssigned' | 'badSecret' | 'nothingToDo' | 'unfinished' }
  | { readonly because: 'stacked' | 'twoOfAKind'; readonly cell: Cell }
  | { readonly because: 'notCovered'; readonly job: Job };

export interface Opinion {
  readonly verdict?: Outcome;
  readonly silence?: Silence;
}

const READS_NO_CELL: readonly Job[] = ['initialize', 'generateSecret', 'clearBalloons', 'clearAllBalloons', 'loadGame'];

/** Undefined for a job that looks at them all. */
function rowLookedAt(job: Job, { scene, argument }: WorldCall): number | undefined {
  const figure = job === 'judgeCurrentRow' ? 'judge' : (job === 'cheat' || job === 'superCheat') && 'naughty';
  return figure ? scene.items.find(({ letter }) => letter === FIGURE_LETTERS[figure])?.y : argument;
}

/** With two things in a cell, or two of one character, it is open which one a method should see. */
function ambiguityIn(job: Job, call: WorldCall): Silence | undefined {
  if (READS_NO_CELL.includes(job)) return undefined;
  const row = rowLookedAt(job, call);
  const contents = call.scene.items.filter((item) => !isBlock(item));
  const second = (isAlike: (a: Item, b: Item) => boolean): Item | undefined =>
    contents.find((item, index) => contents.slice(0, index).some((other) => isAlike(item, other)));
  const twin = call.argument === undefined && second((a, b) => isFigure(a) && a.letter === b.letter);
  if (twin) return { because: 'twoOfAKind', cell: twin };
  const stacked = second((a, b) => sameCell(a, b) && (row === undefined || a.y === row));
  return stacked && { because: 'stacked', cell: stacked };
}

/** The board that a save describes, on the blocks that this world has. Undefined unless it is a plain line for each cell. */
function savedIn(text: string, { edition, items }: Scene): Scene | undefined {
  const saved = sceneOfSave(edition, text);
  const sorted = (lines: string): string => String(lines.trim().split(/\s*\n/).sort());
  const isClean = isSecret(edition, saved.secret) && sorted(saveText(saved)) === sorted(text);
  return isClean ? edit(saved, isBlock, items.filter(isBlock)) : undefined;
}

/** The job of the handout's method that was called, if it is one. */
function jobIn({ type, name, args, before }: CallMade): Job | undefined {
  const { edition } = before.scene;
  const isJudge = JUDGES.some((judge) => figureClass(edition, judge) === type);
  const fitting = edition.methods.filter(
    (method) => spellingsOf(method).includes(name) && method.parameters === args.length,
  );
  // The other judges inherit Judge's methods, and do as they should only if their own overrides his.
  const overrides =
    isJudge &&
    edition.methods.some((method) => method.owner === type && method.name === methodOf(edition, 'Judge.judgeRow').name);
  const method = fitting.find(({ owner }) => owner === type || (overrides && owner === figureClass(edition, 'judge')));
  return method && args.every((text) => /^[+-]?\d+$/.test(text)) ? jobOf(method) : undefined;
}

/** A world whose board is right may still have a secret that is none. */
function faultInSecret(call: WorldCall, { scene }: WorldState): Finding | null {
  const seen = { after: scene, returned: '', printed: scene.secret, read: '' };
  return EXPECTATIONS.generateSecret.assess({ ...call, scene: { ...scene, secret: '' } }, seen);
}

export function engineOpinionOf(observed: CallMade): Opinion {
  const { type, args, before, after, filesBefore, filesAfter, returned, printed, trouble } = observed;
  const { scene } = before;
  const name = jobIn(observed);
  if (!name) return { silence: { because: 'notAssigned' } };
  if (type !== worldClass(scene.edition) && !isSecret(scene.edition, scene.secret))
    return { silence: { because: 'badSecret' } };
  const fileName = name === 'updateHighscores' ? HIGHSCORE_FILE : SAVE_FILE;
  const text = filesBefore.get(fileName);
  const call: WorldCall = {
    kind: 'world',
    owner: type,
    name: observed.name,
    scene,
    argument: args.length > 0 ? Number(args[0]) : undefined,
    file: text === undefined ? undefined : { name: fileName, text },
    saved: name === 'loadGame' ? savedIn(text ?? '', scene) : undefined,
  };
  const expectation: Expectation = EXPECTATIONS[name];
  const ambiguity = ambiguityIn(name, call);
  if (ambiguity) return { silence: ambiguity };
  if (expectation.covers?.(call) === false) return { silence: { because: 'notCovered', job: name } };
  if (trouble) {
    const crash = outcomeOfCrash(call, trouble);
    return crash.status === 'failed' ? { verdict: crash } : { silence: { because: 'unfinished' } };
  }
  const readIn = ({ texts }: WorldState, files: Texts): string =>
    name === 'showScore' ? texts.join('\n') : (files.get(fileName) ?? '');
  const finding =
    expectation.assess(call, { after: after.scene, returned, printed, read: readIn(after, filesAfter) }) ??
    (observed.isConstruction ? faultInSecret(call, after) : null);
  if (finding) return { verdict: { status: 'failed', input: call, finding } };
  const emptyMethod = { after: scene, returned: '0', printed: '', read: readIn(before, filesBefore) };
  return expectation.assess(call, emptyMethod) ? { verdict: PASSED } : { silence: { because: 'nothingToDo' } };
}
