import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { HANDOUTS, isDialogueOnly, LAB_IDS, loadAssignment, methodOf, parseAssignment } from '../../src/assignment';
import { editorSchema } from '../../src/assignment/jsonSchema';
import { firstEdition } from '../../src/assignment/starter';
import { assignmentOf, consoleFiles, fixture, greenfootFiles } from './editions';

const load = (contents, beside = {}) =>
  loadAssignment('mastermind.json', async (path) => ({ 'mastermind.json': Buffer.from(contents), ...beside })[path]);

const fileWith = (keys, lab = 'greenfoot') => JSON.stringify({ version: 1, lab, ...keys }, null, 2);
const peg = (name, letter) => ({ name, letter });
const adding = (...entries) => ({
  newMethods: entries.map(([declaration, more]) => ({ class: 'Judge', declaration, task: 'Works.', ...more })),
});

const BAD_VALUES = [
  [adding(['double half(int row)']), /newMethods\[0\].declaration has to be/],
  [adding(['int tally()', { class: 'Peg' }]), /newMethods\[0\].class has to be/],
  [{ lenght: 4 }, /line 4: “lenght” is not a key here; did you mean length\?/],
  [{ methods: { cheat: false } }, /line 5: .* did you mean NaughtyGuy.cheat\?/],
  [{ methods: { 'Judge.judgeRow': { pionts: 2 } } }, /line 6: .* did you mean points\?/],
  [{ methods: { 'Judge.judgeRow': true } }, /has to be false, or a group/],
  [{ methods: { 'Judge.judgeRow': { part: 3 } } }, /part has to be 1 or 2/],
  [{ methods: [] }, /methods has to be a group/],
  [{ methods: { 'Judge.judgeRow': [] } }, /judgeRow has to be a group/],
  [{ classes: { constructor: 'Maker' } }, /“constructor” is not a key here/],
  [{ length: 7 }, /length has to be a whole number from 3 to 6/],
  [{ rows: 4.5 }, /rows has to be a whole number/],
  [{ title: null }, /title has to be one line/],
  [{ repeats: false }, /“repeats” is not a key here/],
  [{ pegs: [peg('A', 'a')] }, /a list of 2 to 10/],
  [{ pegs: [peg('A', 'a'), peg('B', 'b')] }, /pegs\[1\].letter has to be one letter or digit/],
  [{ pegs: [peg('A', 'a'), { name: 'B' }] }, /pegs\[1\].letter is missing/],
  [{ pegs: [peg('A', 'a'), { ...peg('D', 'd'), picture: '../d.png' }] }, /a plain name/],
  [{ version: 2, future: true }, /line 2: This file has version 2, which needs a later Mastermind/],
  [{ version: undefined }, /version is missing/],
  [{ lab: 'greenfot' }, /did you mean greenfoot\?/],
];

const CONFLICTS = [
  [adding(['int tally(int limit)']), /Say under "values" what int limit is tried with/],
  [adding(['int tally(int row)', { values: { rows: [1] } }]), /tally has no parameter “rows”/],
  [adding(['int tally(char sign)', { values: { sign: ['ab'] } }]), /"ab" is not a value for char sign/],
  [adding(['int tally(int row, int row)']), /“row” is used twice/],
  [adding(['int tally()'], ['void tally()']), /“Judge.tally” is used twice/],
  [adding(['int tally()'], ['void tally()', { class: 'NiceJudge' }]), /needs the same declaration/],
  [adding(['void judgeAllRows()', { class: 'NiceJudge' }]), /already uses the name “judgeAllRows”/],
  [{ pegs: [peg('A', 'a'), peg('D', 'a')] }, /line 11: “a” is used twice/],
  [{ pegs: [peg('A', 'a'), peg('JUDGE', 'd')] }, /“JUDGE” is used twice/],
  [{ classes: { Peg: 'Actor' } }, /already uses the name “Actor”/],
  [{ classes: { MastermindWorld: 'row' } }, /already uses the name “row”/],
  [{ methods: { 'Judge.judgeAllRows': { name: 'getRotation' } } }, /already uses the name “getRotation”/],
  [{ methods: { 'NaughtyGuy.cheat': { name: 'superCheat' } } }, /is used twice/],
  [{ score: { message: '{points}' } }, /“{points}” cannot be filled in/],
  [{ score: { comments: [{ from: 1, text: '' }] } }, /has to be from 0/],
  [{ lab: 'console', pegs: ['a', 'b'], repeats: false }, /needs at least 4 kinds/],
  [{ lab: 'console', dialogue: { verdict: '(' } }, /not a valid regular expression/],
  [{ lab: 'console', dialogue: { verdict: '(?<black>.)' } }, /needs the group/],
  [{ lab: 'console', dialogue: { verdict: '(?<marks>.*)' } }, /needs its two signs/],
];

