import { describe, expect, it } from 'vitest';
import { COLOR_NAMES, countsFor } from '../../src/checker/console/codes';
import { checkGame } from '../../src/checker/console/gameCheck';
import { linesOf } from '../../src/checker/console/output';
import { READERS } from '../../src/checker/console/readers';
import { claimedTries } from '../../src/checker/console/tries';

const numbered = (code) =>
  parseInt(
    code.replace(/\d/g, (digit) => digit - 1),
    6,
  );

/** Secrets that real programs would reach only by chance: four white, nothing at all, or a win at once. */
const SECRETS = [
  ['4321', '2121', '1234', '3456', '5555', '6142'],
  ['6543', '1111', '5612', '2143', '3366', '2514'],
  ['5656', '1234', '4444', '1356', '6215', '3412'],
].map((codes) => codes.map(numbered));

const labelled = ({ black, white }) => `White: ${white}\nBlack: ${black}`;

/** A game in the given words. It gives no verdict on the winning guess. */
function game(secrets, { verdict = labelled, closing = (tries) => `Done in ${tries} tries.`, ...style }) {
  const {
    opening = [],
    prompt = (tries, place) => `Round ${tries}, peg ${place}?\n`,
    limit = Infinity,
    lines = 4,
  } = style;
  const run = async (_, { answer, seed }) => {
    const secret = secrets[seed % secrets.length];
    const history = [];
    let printed = '';
    const ask = (question) => {
      const [[, line]] = answer(['input', printed + question]);
      printed = '';
      if (line === '') throw 'stopped';
      return line.trim();
    };
    const end = (value) => ({ results: [{ value: '', printed: printed + value }] });
    try {
      for (const [question, accepted] of opening) if (!accepted.test(ask(question))) return end('Bye');
      for (let tries = 1; tries <= limit; tries++) {
        const names = Array.from({ length: lines }, (_, place) => ask(prompt(tries, place + 1)))
          .join(' ')
          .split(' ');
        if (names.length !== 4 || names.some((name) => !COLOR_NAMES.includes(name))) return end('That is no guess.');
        const guess = names.reduce((number, name) => number * 6 + COLOR_NAMES.indexOf(name), 0);
        if (guess === secret) return end(closing(tries));
        history.push({ ...countsFor(secret, guess), names, tries });
        printed = `${verdict(history.at(-1), history)}\n`;
      }
      return end('You lose.');
    } catch {
      return { results: [], trouble: { kind: 'input', printed: '' } };
    }
  };
  return { isReplaced: () => false, run };
}

const outcomes = (style) => Promise.all(SECRETS.map((secrets) => checkGame(game(secrets, style), 'main')));
const table = (rows, format) => rows.map(format).join('\n');

