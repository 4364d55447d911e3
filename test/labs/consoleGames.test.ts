import { describe, expect, it } from 'vitest';
import { CodeSpace } from '../../src/checker/console/codeSpace';
import { fewestClues } from '../../src/checker/console/fewestClues';
import { varietyOf } from '../../src/checker/console/secretVariety';
import { consoleBoards } from '../../src/checker/render/consoleFindings';
import { comparisonOf, messageOf } from '../../src/checker/render/sentences';
import { seededBy } from '../../src/core/chance';
import { times } from '../../src/core/values';
import { checkSimulated, drawn, edition, labelled, rightCounts } from './simulatedGame';

const PASSED = { status: 'passed' };
const letters = (count) => [...'ABCDEFGHIJ'].slice(0, count);
const said = (outcome) => messageOf({ ...JSON.parse(JSON.stringify(outcome)), name: 'Game.main' });
const withWhite = (white) => (secret, guess) => ({ ...rightCounts(secret, guess), white: white(secret, guess) });
const loose = (mine, theirs) => mine.filter((peg, place) => peg !== theirs[place]);
const pairsTwice = withWhite(
  (secret, guess) => loose(guess, secret).filter((peg) => loose(secret, guess).includes(peg)).length,
);

const SHAPES = [
  [2, 2, true],
  [2, 2, false],
  [2, 10, true],
  [2, 10, false],
  [3, 3, false],
  [3, 4, true],
  [4, 4, false],
  [4, 6, true],
  [4, 6, false],
  [5, 8, true],
  [6, 2, true],
  [6, 6, false],
];

describe.each(SHAPES)('a game with %i pegs of %i kinds, and repeats %s', (length, kinds, repeats) => {
  const rules = { length, pegs: letters(kinds), repeats };
  const byPattern = { verdict: 'White: (?<misplaced>\\d)\\nBlack: (?<exact>\\d)', win: 'Done' };

  it.each([
    ['no verdict on the win', undefined, {}],
    ['a verdict on the win, and a limit', undefined, { judgesWin: true, limit: 6 }],
    ['one line to a guess, and an offer to play again', undefined, { lines: 1, after: 'asks', limit: 8 }],
    ['a new game at once', undefined, { judgesWin: true, after: 'restarts', limit: 7 }],
    ['chance that no seed repeats', undefined, { judgesWin: true, isSeeded: false, limit: 12 }],
    ['a pattern and three tries', byPattern, { limit: 3, after: 'asks' }],
    ['a pattern, and a new game at once', byPattern, { after: 'restarts', limit: 6 }],
  ])('passes with %s', async (salt, dialogue, style) => {
    expect(await checkSimulated(edition({ ...rules, dialogue }), { ...style, salt })).toEqual(PASSED);
  });

  it.each([undefined, byPattern])('fails with black counted in white, read by %j', async (dialogue) => {
    const count = withWhite((secret, guess) => rightCounts(secret, guess).black + rightCounts(secret, guess).white);
    const { status, finding } = await checkSimulated(edition({ ...rules, dialogue }), { count, judgesWin: true });
    expect(status).toBe('failed');
    if (finding.kind === 'verdict') expect(finding.actual).toEqual(count(finding.secret, finding.guess));
  });
});

