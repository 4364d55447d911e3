import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ANIMALS, CLASSIC } from '../../src/core/rules';
import { parseGameCode, writeGameCode } from '../../src/formats/gameCode';
import { anyGame, code, colorRules, fixture } from './helpers';

describe('game codes', () => {
  it('give back the rules and the secret', () => {
    fc.assert(
      fc.property(anyGame(fc.oneof(fc.constant(ANIMALS), colorRules)), ({ rules, secret }) => {
        expect(parseGameCode(writeGameCode({ rules, secret }))).toEqual({ rules, secret });
      }),
    );
  });

  it.each(JSON.parse(fixture('game-codes-v1.json')))('still read $code', ({ code, ...puzzle }) => {
    expect(parseGameCode(code)).toMatchObject(puzzle);
    expect(
      parseGameCode(` ${code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')}`),
    ).toMatchObject(puzzle);
  });

  it('refuse every single wrong character, swap of neighbours and omission', () => {
    const good = writeGameCode({ rules: CLASSIC, secret: code('6325', CLASSIC) }).replaceAll('-', '');
    const typos = [...good].flatMap((_, at) => [
      ...[...'0123456789ABCDEFGHJKMNPQRSTVWXYZ', ''].map((typed) => good.slice(0, at) + typed + good.slice(at + 1)),
      good.slice(0, at) + good.charAt(at + 1) + good[at] + good.slice(at + 2),
    ]);
    expect(new Set(typos.filter(parseGameCode))).toEqual(new Set([good]));
  });
});
