import { describe, expect, it } from 'vitest';
import { linesOf } from '../../src/checker/console/output';
import { readingsOf } from '../../src/checker/console/readers';
import { claimedTries } from '../../src/checker/console/tries';
import { checkSimulated, edition, labelled } from './simulatedGame';

/** Secrets that real programs would reach only by chance: four white, nothing at all, or a win at once. */
const SECRETS = [
  ['4321', '2121', '1234', '3456', '5555', '6142'],
  ['6543', '1111', '5612', '2143', '3366', '2514'],
  ['5656', '1234', '4444', '1356', '6215', '3412'],
].map((codes) => codes.map((code) => Array.from(code, (digit) => digit - 1)));

const outcomes = (style) =>
  Promise.all(
    SECRETS.map((secrets) =>
      checkSimulated(edition(), { ...style, draw: (_, seed) => secrets[seed % secrets.length] }),
    ),
  );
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
    expect(readingsOf(linesOf(printed), {})).toContainEqual(expect.objectContaining({ black: 2, white: 1 }));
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
