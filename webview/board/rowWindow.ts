/** A long board draws only the rows around those in sight, so that its length costs nothing. */
const DRAWN_ROWS = 40;
const DRAWN_ABOVE = 15;

export const isWindowed = (rowCount: number): boolean => rowCount > DRAWN_ROWS;

/** The numbers of the rows to draw, in order. `top` is the first in sight, and `pinned` are drawn wherever they are. */
export function rowsToDraw(rowCount: number, top: number, pinned: readonly (number | undefined)[]): number[] {
  const skipped = Math.max(0, Math.min(top - DRAWN_ABOVE, rowCount - DRAWN_ROWS));
  const near = Array.from({ length: DRAWN_ROWS }, (_, index) => skipped + index + 1);
  return [...new Set([...near, ...pinned])]
    .filter((y): y is number => y !== undefined && y >= 1 && y <= rowCount)
    .sort((a, b) => a - b);
}
