/** Asks on what, which method, and with which arguments. */
import { QuickPickItemKind } from 'vscode';
import { className } from '../../assignment';
import {
  argumentFault,
  exampleOf,
  isBlock,
  isFigure,
  pegsIn,
  rowsOf,
  signatureOf,
  THE_WORLD,
  worldClass,
  type Actor,
  type Parameter,
} from '../../checker/live';
import { sameCell, type Cell } from '../../core/cells';
import { t } from '../../l10n';
import { askText, pick, type Choice } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import { Refusal } from '../refusal';
import { resolveCall, type Call } from './calls';
import type { LiveSession } from './liveSession';

/** The one that is drawn on top: a character, else the latest that is no block. -1 for an empty cell. */
export function topActorAt(actors: readonly Actor[], cell: Cell): number {
  const rank = (actor: Actor): number => (isBlock(actor) ? 0 : isFigure(actor) ? 2 : 1);
  const here = actors.filter((actor) => sameCell(actor, cell)).sort((a, b) => rank(a) - rank(b));
  return actors.findIndex((actor) => actor === here.at(-1));
}

/** `targets` are indices of actors, or the world. */
async function askMethod(lock: CommandLock, session: LiveSession, targets: readonly number[]): Promise<Call> {
  const { edition } = session.state.scene;
  const library = ['Actor', 'World', className(edition, 'GWorld')];
  const choices: Choice<Call>[] = [];
  for (const target of targets) {
    const cell = session.state.actors[target];
    const type = cell?.type ?? worldClass(edition);
    const methods = await session.inspect((world) => world.methodsOf(target));
    // Greenfoot's own methods would bury the student's in a list of everything.
    const shown = methods.filter(({ owner }) => targets.length === 1 || !library.includes(owner));
    for (const [index, method] of shown.entries()) {
      const { owner, name, returns } = method;
      const value = { type, cell, name, signature: signatureOf(method) };
      if (owner !== shown[index - 1]?.owner)
        choices.push({
          value: { ...value },
          kind: QuickPickItemKind.Separator,
          label: owner === type ? type : t('inherited from {0}', owner),
        });
      choices.push({ value, label: `${type}.${value.signature}`, description: returns });
    }
  }
  const first = choices.find(({ kind }) => kind === undefined);
  return pick(lock, t('Which method?'), choices, first?.value);
}

/** The methods of what stands in a cell or, without a cell, of the world and every kind of actor that has its own. */
export function askWhichMethod(lock: CommandLock, session: LiveSession, cell?: Cell): Promise<Call> {
  const { actors } = session.state;
  if (cell) return askMethod(lock, session, [topActorAt(actors, cell)]);
  const kinds = new Set(actors.map(({ type }) => actors.findIndex((actor) => actor.type === type)));
  return askMethod(lock, session, [...kinds, THE_WORLD]);
}

function likelyValue(parameter: Parameter, session: LiveSession, call: Call, row?: number): string | undefined {
  const { scene } = session.state;
  const played = row ?? rowsOf(scene.edition).findLast((y) => pegsIn(scene, y).some((peg) => peg !== null)) ?? 1;
  if (parameter.type !== 'int') return exampleOf(parameter);
  return String(parameter.name === 'x' ? (call.cell?.x ?? 0) : played);
}

/** `row` is the one that the user is working in. */
export async function withArguments(lock: CommandLock, session: LiveSession, call: Call, row?: number): Promise<Call> {
  if (call.args) return call;
  const { method } = await session.inspect((world) => resolveCall(world, call));
  const args: string[] = [];
  for (const parameter of method.parameters) {
    const check = (text: string): string | undefined => argumentFault(parameter, text);
    const value = likelyValue(parameter, session, call, row);
    if (value === undefined) throw new Refusal(check('') ?? '');
    const prompt = t('{0} for {1}', `${parameter.type} ${parameter.name}`, `${call.type}.${method.name}`);
    args.push(await askText(lock, { prompt, value, check }));
  }
  return { ...call, args };
}
