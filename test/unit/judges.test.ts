import { describe, expect, it } from 'vitest';
import { couldAward, JUDGES, marksFor, pairUp, tally } from '../../src/core/judges';
import { ANIMALS, CLASSIC } from '../../src/core/rules';
import { allCodes, balloons, code } from './helpers';

/** Counts by colour, where the engine pairs pegs off. */
function counts(secret, guess, colors) {
  let exact = 0;
  let common = 0;
  for (let place = 0; place < secret.length; place++) if (secret[place] === guess[place]) exact++;
  for (let color = 0; color < colors; color++) {
    common += Math.min(secret.filter((peg) => peg === color).length, guess.filter((peg) => peg === color).length);
  }
  return { exact, misplaced: common - exact };
}

function reference(judge, secret, guess) {
  const { exact, misplaced } = counts(secret, guess, 4);
  if (judge === 'judge') return 'o'.repeat(exact).padEnd(3, '.');
  if (judge === 'nice') return ('o'.repeat(exact) + 'y'.repeat(misplaced)).padEnd(3, '.');
  let row = guess.map((peg, place) => (peg === secret[place] ? 'o' : '.')).join('');
  for (let n = 0; n < misplaced; n++) row = row.replace('.', 'y');
  return row;
}

describe('the three judges', () => {
  it.each(JUDGES)('%s agrees with the reference on all 4,096 pairs', (judge) => {
    const pairs = allCodes(ANIMALS).flatMap((secret) => allCodes(ANIMALS).map((guess) => [secret, guess]));
    expect(pairs).toHaveLength(4096);
    expect(pairs.map(([secret, guess]) => balloons(marksFor(judge, secret, guess)))).toEqual(
      pairs.map(([secret, guess]) => reference(judge, secret, guess)),
    );
  });

  it.each([
    ['pdw', 'o..', 'oy.', 'yo.'],
    ['edp', 'o..', 'oy.', 'yo.'],
    ['pde', 'oo.', 'oo.', '.oo'],
    ['wde', 'ooo', 'ooo', 'ooo'],
    ['dwe', 'o..', 'oyy', 'yyo'],
    ['wed', 'o..', 'oyy', 'oyy'],
    ['ppp', '...', '...', '...'],
    ['dwp', '...', 'yy.', 'yy.'],
    ['eep', '...', 'y..', 'y..'],
    ['ede', 'oo.', 'oo.', '.oo'],
  ])('judge the handout’s guess %s against wde', (guess, ...expected) => {
    expect(JUDGES.map((judge) => balloons(marksFor(judge, code('wde'), code(guess))))).toEqual(expected);
  });

  it('accepts FriendJudge’s yellows in any free cell, but not his oranges', () => {
    const accepts = (marks) => couldAward('friend', code('wde'), code('eep'), marks);
    expect(accepts([null, null, 'misplaced'])).toBe(true);
    expect(accepts([null, 'misplaced', 'misplaced'])).toBe(false);
    expect(couldAward('friend', code('wde'), code('ede'), ['exact', 'exact', null])).toBe(false);
  });

  it('pairs exact pegs before misplaced ones', () => {
    expect(pairUp(code('wde'), code('eee'))).toEqual([null, null, 2]);
    expect(pairUp(code('wde'), code('eew'))).toEqual([2, null, 0]);
  });
});

describe('Code Black and Code White', () => {
  it.each([
    ['1234', '1122', 1, 1],
    ['2321', '1123', 1, 2],
    ['1234', '1111', 1, 0],
  ])('secret %s, guess %s', (secret, guess, exact, misplaced) => {
    expect(tally(marksFor('nice', code(secret, CLASSIC), code(guess, CLASSIC)))).toEqual({ exact, misplaced });
  });

  it('agree with the reference on all 1,296² pairs', () => {
    const codes = allCodes(CLASSIC);
    const wrong = codes.flatMap((secret) =>
      codes.filter((guess) => {
        const [ours, theirs] = [tally(marksFor('nice', secret, guess)), counts(secret, guess, 6)];
        return ours.exact !== theirs.exact || ours.misplaced !== theirs.misplaced;
      }),
    );
    expect(codes).toHaveLength(1296);
    expect(wrong).toEqual([]);
  });
});
