import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ANIMALS, CLASSIC } from '../../src/core/rules';
import { parseGameCode, SERIALS, writeGameCode } from '../../src/formats/gameCode';
import { anyGame, code, colorRules, fixture } from './helpers';

describe('game codes', () => {
  it('give back the rules and the secret', () => {
    fc.assert(
      fc.property(anyGame(fc.oneof(fc.constant(ANIMALS), colorRules)), ({ rules, secret }) => {
        expect(parseGameCode(writeGameCode({ rules, secret }))).toEqual({ rules, secret });
      }),
    );
  });

  it('give back a challenge’s serial number, also from the middle of a pasted text', () => {
    const around = fc.constantFrom(
      ['', ''],
      ['Beat this: ', '.'],
      ['Mastermind · Challenge ', ' · Animals\n🟠🟡➖'],
      ['挑战', '动物'],
    );
    const serial = fc.option(fc.nat(SERIALS - 1), { nil: undefined });
    const game = anyGame(fc.oneof(fc.constant(ANIMALS), colorRules));
    fc.assert(
      fc.property(game, serial, around, ({ rules, secret }, serial, [before, after]) => {
        const shared = { rules, secret, isChallenge: true, serial };
        expect(parseGameCode(before + writeGameCode(shared) + after)).toEqual(shared);
      }),
    );
  });

  it.each(['v1', 'v2'].flatMap((version) => JSON.parse(fixture(`game-codes-${version}.json`))))(
    'still read $code',
    ({ code, ...puzzle }) => {
      expect(parseGameCode(code)).toMatchObject(puzzle);
      expect(
        parseGameCode(` ${code.toLowerCase().replaceAll('-', ' ').replaceAll('0', 'o').replaceAll('1', 'l')}`),
      ).toMatchObject(puzzle);
    },
  );

  it.each([undefined, 4711])('refuse every wrong character, swap and omission, with serial %s', (serial) => {
    const good = writeGameCode({ rules: CLASSIC, secret: code('6325', CLASSIC), serial }).replaceAll('-', '');
    const typos = [...good].flatMap((_, at) => [
      ...[...'0123456789ABCDEFGHJKMNPQRSTVWXYZ', ''].map((typed) => good.slice(0, at) + typed + good.slice(at + 1)),
      good.slice(0, at) + good.charAt(at + 1) + good[at] + good.slice(at + 2),
    ]);
    expect(new Set(typos.filter(parseGameCode))).toEqual(new Set([good]));
  });
});
