/** What a screen reader says for a cell. */
import { t } from '../../src/l10n';
import type { Figure, Mark, Peg, PegSet, Piece, Row, Rules } from '../../src/protocol';
import { figureName, listOf, markName } from '../../src/wording/names';
import { nameOfPeg } from '../shared/pieces';

/** A colour is named with the digit that it carries. */
export function pegLabel(set: PegSet, peg: Peg | null): string {
  const name = nameOfPeg(set, peg);
  const symbol = peg === null || set.rules.pegSet === 'animals' ? name : (set.symbols[peg] ?? name);
  return symbol === name ? name : `${symbol} ${name}`;
}

/** A button's name has to hold the text that it shows, which on an edition's disc is its letter. */
export function pegButtonLabel(set: PegSet, peg: Peg): string {
  const isLettered = set.rules.pegSet === 'animals' && set.editionPegs?.[peg]?.look.kind === 'disc';
  return isLettered ? `${set.symbols[peg] ?? ''} ${nameOfPeg(set, peg)}` : pegLabel(set, peg);
}

export function figureLabel({ figureNames }: PegSet, figure: Figure, active = false): string {
  const name = figureNames?.[figure] ?? figureName(figure);
  return active ? t('{0}, the active judge', name) : name;
}

export function blockLabel({ verdict }: Row): string {
  if (!verdict) return t('not judged');
  return verdict.judge ? t('judged by {0}', figureName(verdict.judge)) : t('judged');
}

export function markLabel(rules: Rules, { verdict }: Row, mark: Mark | null): string {
  if (mark) return markName(rules, mark);
  return verdict ? t('nothing') : t('not judged');
}

function pieceLabel(set: PegSet, piece: Piece): string {
  if (piece.kind === 'peg') return pegLabel(set, piece.peg);
  if (piece.kind === 'mark') return markName(set.rules, piece.mark);
  return piece.kind === 'figure' ? figureLabel(set, piece.figure) : piece.kind === 'block' ? t('block') : piece.name;
}

export const pileLabel = (set: PegSet, pile: readonly Piece[]): string =>
  listOf(pile.map((piece) => pieceLabel(set, piece)));