describe('a correct console game', () => {
  it.each([
    ['labels first', {}],
    ['numbers first', { verdict: ({ black, white }) => `${black} black ${white} white` }],
    [
      'no zeros',
      {
        verdict: ({ black, white }) =>
          `${black ? `${black} black\n` : ''}${white ? `${white} white` : ''}` || 'No match',
      },
    ],
    ['places for labels', { verdict: ({ black, white }) => `Wrong place ${white}, right place ${black}` }],
    [
      'long labels',
      {
        verdict: ({ black, white }) =>
          `Code White (the right colour, but not where it belongs; never a black) ..... ${white}\nCode Black (the right colour in the right place):\n${black}`,
      },
    ],
    [
      'sentences',
      {
        verdict: ({ black, white }) => `You have ${black} in the correct position and ${white} in the wrong position.`,
      },
    ],
    [
      'Chinese',
      { verdict: ({ black, white }) => `黑：${black}\u3000白：${white}`, closing: (tries) => `猜了${tries}次` },
    ],
    ['A and B', { verdict: ({ black, white, tries }) => `Try ${tries}: ${black}A${white}B` }],
    [
      'colour escapes and a cleared screen',
      {
        verdict: ({ black, white }) =>
          `\x1b[H\x1b[2J\x1b[1;37mWhite\x1b[0m \x1b[33m${white}\x1b[0m Black \x1b[32m${black}`,
      },
    ],
    [
      'all rows again, with their colours',
      {
        verdict: (_, rows) =>
          table(rows, (row) => `${row.tries}. ${row.names.join(' ')} | ${row.black} black, ${row.white} white`),
      },
    ],
    [
      'the newest row first',
      {
        verdict: (_, rows) =>
          table(rows.toReversed(), (row) => `${row.names.join(', ')} Black ${row.black} White ${row.white}`),
      },
    ],
    [
      'a table',
      {
        verdict: (_, rows) =>
          `Try Guess Black White\n${table(rows, (row) => `${row.tries} ${row.names.join(' ')} ${row.black} ${row.white}`)}`,
      },
    ],
    [
      'a prompt that names black and white',
      { prompt: (_, place) => `Pick red, yellow, blue, green, black or white for position ${place}: ` },
    ],
    [
      'three opening questions',
      {
        opening: [
          ['Name? ', /./],
          ['Ready (yes/no)? ', /^yes$/],
          ['How many guesses? ', /^\d\d$/],
        ],
      },
    ],
    ['a whole guess on one line', { lines: 1 }],
    ['a limit of eight tries', { limit: 8 }],
    ['the tries as an ordinal', { closing: (tries) => `All 4 found on your ${tries}th go! Score: ${100 - tries}` }],
    ['no number of tries', { closing: () => 'All 4 pegs are right.' }],
  ])('passes with %s', async (_, style) => {
    expect(await outcomes(style)).toEqual(SECRETS.map(() => ({ status: 'passed' })));
  });

  it.each([
    ['labels in French', ({ black, white }) => `Noirs : ${black}, blancs : ${white}`],
    ['bare numbers', ({ black, white }) => `${black} ${white}`],
    ['signs', ({ black, white }) => `[${'X'.repeat(black)}${'o'.repeat(white)}]`],
    ['one label that is unknown', ({ black, white }) => `Black: ${black}, close: ${white}`],
    ['signs for one count', ({ black, white }) => `Black: ${black} ${'o'.repeat(white)}`],
  ])('is not checked, rather than failed or passed, with %s', async (_, verdict) => {
    expect((await outcomes({ verdict })).map(({ status }) => status)).toEqual(SECRETS.map(() => 'notChecked'));
  });
});

describe('a wrong console game', () => {
  it.each([
    ['swapped counts', { verdict: ({ black, white }) => `${white} black ${black} white` }, 'verdict'],
    ['swapped places', { verdict: ({ black, white }) => `Right place: ${white}, wrong place: ${black}` }, 'verdict'],
    ['both counts in white', { verdict: ({ black, white }) => labelled({ black, white: black + white }) }, 'verdict'],
    ['no white at all', { verdict: ({ black }) => `Black: ${black}` }, 'verdict'],
    ['verdicts that never change', { verdict: () => labelled({ black: 0, white: 0 }) }, 'contradiction'],
    ['no verdict', { verdict: () => '' }, 'noVerdict'],
    ['an end after one guess', { limit: 1 }, 'endsEarly'],
    ['a try too many, in unknown words', { closing: (tries) => `All 4 cracked at step ${tries + 1}` }, 'tries'],
    ['colours counted as tries', { closing: (tries) => `That took ${4 * tries}.` }, 'tries'],
    ['tries that are never counted', { closing: () => 'Done in 0 tries' }, 'tries'],
  ])('fails with %s', async (_, style, kind) => {
    expect(await outcomes(style)).toMatchObject(SECRETS.map(() => ({ status: 'failed', finding: { kind } })));
  });
});

describe('reading a console game', () => {
  it.each([
    'Number of Code White: 1\nNumber of Code Black: 2\nEnter color for position 1:',
    'Guess 3: 2 black, 1 white',
    'Your guess: white black red red\nBlacks=2 Whites=1',
    '黑: 2  白: 1',
    'Try 3: 2A1B',
    'Code Black - 2   Code White - 1',
    'Black: 0 White: 3\nBlack: 2 White: 1',
    'Right place: 2, wrong place: 1\nChoose black or white for position 1:',
  ])('finds 2 black and 1 white in %j', (printed) => {
    expect(READERS.map((read) => read(linesOf(printed)))).toContainEqual(
      expect.objectContaining({ black: 2, white: 1 }),
    );
  });

  it.each([
    ['Number of tries was 7', [7]],
    ['7 guesses left', []],
    ['Code Black: 4\nin 7 tries.', [7]],
    ['Attempts: 7', [7]],
    ['猜了7次', [7]],
    ['Code Black: 4\nTry again?', []],
    ['White: 0  Tries: 7', [7]],
  ])('finds the tries that %j claims', (printed, tries) => {
    expect(claimedTries(linesOf(printed))).toEqual(tries);
  });
});
