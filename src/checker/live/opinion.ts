/** What the engine thinks of a call that a student has made by hand. It keeps quiet wherever the handout does. */
import { GREENFOOT_HANDOUT } from '../../assignment';
import { sameCell } from '../../core/cells';
import { ALIASES, HIGHSCORE_FILE, SAVE_FILE, WORLD } from '../greenfoot/edition';
import { EXPECTATIONS, type Expectation, type MethodName } from '../greenfoot/expectations';
import { ALL_CODES, edit, isBlock, isFigure, sceneOfSave, type Item, type Scene } from '../greenfoot/scene';
import type { Trouble } from '../java/steps';
import { outcomeOfCrash } from '../labDefinition';
import { PASSED, type Outcome, type WorldCall } from '../result';
import { linesOf, type WorldState } from './worldState';

/** The project's text files, by name. */
export type Texts = ReadonlyMap<string, string>;

export interface Observed {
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

/** The board that a save describes, on the blocks that this world has. Undefined unless it is the plain 57 lines. */
function savedIn(text: string, { items }: Scene): Scene | undefined {
  const saved = sceneOfSave(text);
  const sorted = (lines: string): string => String(lines.trim().split(/\s*\n/).sort());
  const isClean = ALL_CODES.includes(saved.secret) && sorted(linesOf(saved)) === sorted(text);
  return isClean ? edit(saved, isBlock, items.filter(isBlock)) : undefined;
}

function requiredName({ type, name, args }: Observed): MethodName | undefined {
  const usual = Object.keys(ALIASES).find((key) => ALIASES[key]?.includes(name)) ?? name;
  const owners = /^(Nice|Friend)Judge$/.test(type) ? [type, 'Judge'] : [type];
  const isRequired = GREENFOOT_HANDOUT.methods.some(
    (method) => method.name === usual && owners.includes(method.owner) && method.parameters === args.length,
  );
  return isRequired && args.every((text) => /^[+-]?\d+$/.test(text)) ? (usual as MethodName) : undefined;
}

/** Undefined if the engine has no opinion. */
export function opinionOf(observed: Observed): Outcome | undefined {
  const { type, args, before: scene, after, filesBefore, filesAfter, returned, printed, trouble } = observed;
  const name = requiredName(observed);
  if (!name || !isPlain(scene) || (type !== WORLD && !ALL_CODES.includes(scene.secret))) return undefined;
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