describe('a game that miscounts its whites', () => {
  const onePass = (secret, guess) => {
    const left = [...secret];
    return guess.filter((peg, place) => {
      const partner = peg === secret[place] ? place : left.indexOf(peg);
      if (partner >= 0) left[partner] = -1;
      return partner >= 0 && partner !== place;
    }).length;
  };

  it.each([
    ['a peg of the secret paired twice', pairsTwice, 'paired-twice'],
    ['a peg of the guess paired twice', (secret, guess) => pairsTwice(guess, secret), 'paired-twice'],
    ['one pass for both counts', withWhite(onePass), 'exact-not-paired-first'],
    [
      'each colour once',
      withWhite(
        (secret, guess) => new Set(loose(guess, secret).filter((peg) => loose(secret, guess).includes(peg))).size,
      ),
      'colour-counted-once',
    ],
    ['none at all', withWhite(() => 0), undefined],
  ])('fails with %s, on a small case and with its cause', async (_, count, cause) => {
    for (const salt of times(4, String)) {
      const outcome = await checkSimulated(edition(), { count, salt, judgesWin: true });
      expect(outcome).toMatchObject({ status: 'failed', cause, finding: { kind: 'verdict' } });
      const { secret, guess, actual } = outcome.finding;
      expect(actual).toEqual(count(secret, guess));
      expect(actual).not.toEqual(rightCounts(secret, guess));
      expect(new Set([...secret, ...guess]).size).toBeLessThanOrEqual(4);
      expect(outcome.input.typed).toHaveLength(8);
    }
  });
});

describe('other slips of a game', () => {
  it.each([
    ['no black at all', { verdict: ({ white }) => `White: ${white}` }, /should say [1-3] Code Black.*but said 0/],
    ['white in place of black', { verdict: ({ white }) => labelled({ white, black: white }) }, /should say/],
    ['three pegs to a guess', { lines: 3 }, /should read 4 colours for each guess, but it reads 3/],
    ['five pegs to a guess', { lines: 5 }, /but it reads 5/],
    ['an end at three black', { wins: ({ black }) => black >= 3 }, /should go on until/],
    ['an end at four white', { wins: ({ black, white }) => black === 4 || white === 4 }, /should go on until/],
    ['no end', { wins: () => false }, /should end, but it asked for another/],
    ['four tries', { limit: 4 }, /ended after 4 tries/],
  ])('fails with %s', async (_, style, message) => {
    const outcome = await checkSimulated(edition(), { ...style, judgesWin: true });
    expect([outcome.status, said(outcome)]).toEqual(['failed', expect.stringMatching(message)]);
  });
});

describe('a game’s secrets', () => {
  const handout = edition();
  const without = (gone) => (random) =>
    drawn({ ...handout, pegs: letters(5) }, random).map((peg) => peg + Number(peg >= gone));

  it.each([
    ['never white', without(5), /in 2\d games it never held white/, 'random-range'],
    ['never blue', without(2), /never held blue/, undefined],
    ['without repeats', (random) => drawn({ ...handout, repeats: false }, random), /none ever was/, 'no-repeats'],
    ['of one colour', (random) => Array(4).fill(drawn(handout, random)[0]), /all had the same/, undefined],
    ['red at the end', (random) => drawn(handout, random).with(3, 0), /position 4 held red/, undefined],
  ])('fail if they are %s, with or without a limit of tries', async (_, draw, message, cause) => {
    for (const limit of [Infinity, 6]) {
      const outcome = await checkSimulated(handout, { draw, limit });
      expect([outcome.status, said(outcome), outcome.cause]).toEqual(['failed', expect.stringMatching(message), cause]);
    }
  });

  it.each([
    [{ length: 2, pegs: letters(10) }, /No colour may be in the secret twice/],
    [{ dialogue: { repeatsInGuess: false } }, /One secret should fit/],
  ])('fail if they repeat where %j forbids it', async (keys, message) => {
    const assignment = edition({ ...keys, repeats: false });
    const outcome = await checkSimulated(assignment, {
      draw: (random) => drawn({ ...assignment, repeats: true }, random),
    });
    expect([outcome.status, said(outcome)]).toEqual(['failed', expect.stringMatching(message)]);
  });

  it.each(SHAPES.filter(([length, kinds, repeats]) => repeats && kinds > 2 && length < kinds))(
    'are not blamed, with %i pegs of %i kinds, before a right program would be one in a million',
    (length, kinds) => {
      const assignment = edition({ length, pegs: letters(kinds) });
      const random = seededBy('fewer');
      const games = [];
      do games.push([drawn({ ...assignment, pegs: letters(kinds - 1) }, random)]);
      while (varietyOf(assignment, games) === 'open');
      const risk = kinds * (1 - 1 / kinds) ** (length * games.length);
      expect([risk < 1e-6, risk > 1e-9]).toEqual([true, true]);
    },
  );
});

