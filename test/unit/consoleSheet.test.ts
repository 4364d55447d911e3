// Whatever can cost a mark in the console lab is on its task sheet.
import { describe, expect, it } from 'vitest';
import { CONSOLE_HANDOUT, isDialogueOnly, isSecretTyped, markedMethods, ownLabelsOf } from '../../src/assignment';
import { consoleTask } from '../../src/assignment/starter/consoleMethods';
import { consoleSheet } from '../../src/assignment/starter/consoleSheet';
import { GAME, ROW_METHODS } from '../../src/checker/console/consoleMethods';
import { STATUS_OF_FAULT } from '../../src/checker/console/findings';
import { linesOf } from '../../src/checker/console/output';
import { readingsOf } from '../../src/checker/console/readers';
import { assignmentOf } from './editions';

const named = (black, white) => ({
  methods: { 'RowOfColors.numCodeBlack': { name: black }, 'RowOfColors.numCodeWhite': { name: white } },
});
const editionOf = (keys) => assignmentOf({ lab: 'console', ...keys });

const EDITIONS = [
  {},
  { repeats: false, ...named('countHits', 'countNears') },
  { dialogue: { separator: ' ' } },
  { dialogue: { opening: ['{secret}'], separator: '' } },
  {
    methods: Object.fromEntries(Object.keys(ROW_METHODS).map((id) => [id, false])),
    dialogue: { verdict: '(?<exact>\\d)/(?<total>\\d)' },
  },
];

const RANDOM = 'Every secret that the rules allow has to be equally likely.';
const ifDrawn = (sentence) => (edition) => (isSecretTyped(edition) ? [] : sentence);
const printing = ({ dialogue }) =>
  dialogue?.verdict
    ? 'After each guess it prints words that match this regular expression'
    : ['After each guess it prints the Code Black and the Code White in digits', 'Label the Code Black with'];
const reading = ({ dialogue }) => `It reads a guess as ${dialogue?.separator === undefined ? '4 lines' : 'one line'}`;

/** For each fault, the words that ask for the opposite. There are none in an edition that cannot have the fault. */
const ASKED_BY = {
  verdict: (edition) => ['The number of exact pegs is the Code Black', printing(edition)].flat(),
  noVerdict: printing,
  contradiction: () => 'The secret stays the same for the whole game',
  tries: ({ dialogue }) => (dialogue?.verdict ? [] : 'ends by saying how many tries it took'),
  guessLength: reading,
  readsNothing: reading,
  endsEarly: ({ dialogue }) => [
    'asks for guesses until one is the secret',
    ...(dialogue ? ['a limit of tries, which is the same in every game'] : []),
  ],
  playsOn: () => 'the right guess ends the game',
  sameSecret: ifDrawn('draws a random secret'),
  samePeg: ifDrawn(RANDOM),
  pegNeverDrawn: ifDrawn(RANDOM),
  oneKindOnly: ifDrawn(RANDOM),
  neverRepeats: (edition) =>
    edition.repeats ? ifDrawn(['The secret may use a peg more than once.', RANDOM])(edition) : [],
  repeatInSecret: ({ repeats }) => (repeats ? [] : 'The secret never uses a peg twice.'),
  otherSecret: (edition) => (isSecretTyped(edition) ? 'lets a first player type the secret' : []),
};

/** The same for the findings that both labs have, and for two ways to fail with the right count. */
const ALSO_ASKED_BY = {
  returned: (edition) => markedMethods(edition).map(consoleTask),
  noMethod: () => 'Keep its name and its parameters.',
  compile: () => 'It has to compile',
  trouble: (edition) => [
    'to finish without an exception or an endless loop',
    ...(isDialogueOnly(edition) ? [] : ['or end the program']),
  ],
  'leftover-state': (edition) =>
    isDialogueOnly(edition) ? [] : ['must not change a row', 'the same answer each time'],
  'string-identity': (edition) => (isDialogueOnly(edition) ? [] : '`==` does not tell you that.'),
};

describe('the console lab’s task sheet', () => {
  it('has words for each fault that fails a game', () => {
    const failing = Object.keys(STATUS_OF_FAULT).filter((kind) => STATUS_OF_FAULT[kind] === 'failed');
    expect(Object.keys(ASKED_BY).sort()).toEqual(failing.sort());
  });

  it.each(Object.entries({ ...ASKED_BY, ...ALSO_ASKED_BY }))('asks for what %s is about', (_, wordsFor) => {
    const asked = EDITIONS.map(editionOf).flatMap((edition) =>
      [wordsFor(edition)].flat().map((words) => [consoleSheet(edition), words]),
    );
    expect(asked).not.toEqual([]);
    for (const [sheet, words] of asked) expect(sheet).toContain(words);
  });

  it('has the methods that the checker has', () => {
    expect([...Object.keys(ROW_METHODS), GAME]).toEqual(CONSOLE_HANDOUT.methods.map(({ id }) => id));
  });

  it.each([
    ['numCodeBlack', 'numCodeWhite', '`black`, and the Code White with `white`'],
    ['countHits', 'getNearMisses', '`hits` or `black`, and the Code White with `near misses` or `white`'],
    ['numBulls', 'countWhite', '`bulls` or `black`, and the Code White with `white`'],
    ['countWhites', 'countExact', '`black`, and the Code White with `white`'],
    ['rightPlace', 'rightColor', '`black`, and the Code White with `white`'],
    ['rate1', 'rate2', '`black`, and the Code White with `white`'],
  ])('with %s and %s, names labels and shows a verdict that the checker reads', (black, white, labels) => {
    const edition = editionOf(named(black, white));
    const sheet = consoleSheet(edition);
    expect(sheet).toContain(`Label the Code Black with ${labels}.`);
    const [, exact, misplaced] = /That makes (\d) Code Black and (\d)/.exec(sheet).map(Number);
    const [, sample] = /this will do:\n\n```text\n(.*)/.exec(sheet);
    expect(readingsOf(linesOf(sample), ownLabelsOf(edition))[0]).toEqual({
      black: exact,
      white: misplaced,
      isPlain: true,
    });
  });

  it('shows a typed secret as a guess is typed, and asks for no random one', () => {
    const sheet = consoleSheet(
      editionOf({ pegs: [...'ABCDEF'], dialogue: { opening: ['2', '{secret}'], separator: '-' } }),
    );
    expect(sheet).toContain('```text\n2\nC-D-A-B\n```');
    expect(sheet).not.toMatch(/\{secret\}|random secret|equally likely/);
  });
});
