/** One method's result as a class keeps it: in words and boards, so that it outlasts any change to the checker. */
import * as v from 'valibot';
import type { Cause, MethodResult } from '../checker';
import type { Scene } from '../checker/live';
import { boardsOf, isCause, messageOf, type WorldSide } from '../checker/render';

const line = v.object({ file: v.string(), line: v.number() });
const code = v.array(v.number());
const counts = v.object({ black: v.number(), white: v.number() });

/** An item is a letter, its x and its y. `text` is what stands at the top right. */
const world = v.object({
  secret: v.string(),
  items: v.array(v.tuple([v.string(), v.number(), v.number()])),
  text: v.string(),
});

const boards = v.variant('lab', [
  v.object({ lab: v.literal('greenfoot'), expected: world, actual: world }),
  v.object({
    lab: v.literal('console'),
    pegs: v.array(v.string()),
    secret: code,
    guess: code,
    expected: counts,
    actual: counts,
  }),
]);

export const checkedMethodSchema = v.object({
  /** `Class.method`. */
  name: v.string(),
  part: v.picklist([1, 2]),
  bonus: v.boolean(),
  /** Its points, if the assignment gives any. */
  worth: v.optional(v.number()),
  status: v.picklist(['passed', 'failed', 'notStarted', 'notChecked']),
  message: v.string(),
  cause: v.optional(v.custom<Cause>(isCause)),
  printed: v.optional(v.string()),
  /** The line at which it went wrong, and the one at which it is declared. */
  where: v.optional(line),
  declared: v.optional(line),
  boards: v.optional(boards),
});

export type CheckedMethod = Readonly<v.InferOutput<typeof checkedMethodSchema>>;
export type StoredBoards = v.InferOutput<typeof boards>;
export type StoredWorld = v.InferOutput<typeof world>;

const storedWorld = ({ scene: { secret, items }, text }: WorldSide): StoredWorld => ({
  secret,
  items: items.map(({ letter, x, y }) => [letter, x, y]),
  text,
});

export const sceneOf = (edition: Scene['edition'], { secret, items }: StoredWorld): Scene => ({
  edition,
  secret,
  items: items.map(([letter, x, y]) => ({ letter, x, y })),
});

export function checkedMethod(result: MethodResult): CheckedMethod {
  const shown = boardsOf(result);
  return v.parse(checkedMethodSchema, {
    ...result,
    message: messageOf(result),
    boards:
      shown?.lab === 'greenfoot'
        ? { ...shown, expected: storedWorld(shown.expected), actual: storedWorld(shown.actual) }
        : shown,
  });
}

/** Whether the checker could not say what it deserves, so that a person has to. */
export const needsAPerson = ({ status, cause }: CheckedMethod): boolean =>
  status === 'notChecked' || cause === 'compile-error';
