// Valid mastermind.json files of every shape, with awkward names and words.
import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { HANDOUT_CLASSES, HANDOUTS, parseAssignment } from '../../src/assignment';
import { javaSources } from '../tools/javaSources.mjs';

export const fixture = (lab) => readFileSync(`test/fixtures/assignment-v1-${lab}.json`, 'utf8');

/** Reads our own files without a build. */
export const readResource = async (path) =>
  path === 'dist/java.json' ? Buffer.from(JSON.stringify(javaSources)) : readFile(path);

export function assignmentOf(file) {
  const parsed = parseAssignment(JSON.stringify({ version: 1, ...file }));
  if (!parsed.ok) throw new Error(parsed.problem[0].message);
  return parsed.value;
}

const PEG_NAMES = 'Red Pig Nothing Letters WorldWidth NICE_JUDGE A BluePeg Blue_Peg Kiwi Exact Classes'.split(' ');
const PEG_WORDS = ['red', 'Blue', 'A', '1', '"', '\\', '\\u000a', '*/', '<b>', '|', '`', '红', '$1'];

const some = (items, minLength, maxLength) => fc.shuffledSubarray([...items], { minLength, maxLength });

function methodsOf(lab) {
  const entry = (id, index) =>
    fc.oneof(
      fc.constant(false),
      fc.record(
        {
          name: fc.constant(id === 'Game.main' ? 'main' : `task${index}`),
          part: fc.constantFrom(1, 2),
          bonus: fc.boolean(),
        },
        { requiredKeys: [] },
      ),
    );
  return fc.record(Object.fromEntries(HANDOUTS[lab].methods.map(({ id }, index) => [id, entry(id, index)])));
}

const shared = (lab) => ({
  version: fc.constant(1),
  lab: fc.constant(lab),
  classes: fc
    .subarray([...HANDOUT_CLASSES[lab]])
    .map((names) => Object.fromEntries(names.map((name) => [name, `Our${name.length}${name.slice(0, 3)}`]))),
  methods: methodsOf(lab),
});

const isValid = (file) => parseAssignment(JSON.stringify(file)).ok;

export const greenfootFiles = fc
  .record({
    ...shared('greenfoot'),
    length: fc.integer({ min: 3, max: 6 }),
    rows: fc.integer({ min: 4, max: 12 }),
    pegs: fc
      .tuple(some(PEG_NAMES, 2, 10), some('adgrAZX019', 10, 10))
      .map(([names, letters]) => names.map((name, index) => ({ name, letter: letters[index] }))),
    score: fc.record({ exact: fc.nat(9), misplaced: fc.nat(9) }),
    highscores: fc.integer({ min: 1, max: 10 }),
  })
  .filter(isValid);

export const consoleFiles = fc
  .record({
    ...shared('console'),
    length: fc.integer({ min: 2, max: 6 }),
    pegs: some(PEG_WORDS, 2, 10),
    repeats: fc.boolean(),
    dialogue: fc.option(fc.record({ repeatsInGuess: fc.boolean() }), { nil: undefined }),
  })
  .filter(isValid);
