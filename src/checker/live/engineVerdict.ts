/** What the engine thinks of a call that a student has made by hand. It keeps quiet wherever the handout does. */
import { methodOf, spellingsOf } from '../../assignment';
import { sameCell } from '../../core/cells';
import { JUDGES } from '../../core/judges';
import { figureClass, HIGHSCORE_FILE, jobOf, SAVE_FILE, worldClass, type Job } from '../greenfoot/edition';
import { saveText } from '../greenfoot/effects';
import { EXPECTATIONS, type Expectation } from '../greenfoot/expectations';
import { edit, isBlock, isFigure, isSecret, sceneOfSave, type Item, type Scene } from '../greenfoot/scene';
import type { Trouble } from '../java/steps';
import { outcomeOfCrash } from '../labDefinition';
import { PASSED, type Outcome, type WorldCall } from '../result';
import type { WorldState } from './worldState';

/** The project's text files, by name. */
export type Texts = ReadonlyMap<string, string>;

export interface CallMade {
  /** The class of the world or actor on which it was called. */
  readonly type: string;
  readonly name: string;
  readonly args: readonly string[];
  readonly before: Scene;
  readonly after: WorldState;
  readonly filesBefore: Texts;
  readonly filesAfter: Texts;
  readonly returned: string;
  readonly printed: string;
  readonly trouble?: Trouble;
}

/** With two things in a cell, or two of one character, it is open which one a method should see. */
function isPlain({ items }: Scene): boolean {
  const contents = items.filter((item) => !isBlock(item));
  const clashes = (a: Item, b: Item): boolean => sameCell(a, b) || (isFigure(a) && a.letter === b.letter);
  return contents.every((item, index) => !contents.slice(0, index).some((other) => clashes(item, other)));
}

/** The board that a save describes, on the blocks that this world has. Undefined unless it is a plain line for each cell. */
function savedIn(text: string, { edition, items }: Scene): Scene | undefined {
  const saved = sceneOfSave(edition, text);
  const sorted = (lines: string): string => String(lines.trim().split(/\s*\n/).sort());
  const isClean = isSecret(edition, saved.secret) && sorted(saveText(saved)) === sorted(text);
  return isClean ? edit(saved, isBlock, items.filter(isBlock)) : undefined;
}

/** The job of the handout's method that was called, if it is one. */
function jobIn({ type, name, args, before: { edition } }: CallMade): Job | undefined {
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

/** Undefined if the engine has no opinion. */
export function engineVerdictOn(observed: CallMade): Outcome | undefined {
  const { type, args, before: scene, after, filesBefore, filesAfter, returned, printed, trouble } = observed;
  const name = jobIn(observed);
  if (!name || !isPlain(scene) || (type !== worldClass(scene.edition) && !isSecret(scene.edition, scene.secret)))
    return undefined;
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
  if (expectation.covers?.(call) === false) return undefined;
  const read = name === 'showScore' ? after.texts.join('\n') : (filesAfter.get(fileName) ?? '');
  if (trouble) return outcomeOfCrash(call, trouble).status === 'failed' ? outcomeOfCrash(call, trouble) : undefined;
  const finding = expectation.assess(call, { after: after.scene, returned, printed, read });
  return finding ? { status: 'failed', input: call, finding } : PASSED;
}
