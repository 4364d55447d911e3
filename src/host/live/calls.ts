/** A call as a user names it, which outlives any one build of the code. */
import { fullName, methodOf } from '../../assignment';
import {
  argumentFault,
  INITIALIZE,
  isFigure,
  signatureOf,
  THE_WORLD,
  worldClass,
  type LiveWorld,
  type Method,
} from '../../checker/live';
import { sameCell, type Cell } from '../../core/cells';
import { nearWord } from '../../formats/nearWord';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { quote } from '../../wording/problems';
import { Refusal } from '../refusal';

export interface Call {
  /** The class of the world or the actor. */
  readonly type: string;
  /** Which of several actors of that class. */
  readonly cell?: Cell;
  readonly name: string;
  /** Which of several overloads. */
  readonly signature?: string;
  /** As typed. Undefined until they have been asked for. */
  readonly args?: readonly string[];
}

export const callText = ({ type, name, args }: Call): string => `${type}.${name}(${args?.join(', ') ?? '…'})`;

export function namedCall(name: unknown, args?: unknown): Call {
  const [, type, method] = (typeof name === 'string' && /^\s*([^.\s]+)\.([^.(\s]+)(?:\(\))?\s*$/.exec(name)) || [];
  if (!type || !method) throw new Refusal(t('{0} is not a method; write it as Judge.judgeRow.', quote(name)));
  if (args === undefined) return { type, name: method };
  if (!Array.isArray(args) || !args.every((value) => ['string', 'number', 'boolean'].includes(typeof value)))
    throw new Refusal(t('args has to be a list of numbers, texts and truth values, such as [1].'));
  return { type, name: method, args: args.map(String) };
}

function targetOf({ state: { actors }, edition }: LiveWorld, { type, cell }: Call): number {
  if (type === worldClass(edition)) return THE_WORLD;
  const inItsCell = actors.findIndex((actor) => actor.type === type && cell && sameCell(actor, cell));
  const index = inItsCell >= 0 ? inItsCell : actors.findIndex((actor) => actor.type === type);
  if (index >= 0) return index;
  const initialize = methodOf(edition, INITIALIZE);
  throw new Refusal(
    actors.some(isFigure)
      ? t('There is no {0} in your world; does {1} add one?', type, initialize.name)
      : t('Write {0} first. It puts the characters into your world, which has no {1} yet.', fullName(initialize), type),
  );
}

/** Throws if the world has no such actor or method, or the arguments do not fit. */
export async function resolveCall(world: LiveWorld, call: Call): Promise<{ target: number; method: Method }> {
  const { type, name, args } = call;
  const target = targetOf(world, call);
  const methods = await world.methodsOf(target);
  const spellings = [name, ...(world.edition.methods.find((method) => method.name === name)?.aliases ?? [])];
  const named = spellings.flatMap((spelling) => methods.filter((method) => method.name === spelling));
  if (named.length === 0) {
    const near = nearWord(
      name,
      methods.map((method) => method.name),
    );
    const absent = t('{0} has no public method {1}.', type, name);
    throw new Refusal(near ? `${absent} ${t('It has {0}; is that misspelt?', near)}` : absent);
  }
  const sized = named.filter(({ parameters }) => parameters.length === (args ?? parameters).length);
  const faultIn = ({ parameters }: Method): string | undefined =>
    args && parameters.map((parameter, at) => argumentFault(parameter, args[at] ?? '')).find(Boolean);
  const fitting = sized.filter((method) => !faultIn(method));
  const method = fitting.find((other) => signatureOf(other) === call.signature) ?? fitting[0];
  if (method) return { target, method };
  throw new Refusal(
    (sized[0] && faultIn(sized[0])) ?? t('{0} does not fit {1}.', callText(call), listOf(named.map(signatureOf))),
  );
}
