import { describe, expect, it } from 'vitest';
import { COLOR_NAMES, countsFor } from '../../src/labs/console/codes';
import { checkGame } from '../../src/labs/console/gameCheck';

/** A correct game with these secrets, one after another, which real programs would reach only by chance. */
function correctGame(secrets, verdict) {
  const run = async (_, answer) => {
    const secret = secrets.shift();
    let printed = '';
    for (let tries = 1; ; tries++) {
      let guess = 0;
      for (let place = 1; place <= 4; place++, printed = '') {
        const [[, line]] = answer(['input', `${printed}Round ${tries}, peg ${place}?\n`]);
        if (line === '') throw new Error('The checker stopped before the game had ended.');
        guess = guess * 6 + COLOR_NAMES.indexOf(line.trim());
      }
      if (guess === secret) return { results: [{ value: '', printed: `Done in ${tries} tries.` }], trouble: null };
      printed = `${verdict(countsFor(secret, guess))}\n`;
    }
  };
  return { isReplaced: () => false, run };
}

const numbered = (...codes) =>
  codes.map((code) =>
    parseInt(
      code.replace(/\d/g, (digit) => digit - 1),
      6,
    ),
  );

describe('a correct console game', () => {
  it.each([
    ['labels first', ({ black, white }) => `White: ${white}\nBlack: ${black}`],
    ['numbers first', ({ black, white }) => `${black} black ${white} white`],
    [
      'no zeros',
      ({ black, white }) => `${black ? `${black} black\n` : ''}${white ? `${white} white` : ''}` || 'No match',
    ],
    ['no labels', ({ black, white }) => `Wrong place ${white}, right place ${black}`],
  ])('passes with %s, also when a guess earns four white or wins at once', async (_, verdict) => {
    for (const secrets of [numbered('4321', '2121', '1234', '3456'), numbered('6543', '1111', '5612', '2143')]) {
      expect(await checkGame(correctGame(secrets, verdict), 'main')).toBeNull();
    }
  });
});
