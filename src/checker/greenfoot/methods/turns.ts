/** What the methods' boards have in common. They are the same on every machine and in every run. */
import type { GreenfootAssignment } from '../../../assignment';
import { ANY_ROW, BoardMaker, type RowKind } from '../boardMaker';
import { judged } from '../effects';
import type { Trial } from '../methodRecord';
import { exampleSecret, pegItems, rowsOf, sceneWith, withItems, type Scene } from '../scene';

/** Made when first needed, and then shared by a whole class. */
export function oncePerEdition<T>(make: (edition: GreenfootAssignment) => T): (edition: GreenfootAssignment) => T {
  const made = new WeakMap<GreenfootAssignment, { readonly value: T }>();
  return (edition) => {
    const known = made.get(edition) ?? { value: make(edition) };
    made.set(edition, known);
    return known.value;
  };
}

export const seededTrials = (
  seed: string,
  make: (maker: BoardMaker) => Trial[],
): ((edition: GreenfootAssignment) => Trial[]) => oncePerEdition((edition) => make(new BoardMaker(edition, seed)));

/** Each row has one turn in each round. A round's number here is the chance that another row is in use. */
const CROWDING = [0, 0, 0.3, 1, 0.6, 1, 0.3, 1, 0.6, 1];

export interface Turn {
  readonly row: number;
  readonly round: number;
  readonly crowding: number;
  readonly otherRows: readonly number[];
}

export function turnsOf({ edition }: BoardMaker, rounds = CROWDING.length): Turn[] {
  const rows = rowsOf(edition);
  return CROWDING.slice(0, rounds).flatMap((crowding, round) =>
    rows.map((row) => ({ row, round, crowding, otherRows: rows.filter((other) => other !== row) })),
  );
}

/** A board whose row of this turn is still empty. */
export const surroundings = (maker: BoardMaker, { round, crowding, otherRows }: Turn, kinds = ANY_ROW): Scene =>
  round === 0
    ? sceneWith(maker.edition, exampleSecret(maker.edition))
    : maker.withRows(maker.start(), otherRows, crowding, kinds);

/** In the first round the row is the secret, which fills every balloon cell. */
const withRowToJudge = (maker: BoardMaker, scene: Scene, { row, round }: Turn): Scene =>
  round === 0
    ? withItems(scene, pegItems(row, scene.secret))
    : maker.withRow(scene, row, round === 1 ? 'judged' : maker.oneOf(['full', 'judged', 'stale', 'stale']));

export function toClear(maker: BoardMaker, turn: Turn): Scene {
  const scene = withRowToJudge(maker, surroundings(maker, turn), turn);
  return maker.withJudgesMoved(judged(scene, maker.oneOf(['nice', 'friend']), turn.row), turn.crowding / 3);
}

export function toJudge(maker: BoardMaker, turn: Turn, kinds?: readonly RowKind[]): Scene {
  return withRowToJudge(maker, surroundings(maker, turn, kinds), turn);
}
