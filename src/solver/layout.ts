/** The bundler puts constants into the hot loops as literals only from a file without imports, such as this. */

export const MOST_PEGS = 6;
export const MOST_COLORS = 10;
/** A count runs from 0 to 6 pegs. */
export const COUNTS = 7;
/** The lowest bit of each peg. */
export const LOW_BITS = 0x111111;
/** MOST_PEGS × MOST_COLORS. */
export const PLACE_PLANES = 60;
/** The sizes that a set can have within one word. */
export const WORD_SIZES = 33;