describe('a described dialogue', () => {
  const rules = { pegs: letters(6), classes: { Game: 'Mastermind' } };
  const oneLine = { lines: 1, separator: '', limit: 10, closing: () => 'You won' };
  const FORMS = [
    ['two numbers', { verdict: '(?<exact>\\d)/(?<misplaced>\\d)' }, ({ black, white }) => `${black}/${white}`],
    [
      'a total',
      { verdict: '(?<total>\\d) hit, (?<exact>\\d)' },
      ({ black, white }) => `${black + white} hit, ${black}`,
    ],
    [
      'marks',
      { verdict: ': (?<marks>[+?]*)', marks: '+?' },
      ({ black, white }) => `Marks: ${'+'.repeat(black)}${'?'.repeat(white)}`,
    ],
    [
      'marks alone',
      { verdict: '^(?<marks>[xo]*)$', marks: 'xo' },
      ({ black, white }) => 'x'.repeat(black) + 'o'.repeat(white),
    ],
    [
      'the last of many',
      { verdict: '(?<exact>\\d)-(?<misplaced>\\d)' },
      (_, rows) => rows.map(({ black, white }) => `${black}-${white}`).join('\n'),
    ],
    [
      'a table with empty rows',
      { verdict: '^{try}\\. (?<exact>\\d) (?<misplaced>\\d)' },
      (_, rows) => times(10, (at) => `${at + 1}. ${rows[at]?.black ?? 0} ${rows[at]?.white ?? 0}`).join('\n'),
    ],
  ];
  const play = (dialogue, style, keys = {}) =>
    checkSimulated(edition({ ...rules, ...keys, dialogue: { separator: '', win: 'won', ...dialogue } }), {
      ...oneLine,
      ...style,
    });

  it.each(FORMS)('is read with %s, right and wrong', async (_, dialogue, verdict) => {
    for (const judgesWin of [false, true]) {
      expect(await play(dialogue, { verdict, judgesWin })).toEqual(PASSED);
      const wrong = await play(dialogue, { verdict, judgesWin, count: pairsTwice });
      expect(said(wrong)).toMatch(
        /^With the secret [A-F ]+ and the guess [A-F ]+, Mastermind should say[^]*paired more/,
      );
      const { secret, guess, words } = wrong.finding;
      const printedFor = (counts) => verdict(counts, [counts]);
      expect(printedFor(pairsTwice(secret, guess))).toContain(words.actual);
      expect(printedFor(rightCounts(secret, guess))).toContain(words.expected);
      expect(words.expected).not.toBe(words.actual);
    }
  });

  const [[, numbers, verdict]] = FORMS;

  it('quotes a total that is less than the exact pegs, and draws no board of it', async () => {
    const [, dialogue, total] = FORMS[1];
    const count = withWhite(
      (secret, guess) => new Set(guess.filter((peg) => secret.includes(peg))).size - rightCounts(secret, guess).black,
    );
    const outcome = await play(dialogue, { verdict: total, count });
    expect(said(outcome).split('\n')[0]).toMatch(/Mastermind should say “2 hit, 2”, but said “1 hit, 2”\.$/);
    expect(comparisonOf(outcome.finding)).toEqual({ expected: '2 hit, 2', actual: '1 hit, 2' });
    expect(consoleBoards(outcome)).toBeUndefined();
  });

  it('says the right counts in its own words where the program’s have no place for one', async () => {
    const dialogue = { verdict: '(?<exact>\\d) in(, (?<misplaced>\\d) near)?' };
    const outcome = await play(dialogue, { verdict: ({ black }) => `${black} in` });
    expect(said(outcome)).toMatch(/should count \d exact and [1-4] misplaced, but said “\d in”\./);
  });

  it('may tell the exact pegs alone', async () => {
    const style = { verdict: ({ black }) => `${black} right`, limit: 20 };
    const dialogue = { verdict: '(?<exact>\\d) right' };
    expect(await play(dialogue, style)).toEqual(PASSED);
    const count = (secret, guess) => rightCounts(secret.slice(1), guess.slice(1));
    expect(said(await play(dialogue, { ...style, count }))).toMatch(/verdicts, but none does: [A-F ]+ → “\d right”,/);
  });

  it('types its opening and separator, and no repeat where it forbids that', async () => {
    const dialogue = { ...numbers, opening: ['Ada', '', 'go'], separator: ', ', repeatsInGuess: false };
    const style = {
      verdict,
      separator: ', ',
      opening: [
        ['Name?', /^Ada$/],
        ['Enter', /^$/],
        ['Well?', /^go$/],
      ],
    };
    for (const repeats of [false, true]) expect(await play(dialogue, style, { repeats })).toEqual(PASSED);
  });

  it('finds the opening and separator that it leaves out', async () => {
    expect(await play({ ...numbers, separator: undefined }, { verdict, opening: [['Name?', /./]] })).toEqual(PASSED);
  });

  it('allows any limit of tries, but no end at a near miss', async () => {
    expect(await play(numbers, { verdict, limit: 2 })).toEqual(PASSED);
    const style = { verdict, judgesWin: true, wins: ({ black }) => black >= 3 };
    expect(said(await play(numbers, style))).toMatch(/Mastermind should go on until/);
  });

  it.each([
    ['never matches', { verdict: 'Score (?<exact>\\d)' }, {}, /does not match.*Score/, /^\d\/\d/],
    ['misses some verdicts', { verdict: '(?<exact>[013])/(?<misplaced>\\d)' }, {}, /does not match/, /^2\/\d/],
    ['never sees the win', { ...numbers, win: 'Hooray' }, {}, /did not see it say|does not match/, /./],
    [
      'would never end',
      { verdict: '(a+)+(?<exact>\\d)' },
      { verdict: () => 'a'.repeat(60_000) },
      /takes too long/,
      /^aaa/,
    ],
  ])('is not checked if a pattern %s', async (_, dialogue, style, message, printed) => {
    const outcome = await play(dialogue, { verdict, ...style });
    expect([outcome.status, said(outcome), outcome.printed]).toEqual([
      'notChecked',
      expect.stringMatching(message),
      expect.stringMatching(printed),
    ]);
  });
});

