/** Holding a peg for the next row, and crossing a colour out. They are notes in the margin, and no help. */
import type { Cell } from '../core/cells';
import type { Peg, Pegs } from '../core/code';
import { isUsed, rowsWhere, firstRowWhere, hasPegs, openRow, pegAt, rowAt, statusOf, type Game } from '../core/game';
import type { Move } from '../core/moves';
import { sameItems } from '../core/values';
import { t } from '../l10n';
import type { Notice } from '../protocol';
import type { Session } from '../session';
import { pegName } from '../wording/names';

export function toggleHold(session: Session, cell: Cell): Notice {
  const { game, gameNotes } = session;
  const peg = pegAt(game, cell);
  if (peg === null) return { text: t('Place or choose a peg first, then hold it.'), tone: 'problem' };
  const held = rowAt(game, cell.y).pegs.map((_, x) => gameNotes.held?.[x] ?? null);
  const wasHeld = held[cell.x] === peg;
  session.annotate({ held: held.with(cell.x, wasHeld ? null : peg) });
  const text = wasHeld
    ? t('Place {0} is no longer held.', cell.x + 1)
    : t('Place {0} is held, and carries to the next row.', cell.x + 1);
  return { text, tone: 'info' };
}

export function toggleCross(session: Session, peg: Peg): Notice {
  const { crossed = [] } = session.gameNotes;
  const [wasCrossed, name] = [crossed.includes(peg), pegName(session.game.rules, peg)];
  session.annotate({ crossed: wasCrossed ? crossed.filter((other) => other !== peg) : [...crossed, peg] });
  return { text: wasCrossed ? t('Back in play: {0}.', name) : t('Crossed out: {0}.', name), tone: 'info' };
}

/** A held peg that the player has replaced or removed is let go for good. */
export function letGoOfReplaced(session: Session, moves: readonly Move[]): void {
  const { held = [] } = session.gameNotes;
  if (held.every((peg) => peg === null)) return;
  const lastUsed = rowsWhere(session.game, isUsed).at(-1) ?? 0;
  const replaces = (move: Move, peg: Peg | null, x: number): boolean =>
    move.type === 'judge'
      ? move.row >= lastUsed && pegAt(session.game, { x, y: move.row }) !== peg
      : move.type === 'place' && move.cell.y >= lastUsed && move.cell.x === x && move.peg !== peg;
  const kept = held.map((peg, x) => (moves.some((move) => replaces(move, peg, x)) ? null : peg));
  if (!sameItems(kept, held)) session.annotate({ held: kept });
}

/** The held pegs that go on from a judged row. */
export function carried(game: Game, row: number, held: Pegs = []): Pegs | undefined {
  const pegs = rowAt(game, row).pegs.map((peg, x) => (held[x] === peg ? peg : null));
  const hasRoom = statusOf(game) === 'playing' && row < game.rules.rows && !hasPegs(rowAt(game, row + 1));
  return hasRoom && pegs.some((peg) => peg !== null) ? pegs : undefined;
}

export const heldCells = (game: Game, y: number, held: Pegs = []): Cell[] =>
  held.flatMap((peg, x) => (peg !== null && pegAt(game, { x, y }) === peg ? { x, y } : []));

/** Where a whole guess goes: the first row that holds nothing but carried pegs, or in a challenge the next in order. */
export const rowForGuess = ({ game, gameNotes: { held }, isChallenge }: Session): number | undefined =>
  isChallenge
    ? openRow(game)
    : firstRowWhere(
        game,
        ({ pegs, verdict }) =>
          !hasPegs({ pegs, verdict }) || (!verdict && pegs.every((peg, x) => peg === null || peg === held?.[x])),
      );
