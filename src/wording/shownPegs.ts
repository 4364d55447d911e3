/** An edition's pegs, for any way of drawing them. */
import { lookOf, type PegLook } from '../core/pegLooks';
import type { PegKind } from '../core/rules';
import { pegTitle } from './names';

export interface ShownPeg {
  readonly name: string;
  readonly look: PegLook;
}

export const shownPegs = (pegs: readonly PegKind[]): ShownPeg[] =>
  pegs.map((peg, index) => ({ name: pegTitle(peg), look: lookOf(peg, index) }));
