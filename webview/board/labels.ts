/** What a screen reader says for a cell. */
import { t } from '../../src/l10n';
import type { Figure, Mark, Peg, PegSet, Piece, Row, Rules } from '../../src/protocol';
import { figureName, listOf, markName, pegName } from '../../src/wording/names';

/** A colour is named with the digit that it carries. */
export const pegLabel = ({ rules, symbols }: PegSet, peg: Peg | null): string =>
  peg === null || rules.pegSet === 'animals' ? pegName(rules, peg) : `${symbols[peg] ?? ''} ${pegName(rules, peg)}`;

export const figureLabel = (figure: Figure, active: boolean): string =>
  active ? t('{0}, the active judge', figureName(figure)) : figureName(figure);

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
  return piece.kind === 'figure' ? figureName(piece.figure) : piece.kind === 'block' ? t('block') : piece.name;
}

export const pileLabel = (set: PegSet, pile: readonly Piece[]): string =>
  listOf(pile.map((piece) => pieceLabel(set, piece)));
