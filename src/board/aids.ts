/** Holding a peg for the next row, and crossing a colour out. They are notes in the margin, and no help. */
import type { Cell } from '../core/cells';
import type { Peg, Pegs } from '../core/code';
import { firstRowWhere, openRow, pegAt, rowAt, type Game } from '../core/game';
import { hasOnlyHeldPegs, rowToCarryTo } from '../core/holds';
import { t } from '../l10n';
import type { Notice } from '../protocol';
import type { Session } from '../session';
import { pegName } from '../wording/names';
import { describeProblem } from '../wording/problems';

const problem = (text: string): Notice => ({ text, tone: 'problem' });
const info = (text: string): Notice => ({ text, tone: 'info' });

/** A peg in a judged row is carried at once. Any other is carried when its row is judged. */
export function toggleHold(session: Session, cell: Cell): Notice {
  const { game, gameNotes } = session;
  const [peg, place] = [pegAt(game, cell), cell.x + 1];
  if (peg === null) return problem(t('Place or choose a peg first, then hold it.'));
  const { pegs, verdict } = rowAt(game, cell.y);
  const held = pegs.map((_, x) => gameNotes.held?.[x] ?? null);
  if (held[cell.x] === peg) {
    session.annotate({ held: held.with(cell.x, null) });
    return info(t('Place {0} is no longer held.', place));
  }
  const y = rowToCarryTo(game, cell.y);
  if (y === undefined) return problem(t('No row is left to carry it to.'));
  const to = { x: cell.x, y };
  if ((pegAt(game, to) ?? peg) !== peg)
    return problem(t('Row {0} has another peg in place {1}; remove that one first.', y, place));
  session.annotate({ held: held.with(cell.x, peg) });
  if (!verdict) return info(t('Place {0} is held, and carries to the next row.', place));
  const carried = session.dispatch({ type: 'place', cell: to, peg });
  return carried.ok
    ? info(t('Place {0} is held, and its peg is now in row {1}.', place, y))
    : problem(describeProblem(carried.problem));
}

export function toggleCross(session: Session, peg: Peg): Notice {
  const { crossed = [] } = session.gameNotes;
  const [wasCrossed, name] = [crossed.includes(peg), pegName(session.game.rules, peg)];
  session.annotate({ crossed: wasCrossed ? crossed.filter((other) => other !== peg) : [...crossed, peg] });
  return info(wasCrossed ? t('Back in play: {0}.', name) : t('Crossed out: {0}.', name));
}

export const heldCells = (game: Game, y: number, held: Pegs = []): Cell[] =>
  held.flatMap((peg, x) => (peg !== null && pegAt(game, { x, y }) === peg ? { x, y } : []));

/** Where a whole guess goes: the first row that holds nothing but carried pegs, or in a challenge the next in order. */
export const rowForGuess = ({ game, gameNotes: { held }, isChallenge }: Session): number | undefined =>
  isChallenge ? openRow(game) : firstRowWhere(game, (row) => hasOnlyHeldPegs(row, held));