describe('a game in its edition’s own words', () => {
  const named = (black, white) =>
    edition({ methods: { 'RowOfColors.numCodeBlack': { name: black }, 'RowOfColors.numCodeWhite': { name: white } } });
  const saying = (text) => ({ verdict: ({ black, white }) => text.replace('#B', black).replace('#W', white) });

  it.each([
    ['countHits', 'countNears', 'Hits: #B, nears: #W'],
    ['countHits', 'countNears', '#W near, #B hit'],
    ['countHits', 'countNears', 'Black: #B, nears: #W'],
    ['countHits', 'countNears', 'Hits | Nears\n#B | #W'],
    ['hits', 'near_hits', 'Near hits: #W\nHits: #B'],
    ['numRedPegs', 'numWhitePegs', '#B red, #W white'],
  ])('is read with %s and %s, as %j', async (black, white, text) => {
    const assignment = named(black, white);
    expect(await checkSimulated(assignment, saying(text))).toEqual(PASSED);
    expect(await checkSimulated(assignment, { ...saying(text), count: pairsTwice, judgesWin: true })).toMatchObject({
      status: 'failed',
      cause: 'paired-twice',
    });
  });

  it('fails with those words swapped', async () => {
    const style = { ...saying('Hits: #W, nears: #B'), judgesWin: true };
    expect((await checkSimulated(named('countHits', 'countNears'), style)).cause).toBe('labels-swapped');
  });

  it.each([
    ['countHits', 'countNears', 'Hits so far: 7\nBlack: #B, white: #W', 'passed'],
    ['countWhite', 'countBlack', 'Black: #B, white: #W', 'passed'],
    ['countHits', 'countNears', 'Hits: #B, close: #W', 'notChecked'],
    ['countRight', 'countWrong', 'Right: #W, wrong: #B', 'notChecked'],
    ['numCodeBlack', 'numCodeWhite', 'Hits: #B, nears: #W', 'notChecked'],
  ])('is not misread with %s and %s, as %j', async (black, white, text, status) => {
    expect((await checkSimulated(named(black, white), saying(text))).status).toBe(status);
  });

  it('is told those words if it has none that can be read', async () => {
    expect(said(await checkSimulated(named('countHits', 'countNears'), saying('#B #W')))).toMatch(
      /words hits and nears/,
    );
  });
});

