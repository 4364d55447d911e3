/**
 * A game code names rules and a secret in twelve characters. Codes are shared and kept, so the layout below
 * never changes; a new layout takes the next version number.
 */
import { canBeSecret, type Code } from '../core/code';
import { ANIMALS, hasBalloons, parseRules, type Rules } from '../core/rules';
import { times } from '../core/values';

/** Crockford's base 32: no I, L, O or U to misread. */
const DIGITS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const LENGTH = 12;
/** Both have the same layout. */
const [FREE_PLAY, CHALLENGE] = [0, 1];
/** Bits for version, pegs (0 for the animals), colours, rows, repeats and the secret as a number. */
const FIELD_BITS = [2n, 3n, 4n, 10n, 1n, 20n];
const CHECK_BITS = 20n;
/** A prime: the remainder notices any one wrong character and any swap of neighbours. */
const CHECK_MODULUS = 1_048_573n;
const HALF = 20n;
const HALF_MASK = (1n << HALF) - 1n;
const ROUND_KEYS = [0x5bd1e995n, 0x27d4eb2fn, 0x165667b1n, 0x9e3779b1n];

export interface SharedGame {
  readonly rules: Rules;
  readonly secret: Code;
  readonly isChallenge?: boolean;
}

/** A Feistel network, so that like secrets get unlike codes. It hides the secret from a glance, no more. */
function scramble(value: bigint, keys: readonly bigint[]): bigint {
  let [left, right] = [value >> HALF, value & HALF_MASK];
  for (const key of keys) [left, right] = [right, left ^ ((((right + key) * key) >> 11n) & HALF_MASK)];
  return (right << HALF) | left;
}

export function writeGameCode({ rules, secret, isChallenge }: SharedGame): string {
  const number = secret.reduce((sum, peg) => sum * rules.colors + peg, 0);
  const fields = [
    isChallenge ? CHALLENGE : FREE_PLAY,
    hasBalloons(rules) ? 0 : rules.pegs,
    rules.colors,
    rules.rows,
    Number(rules.repeats),
    number,
  ];
  const packed = FIELD_BITS.reduce((sum, bits, index) => (sum << bits) | BigInt(fields[index] ?? 0), 0n);
  const body = scramble(packed, ROUND_KEYS);
  const whole = (body << CHECK_BITS) | (body % CHECK_MODULUS);
  const text = times(LENGTH, (index) => DIGITS.charAt(Number((whole >> BigInt(5 * (LENGTH - 1 - index))) & 31n))).join(
    '',
  );
  return text.replace(/(.{4})(?=.)/g, '$1-');
}

/** Undefined for a mistyped code. Case, spaces, dashes and O, I or L for 0 and 1 are forgiven. */
export function parseGameCode(typed: string): SharedGame | undefined {
  const text = typed
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{Pd}]/gu, '')
    .replaceAll('O', '0')
    .replace(/[IL]/g, '1');
  const digits = text.split('').map((character) => DIGITS.indexOf(character));
  if (digits.length !== LENGTH || digits.includes(-1)) return undefined;
  let packed = scramble(
    digits.reduce((sum, digit) => (sum << 5n) | BigInt(digit), 0n) >> CHECK_BITS,
    ROUND_KEYS.toReversed(),
  );
  const [number = 0, repeats, rows, colors, pegs, version] = FIELD_BITS.toReversed().map((bits) => {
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
  // Writing it again checks the remainder, the version and every field's range at once.
  const shared = { rules, secret, ...(version === CHALLENGE && { isChallenge: true }) };
  const genuine = writeGameCode(shared).replaceAll('-', '') === text && canBeSecret(rules, secret);
  return genuine ? shared : undefined;
}
