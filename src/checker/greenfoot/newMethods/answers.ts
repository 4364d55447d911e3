/** What is right for a teacher's own method: what their solution did with each case. */
import type { Finding } from '../../result';
import type { Seen, Trial } from '../methodRecord';
import { edit, isBlock, type Item, type Scene } from '../scene';

export interface Answer {
  /** As Java prints it. */
  readonly returned: string;
  readonly removed: readonly Item[];
  readonly added: readonly Item[];
  /** Undefined if the secret stays. */
  readonly secret?: string | undefined;
  /** Empty if it shows no message. */
  readonly shown: string;
}

/** A call whose answer is wanted. `owner` is the class of the world or actor on which it is made. */
export type Question = Trial & { readonly owner: string };

export interface Answers {
  /** What a student's method is tried on, the smallest boards first. */
  readonly cases: readonly Trial[];
  /** Those of them that a starter holds. */
  readonly seenCases: readonly Trial[];
  /** The ids of the lab's methods that the solution's method calls. */
  readonly calls: readonly string[];
  /** Undefined if it is not known, or if the solution throws. */
  answerTo(question: Question): Answer | undefined;
  /** Asks the solution, where that is at hand, so that `answerTo` knows these too. */
  readonly learn?: (questions: readonly Question[]) => Promise<void>;
}

export type WhyNoAnswers = Extract<Finding, { kind: 'noAnswers' }>;

const itemKey = ({ letter, x, y }: Item): string => `${letter}${x},${y}`;

/** Those of `items` that have no partner among `others`. */
function without(items: readonly Item[], others: readonly Item[]): Item[] {
  const left = new Map<string, number>();
  for (const key of others.map(itemKey)) left.set(key, (left.get(key) ?? 0) + 1);
  return items.filter((item) => {
    const partners = left.get(itemKey(item)) ?? 0;
    left.set(itemKey(item), partners - 1);
    return partners <= 0;
  });
}

const inOrder = (items: Item[]): Item[] =>
  items.sort((a, b) => a.y - b.y || a.x - b.x || a.letter.charCodeAt(0) - b.letter.charCodeAt(0));

export const answerOf = (before: Scene, { after, returned, read }: Omit<Seen, 'printed'>): Answer => ({
  returned,
  removed: inOrder(without(before.items, after.items)),
  added: inOrder(without(after.items, before.items)),
  secret: after.secret === before.secret ? undefined : after.secret,
  shown: read.split('\n').at(-1) ?? '',
});

export function sceneAfter(before: Scene, { removed, added, secret }: Answer): Scene {
  if (removed.length + added.length === 0 && secret === undefined) return before;
  const kept = new Set(without(before.items, removed));
  return { ...edit(before, (item) => !kept.has(item), added), secret: secret ?? before.secret };
}

const boardKeys = new WeakMap<Scene, string>();

/** The same for two scenes that hold the same things. Every board that is asked about has the usual blocks. */
export function boardKey(scene: Scene): string {
  const key =
    boardKeys.get(scene) ??
    `${scene.secret} ${String(scene.items.flatMap((item) => (isBlock(item) ? [] : itemKey(item))).sort())}`;
  boardKeys.set(scene, key);
  return key;
}

export const valuesKey = (values: readonly unknown[]): string => JSON.stringify(values.map(String));

export const valuesIn = ({ args = [] }: Trial): unknown[] => args.map(({ value }) => value);