describe('reading mastermind.json', () => {
  it.each(LAB_IDS)('gives the %s handout for a file that changes nothing', async (lab) => {
    expect(await load(fileWith({}, lab))).toEqual(HANDOUTS[lab]);
  });

  it('reads a Greenfoot edition of version 1, with its picture beside it or in a starter', async () => {
    for (const path of ['kiwi.png', 'images/kiwi.png']) {
      const assignment = await load(fixture('greenfoot'), { [path]: Buffer.from('kiwi') });
      expect(assignment).toMatchObject({ length: 4, rows: 8, highscores: 5, late: { mostPercent: 30 } });
      expect(assignment.pegs[3].pictureUrl).toBe(`data:image/png;base64,${btoa('kiwi')}`);
      expect(methodOf(assignment, 'NaughtyGuy.superCheat')).toMatchObject({ name: 'reveal', part: 1, points: 10 });
      expect(methodOf(assignment, 'MastermindWorld.clearAllBalloons').isMarked).toBe(false);
    }
  });

  it('reads a console edition of version 1', async () => {
    const assignment = await load(fixture('console'));
    expect(isDialogueOnly(assignment)).toBe(true);
    expect(methodOf(assignment, 'Game.main').owner).toBe('Mastermind');
    expect(assignment).toMatchObject({ repeats: false, dialogue: { separator: '', repeatsInGuess: false } });
  });

  it.each([...BAD_VALUES, ...CONFLICTS])('refuses %j', async (keys, message) => {
    await expect(load(fileWith(keys))).rejects.toThrow(message);
  });

  it.each([
    ['', /line 1: This is not valid JSON/],
    ['[]', /The file needs "lab"/],
    ['{\r\n"version": 1\r\n"lab": "console"}', /line 3: This is not valid JSON/],
    ['{"version": 1, "lab": "console",\n"length": 3,\n"length": 4}', /line 3: “length” is used twice/],
    ['['.repeat(100_000), /far more than an assignment/],
  ])('refuses broken text %#', async (text, message) => {
    await expect(load(text)).rejects.toThrow(message);
  });

  it.each(['é', 'Ü', '春季', 'Lab — one', '🙂'])(
    'keeps the title %s in each way that an editor saves it',
    async (title) => {
      const text = `// Ours\r\n{ "version": 1, "lab": "console", "title": "${title}", }\r\n`;
      const utf16 = Buffer.from(`\ufeff${text}`, 'utf16le');
      for (const bytes of [text, `\ufeff${text}`, utf16, Buffer.from(utf16).swap16()])
        expect((await load(bytes)).title).toBe(title);
    },
  );

  it.each(LAB_IDS)('starts a teacher on a %s edition that differs from the handout', (lab) => {
    expect(assignmentOf(JSON.parse(firstEdition(lab))).length).not.toBe(HANDOUTS[lab].length);
  });
});

const isObject = (value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const ONLY_FOR_THE_EDITOR = /^(\$schema|description|doNotSuggest|patternErrorMessage|allow\w+|then)$/;

/** The keywords that our schema uses. Any other one throws. */
function fits(schema, value) {
  const keys = isObject(value) ? Object.keys(value) : [];
  const keywords = {
    type: (type) =>
      ({ object: isObject(value), array: Array.isArray(value), integer: Number.isInteger(value) })[type] ??
      typeof value === type,
    const: (only) => value === only,
    enum: (all) => all.includes(value),
    minimum: (least) => value >= least,
    maximum: (most) => value <= most,
    minItems: (least) => value.length >= least,
    maxItems: (most) => value.length <= most,
    pattern: (source) => new RegExp(source, 'u').test(value),
    items: (item) => value.every((entry) => fits(item, entry)),
    required: (names) => names.every((name) => keys.includes(name)),
    properties: (all) => keys.every((key) => !Object.hasOwn(all, key) || fits(all[key], value[key])),
    propertyNames: (name) => keys.every((key) => fits(name, key)),
    additionalProperties: (other) =>
      keys.every((key) => Object.hasOwn(schema.properties ?? {}, key) || (other && fits(other, value[key]))),
    anyOf: (all) => all.some((one) => fits(one, value)),
    allOf: (all) => all.every((one) => fits(one, value)),
    if: (condition) => !fits(condition, value) || fits(schema.then, value),
  };
  return Object.entries(schema).every(([word, rule]) => ONLY_FOR_THE_EDITOR.test(word) || keywords[word](rule));
}

describe('the editor’s schema', () => {
  const schema = JSON.parse(JSON.stringify(editorSchema()));

  it('accepts what the validator accepts', () => {
    const generated = fc.sample(fc.oneof(greenfootFiles, consoleFiles), { seed: 1, numRuns: 100 });
    const texts = [
      ...LAB_IDS.map(fixture),
      ...LAB_IDS.map(firstEdition),
      ...generated.map((file) => JSON.stringify(file)),
    ];
    expect(texts.filter((text) => !fits(schema, JSON.parse(text)))).toEqual([]);
  });

  it.each([...BAD_VALUES, ...CONFLICTS])('marks %j unless it is a conflict, which we mark', (keys) => {
    const text = fileWith(keys);
    expect(fits(schema, JSON.parse(text))).toBe(parseAssignment(text).problem[0].isConflict);
  });
});
