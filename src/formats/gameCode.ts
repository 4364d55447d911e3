/**
 * A game code names rules and a secret in twelve characters, or in sixteen with a challenge's serial number. Codes are
 * shared and kept, so the layouts below never change; a new layout takes the next version number.
 */
import { canBeSecret, type Code } from '../core/code';
import type { Game } from '../core/game';
import { ANIMALS, hasBalloons, parseRules, sameRules, type Rules } from '../core/rules';
import { sameItems, times } from '../core/values';
import type { GameNotes } from './gameNotes';

/** Crockford's base 32: no I, L, O or U to misread. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const [FREE_PLAY, CHALLENGE, NUMBERED_CHALLENGE] = [0, 1, 2];
const SERIAL_BITS = 20n;
const CHECK_BITS = 20n;
/** A prime: the remainder notices any one wrong character and any swap of neighbours. */
const CHECK_MODULUS = 1_048_573n;
const ROUND_KEYS = [0x5bd1e995n, 0x27d4eb2fn, 0x165667b1n, 0x9e3779b1n];

/** How many challenges on one secret have different codes. */
export const SERIALS = 2 ** Number(SERIAL_BITS);

interface Layout {
  readonly length: number;
  /** For version, pegs (0 for the animals), colours, rows, repeats, the secret as a number, and the serial number. */
  readonly fieldBits: readonly bigint[];
}

const SHORT: Layout = { length: 12, fieldBits: [2n, 3n, 4n, 10n, 1n, 20n, 0n] };
const LONG: Layout = { length: 16, fieldBits: [2n, 3n, 4n, 10n, 1n, 20n, SERIAL_BITS] };

/** Three or four groups of four, among other words. */
const CODE_IN_TEXT = /(?<![\dA-Z])[\dA-Z]{4}(?:\p{Pd}?[\dA-Z]{4}){2,3}(?![\dA-Z])/gu;

export interface SharedGame {
  readonly rules: Rules;
  readonly secret: Code;
  readonly isChallenge?: boolean;
  /** Only a challenge has one. */
  readonly serial?: number | undefined;
}

/** A Feistel network, so that like secrets get unlike codes. It hides the secret from a glance, no more. */
function scramble(value: bigint, keys: readonly bigint[], { length }: Layout): bigint {
  const half = (BigInt(5 * length) - CHECK_BITS) / 2n;
  const mask = (1n << half) - 1n;
  let [left, right] = [value >> half, value & mask];
  for (const key of keys) [left, right] = [right, left ^ ((((right + key) * key) >> 11n) & mask)];
  return (right << half) | left;
}

export function writeGameCode({ rules, secret, isChallenge, serial }: SharedGame): string {
  const layout = serial === undefined ? SHORT : LONG;
  const fields = [
    layout === LONG ? NUMBERED_CHALLENGE : isChallenge ? CHALLENGE : FREE_PLAY,
    hasBalloons(rules) ? 0 : rules.pegs,
    rules.colors,
    rules.rows,
    Number(rules.repeats),
    secret.reduce((sum, peg) => sum * rules.colors + peg, 0),
    serial,
  ];
  const packed = layout.fieldBits.reduce((sum, bits, index) => (sum << bits) | BigInt(fields[index] ?? 0), 0n);
  const body = scramble(packed, ROUND_KEYS, layout);
  const whole = (body << CHECK_BITS) | (body % CHECK_MODULUS);
  return times(layout.length, (index) => DIGITS.charAt(Number((whole >> BigInt(5 * index)) & 31n)))
    .reverse()
    .join('')
    .replace(/(.{4})(?=.)/g, '$1-');
}

/**
 * Reads a code on its own, or the first one in a longer text such as a pasted result. Undefined for a mistyped code.
 * Case, spaces, dashes and O, I or L for 0 and 1 are forgiven.
 */
export function parseGameCode(typed: string): SharedGame | undefined {
  const text = typed.normalize('NFKC').toUpperCase();
  return [text, ...(text.match(CODE_IN_TEXT) ?? [])].map(parseBareCode).find(Boolean);
}

function parseBareCode(upperCase: string): SharedGame | undefined {
  const text = upperCase
    .replace(/[\s\p{Pd}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  const layout = [SHORT, LONG].find(({ length }) => length === text.length);
  const digits = text.split('').map((character) => DIGITS.indexOf(character));
  if (!layout || digits.includes(-1)) return undefined;
  const body = digits.reduce((sum, digit) => (sum << 5n) | BigInt(digit), 0n) >> CHECK_BITS;
  let packed = scramble(body, ROUND_KEYS.toReversed(), layout);
  const [serial, number = 0, repeats, rows, colors, pegs, version] = layout.fieldBits.toReversed().map((bits) => {
    const field = Number(packed & ((1n << bits) - 1n));
    packed >>= bits;
    return field;
  });
  const parsed = parseRules({ pegs, colors, rows, repeats: repeats === 1 });
  const rules = parsed.ok ? parsed.value : ANIMALS;
  const secret = times(
    rules.pegs,
    (index) => Math.floor(number / rules.colors ** (rules.pegs - 1 - index)) % rules.colors,
  );
  const shared = {
    rules,
    secret,
    ...(version !== FREE_PLAY && { isChallenge: true }),
    ...(layout === LONG && { serial }),
  };
  // Writing it again checks the remainder, the version and every field's range at once.
  const genuine = writeGameCode(shared).replaceAll('-', '') === text && canBeSecret(rules, secret);
  return genuine ? shared : undefined;
}

/** Undefined for a daily game, since its code would give a free look at it. */
export const gameCodeOf = ({ rules, secret }: Game, { challenge, serial, daily }: GameNotes): string | undefined =>
  daily ? undefined : writeGameCode({ rules, secret, isChallenge: challenge !== undefined, serial });

/** Whether this code names the challenge that has this board and these notes. */
export const namesChallenge = (shared: SharedGame, game: Game, { serial }: GameNotes): boolean =>
  shared.serial === serial && sameRules(shared.rules, game.rules) && sameItems(shared.secret, game.secret);
