/** Checks a call that a student has made by hand, or says why it cannot be checked. */
import {
  isOfType,
  methodOf,
  placeholderValueOf,
  spellingsOf,
  type AssignedMethod,
  type Parameter,
} from '../../assignment';
import { sameCell, type Cell } from '../../core/cells';
import { JUDGES } from '../../core/judges';
import { figureClass, SAVE_FILE, worldClass } from '../greenfoot/edition';
import { saveText } from '../greenfoot/effects';
import type { MethodRecord } from '../greenfoot/methodRecord';
import { generateSecret } from '../greenfoot/methods/setUp';
import { recordsOf } from '../greenfoot/records';
import { edit, isBlock, isFigure, isSecret, sceneOfSave, type Item, type Scene } from '../greenfoot/scene';
import type { Trouble } from '../trouble';
import { outcomeOfCrash } from '../labDefinition';
import { PASSED, type Finding, type Outcome, type WorldCall } from '../result';
import type { Argument } from '../studentCode';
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

export type ReasonNotChecked =
  | { readonly because: 'notAssigned' | 'badSecret' | 'nothingToDo' | 'unfinished' }
  | { readonly because: 'stacked' | 'twoOfAKind'; readonly cell: Cell }
  | { readonly because: 'notCovered'; readonly sentence: string };

export interface CallCheck {
  readonly verdict?: Outcome;
  readonly whyNotChecked?: ReasonNotChecked;
}

/** With two things in a cell, or two of one character, it is open which one a method should see. */
function ambiguityIn(record: MethodRecord, call: WorldCall): ReasonNotChecked | undefined {
  const row = record.looksAt?.(call);
  if (row === 'no cell') return undefined;
  const contents = call.scene.items.filter((item) => !isBlock(item));
  const second = (isAlike: (a: Item, b: Item) => boolean): Item | undefined =>
    contents.find((item, index) => contents.slice(0, index).some((other) => isAlike(item, other)));
  const twin = !call.args?.length && second((a, b) => isFigure(a) && a.letter === b.letter);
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

/** The assignment's method that was called, if it is one. */
function methodIn({ type, name, args, before }: CallMade): AssignedMethod | undefined {
  const { edition } = before.scene;
  const isJudge = JUDGES.some((judge) => figureClass(edition, judge) === type);
  // A teacher's own comes last, and may have the name of one that the edition has taken out.
  const fitting = edition.methods
    .filter((method) => spellingsOf(method).includes(name) && method.parameters === args.length)
    .reverse();
  // The other judges inherit Judge's methods, and do as they should only if their own overrides his.
  const overrides =
    isJudge &&
    edition.methods.some((method) => method.owner === type && method.name === methodOf(edition, 'Judge.judgeRow').name);
  return (
    fitting.find(({ owner }) => owner === type) ??
    fitting.find(({ owner }) => overrides && owner === figureClass(edition, 'judge'))
  );
}

const ROW: Parameter = { type: 'int', name: 'row' };

/** Undefined if they are meant for another method of that name. */
function argumentsOf({ added }: AssignedMethod, texts: readonly string[]): Argument[] | undefined {
  const args = texts.map((text, at): Argument => {
    const parameter = added?.parameters[at] ?? ROW;
    const isNumber = parameter.type === 'int' && /^[+-]?\d+$/.test(text);
    return { ...parameter, value: isNumber ? Number(text) : parameter.type === 'boolean' ? text === 'true' : text };
  });
  return args.every(({ type, value }) => isOfType(type, value)) ? args : undefined;
}

/** A world whose board is right may still have a secret that is none. */
function faultInSecret(call: WorldCall, { scene }: WorldState): Finding | null {
  const seen = { after: scene, returned: '', printed: scene.secret, read: '' };
  return generateSecret.assess({ ...call, scene: { ...scene, secret: '' } }, seen);
}

export function checkCall(observed: CallMade): CallCheck {
  const { type, before, after, filesBefore, filesAfter, returned, printed, trouble } = observed;
  const { scene } = before;
  const method = methodIn(observed);
  const args = method && argumentsOf(method, observed.args);
  if (!method || !args) return { whyNotChecked: { because: 'notAssigned' } };
  const record = recordsOf(scene.edition).of(method);
  if (type !== worldClass(scene.edition) && !isSecret(scene.edition, scene.secret))
    return { whyNotChecked: { because: 'badSecret' } };
  const fileName = record.file ?? '';
  const text = filesBefore.get(fileName);
  const call: WorldCall = {
    kind: 'world',
    owner: type,
    name: observed.name,
    scene,
    args,
    file: text === undefined ? undefined : { name: fileName, text },
    saved: fileName === SAVE_FILE && !record.leaves ? savedIn(text ?? '', scene) : undefined,
  };
  const ambiguity = ambiguityIn(record, call);
  if (ambiguity) return { whyNotChecked: ambiguity };
  if (record.covers?.test(call) === false)
    return { whyNotChecked: { because: 'notCovered', sentence: record.covers.otherwise() } };
  if (trouble) {
    const crash = outcomeOfCrash(call, trouble);
    return crash.status === 'failed' ? { verdict: crash } : { whyNotChecked: { because: 'unfinished' } };
  }
  const readIn = ({ texts }: WorldState, files: Texts): string =>
    record.leaves === 'message' ? texts.join('\n') : (files.get(fileName) ?? '');
  const read = readIn(after, filesAfter);
  // A message that was there before may or may not have been shown again.
  const readings = record.startsBlank && read === readIn(before, filesBefore) ? ['', read] : [read];
  const findings = readings.map((text) => record.assess(call, { after: after.scene, returned, printed, read: text }));
  const finding =
    (findings.includes(null) ? null : findings[0]) ?? (observed.isConstruction ? faultInSecret(call, after) : null);
  if (finding) return { verdict: { status: 'failed', input: call, finding } };
  const emptyMethod = {
    after: scene,
    returned: method.added ? placeholderValueOf(method.added) : '0',
    printed: '',
    read: record.startsBlank ? '' : readIn(before, filesBefore),
  };
  return record.assess(call, emptyMethod) ? { verdict: PASSED } : { whyNotChecked: { because: 'nothingToDo' } };
}
