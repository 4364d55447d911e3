/** What a peg looks like: the teacher's picture, else our animal or colour of that name, else a disc with its letter. */
import { englishNames } from './code';
import { ANIMALS, CLASSIC, type PegKind } from './rules';

export type PegLook =
  | { readonly kind: 'picture'; readonly url: string }
  /** `name` is that of a file in media/art. */
  | { readonly kind: 'animal'; readonly name: string }
  /** `fill` and `ink` are colours such as #d92332. */
  | { readonly kind: 'disc'; readonly fill: string; readonly ink: string; readonly letter: string };

const DARK = '#14101a';
const LIGHT = '#ffffff';
const COLOR_NAMES = CLASSIC.kinds.map(({ name }) => name);

/** In the order of the names, as the game's own board has them. */
const COLORS: readonly (readonly [fill: string, ink: string])[] = [
  ['#d92332', LIGHT],
  ['#ffdd2e', DARK],
  ['#1f5fe0', LIGHT],
  ['#14843a', LIGHT],
  ['#17141c', LIGHT],
  ['#ffffff', DARK],
  ['#ff9326', DARK],
  ['#8437c9', LIGHT],
  ['#ffa6d0', DARK],
  ['#3fe0e8', DARK],
];

/** Pale, so that none is taken for one of the named colours. */
const PLAIN_FILLS = '#e8d9b5 #c5d8e8 #d5e5c0 #e5c8dc #d9d2ee #f0cdb8 #bfe3da #dcdcdc #ece6a8 #cbb9a8'.split(' ');

/** `index` is the peg's place in its edition. RedPeg is red too. */
export function lookOf({ name, letter, pictureUrl }: PegKind, index: number): PegLook {
  if (pictureUrl) return { kind: 'picture', url: pictureUrl };
  const word = name.replace(/(?<=.)Peg$/, '').toLowerCase();
  if (englishNames(ANIMALS).includes(word)) return { kind: 'animal', name: word };
  const [fill, ink] = COLORS[COLOR_NAMES.indexOf(word)] ?? [PLAIN_FILLS[index] ?? LIGHT, DARK];
  return { kind: 'disc', fill, ink, letter };
}
