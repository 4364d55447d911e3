/** A play screen travels as what it changes in the one before, so that a move on row 999 costs what one on row 1 does. */
import type { PlayView } from './boardViews';
import type { CoachView } from './coachViews';

export interface PlayScreen {
  readonly type: 'play';
  readonly view: PlayView;
  readonly coach: CoachView | null;
}

export interface PlayPatch {
  readonly type: 'playPatch';
  /** Its board holds only the rows between those that are kept. */
  readonly view: PlayView;
  /** Whether the board's pegs are left out, because they are as before. */
  readonly keepsPegs: boolean;
  readonly keptAbove: number;
  readonly keptBelow: number;
  /** Left out if it is as before. */
  readonly coach?: CoachView | null;
}

const withBoard = (view: PlayView, changes: Partial<PlayView['board']>): PlayView => ({
  ...view,
  board: { ...view.board, ...changes },
});

/** Rows are immutable, so one that has not changed is the very same object. */
export function patchFor(before: PlayScreen, { view, coach }: PlayScreen): PlayPatch {
  const [old, rows] = [before.view.board.rows, view.board.rows];
  const most = Math.min(old.length, rows.length);
  let [keptAbove, keptBelow] = [0, 0];
  while (keptAbove < most && old[keptAbove] === rows[keptAbove]) keptAbove++;
  while (keptAbove + keptBelow < most && old.at(-1 - keptBelow) === rows.at(-1 - keptBelow)) keptBelow++;
  const keepsPegs = view.board.editionPegs === before.view.board.editionPegs;
  return {
    type: 'playPatch',
    view: withBoard(view, {
      rows: rows.slice(keptAbove, rows.length - keptBelow),
      ...(keepsPegs && { editionPegs: undefined }),
    }),
    keepsPegs,
    keptAbove,
    keptBelow,
    ...(JSON.stringify(coach) !== JSON.stringify(before.coach) && { coach }),
  };
}

export function applyPatch(
  before: PlayScreen,
  { view, keepsPegs, keptAbove, keptBelow, coach = before.coach }: PlayPatch,
): PlayScreen {
  const old = before.view.board.rows;
  return {
    type: 'play',
    view: withBoard(view, {
      rows: old.toSpliced(keptAbove, old.length - keptAbove - keptBelow, ...view.board.rows),
      editionPegs: (keepsPegs ? before.view : view).board.editionPegs,
    }),
    coach,
  };
}
