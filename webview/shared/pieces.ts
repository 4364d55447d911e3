/** Pegs, marks and figures. Each fills a square of `--piece`, and is named by whatever contains it. */
import { html, nothing, type TemplateResult } from 'lit';
import block from '../../media/art/block.svg';
import dolphin from '../../media/art/dolphin.svg';
import elephant from '../../media/art/elephant.svg';
import exact from '../../media/art/exact.svg';
import friend from '../../media/art/friend.svg';
import judge from '../../media/art/judge.svg';
import misplaced from '../../media/art/misplaced.svg';
import naughty from '../../media/art/naughty.svg';
import nice from '../../media/art/nice.svg';
import pig from '../../media/art/pig.svg';
import wombat from '../../media/art/wombat.svg';
import { t } from '../../src/l10n';
import type { Figure, Mark, Marks, Peg, Pegs, PegSet, Piece, Rules } from '../../src/protocol';
import { listOf, markName, pegName } from '../../src/wording/names';

const ANIMALS = { wombat, dolphin, pig, elephant };
const BALLOONS = { exact, misplaced };
const FIGURES = { judge, nice, friend, naughty };

const picture = (url: string | undefined, classes: string): TemplateResult =>
  html`<img class="piece ${classes}" src=${url ?? nothing} alt="" draggable="false" />`;

const animalPiece = (index: number): TemplateResult => picture(Object.values(ANIMALS)[index], `animal animal-${index}`);

export function pegPiece({ rules, symbols, editionPegs }: PegSet, peg: Peg): TemplateResult {
  const look = editionPegs?.[peg]?.look;
  if (look?.kind === 'picture') return picture(look.url, 'own-picture');
  if (look?.kind === 'animal') return animalPiece(Object.keys(ANIMALS).indexOf(look.name));
  if (look)
    return html`<span class="piece color" .style=${`--tint: ${look.fill}; --digit: ${look.ink}`} aria-hidden="true"
      >${look.letter}</span
    >`;
  return rules.pegSet === 'animals'
    ? animalPiece(peg)
    : html`<span class="piece color color-${peg}" aria-hidden="true">${symbols[peg]}</span>`;
}

export const nameOfPeg = ({ rules, editionPegs }: PegSet, peg: Peg | null): string =>
  editionPegs?.[peg ?? -1]?.name ?? pegName(rules, peg);

export const markPiece = (rules: Rules, mark: Mark): TemplateResult =>
  rules.pegSet === 'animals' ? picture(BALLOONS[mark], 'mark') : html`<span class="piece mark key ${mark}"></span>`;

export const figurePiece = (figure: Figure): TemplateResult => picture(FIGURES[figure], 'figure');

export function anyPiece(set: PegSet, piece: Piece): TemplateResult {
  if (piece.kind === 'peg') return pegPiece(set, piece.peg);
  if (piece.kind === 'mark') return markPiece(set.rules, piece.mark);
  if (piece.kind === 'figure') return figurePiece(piece.figure);
  return piece.kind === 'block'
    ? picture(block, '')
    : html`<span class="piece other" aria-hidden="true">${piece.name}</span>`;
}

const MOST_FANNED = 3;

/** Several in one cell are fanned out and counted. */
export function pilePieces(set: PegSet, pile: readonly Piece[]): TemplateResult {
  const fanned = pile.slice(-MOST_FANNED);
  const shift = (index: number): string => `--shift: ${index - (fanned.length - 1) / 2}`;
  return html`<span class="pile ${pile.length > 1 ? 'many' : ''}">
    ${fanned.map((piece, index) => html`<span .style=${shift(index)}>${anyPiece(set, piece)}</span>`)}
    ${pile.length > 1 ? html`<b aria-hidden="true">×${pile.length}</b>` : nothing}
  </span>`;
}

export const codePieces = (set: PegSet, pegs: Pegs): TemplateResult =>
  html`<span class="code" role="img" aria-label=${listOf(pegs.map((peg) => nameOfPeg(set, peg)))}
    >${pegs.map((peg) => (peg === null ? html`<span class="piece gap"></span>` : pegPiece(set, peg)))}</span
  >`;

export const markPieces = (rules: Rules, marks: Marks): TemplateResult =>
  html`<span
    class="marks ${rules.pegSet === 'animals' ? '' : 'key-ground'}"
    role="img"
    aria-label=${listOf(marks.map((mark) => (mark ? markName(rules, mark) : t('nothing'))))}
    >${marks.map((mark) => (mark ? markPiece(rules, mark) : html`<span class="piece dash"></span>`))}</span
  >`;