describe('a game whose secret is typed', () => {
  const BY_PATTERN = { verdict: 'White: (?<misplaced>\\d)\\nBlack: (?<exact>\\d)', win: 'Done' };
  const play = (rules, dialogue, style) =>
    checkSimulated(edition({ ...rules, dialogue: { opening: ['{secret}'], ...dialogue } }), {
      ofTyped: (secret) => secret,
      ...style,
    });

  it.each(SHAPES)('passes with %i pegs of %i kinds, and repeats %s', async (length, kinds, repeats) => {
    for (const dialogue of [{}, BY_PATTERN])
      for (const style of [{}, { lines: 1, limit: 6, after: 'asks' }, { judgesWin: true, limit: 7, after: 'restarts' }])
        expect(await play({ length, pegs: letters(kinds), repeats }, dialogue, style)).toEqual(PASSED);
  });

  it.each([
    [
      'draws its own',
      { ofTyped: (_, random) => drawn(edition(), random) },
      /^The secret that was typed is [a-z ]+, but Game played as if/,
    ],
    ['turns it round', { ofTyped: (secret) => secret.toReversed() }, /played as if/],
    ['pairs a peg twice', { count: pairsTwice }, /should say[^]*paired more than once/],
    ['ends at a near miss', { wins: ({ black }) => black >= 3 }, /should go on until/],
    ['never ends', { wins: () => false }, /should end/],
  ])('fails if it %s', async (_, style, message) => {
    for (const dialogue of [{}, BY_PATTERN]) {
      const outcome = await play({}, dialogue, { ...style, judgesWin: true });
      expect([outcome.status, said(outcome)]).toEqual(['failed', expect.stringMatching(message)]);
    }
  });

  it('is not blamed for an assignment that types one fixed secret', async () => {
    const outcome = await play({ pegs: letters(6) }, { opening: ['ABCA'], separator: '' }, { lines: 1, separator: '' });
    expect([outcome.status, said(outcome)]).toEqual(['notChecked', expect.stringContaining('has to be {secret}')]);
  });
});

it('shows the fewest guesses that no secret fits', () => {
  const rules = { length: 3, pegs: letters(4), repeats: true };
  const space = new CodeSpace(3, 4);
  const codes = Array.from(space.all, (code) => space.codeAt(code));
  const isImpossible = (clues) =>
    !codes.some((code) => clues.every(({ guess, said }) => labelled(rightCounts(code, guess)) === labelled(said)));
  const random = seededBy('clues');
  const sizes = new Set();
  for (let round = 0; round < 40; round++) {
    const secrets = times(2, () => drawn(rules, random));
    const guesses = times(6, () => drawn(rules, random));
    const clues = guesses.map((guess, at) => ({ guess, said: rightCounts(secrets[Number(at === 3)], guess) }));
    if (!isImpossible(clues)) continue;
    const fewest = fewestClues(space, clues, true);
    const smaller = times(64, (bits) => clues.filter((_, bit) => (bits >> bit) & 1)).filter(
      ({ length }) => length < fewest.length,
    );
    expect([isImpossible(fewest), smaller.some(isImpossible)]).toEqual([true, false]);
    sizes.add(fewest.length);
  }
  expect(sizes.size).toBeGreaterThan(1);
});
