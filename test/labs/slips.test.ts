import { describe, expect, it } from 'vitest';
import { edited } from '../../src/checker/javaText';
import { compileSentence, messageOf } from '../../src/checker/render';
import { withAdvice } from '../../src/checker/slips/advise';
import { KINDS, storiesOf, verdictsOn } from '../mutants/slipped';
import { check, expectFailures } from './check';
import { projectOf } from './projects';
import { sharedChecker } from './sharedChecker';
import { solution, starter } from './solutions.mjs';

const W = 'MastermindWorld';

const buildOf = async (files) => sharedChecker().build(await projectOf(files), 'plain');

/** The starter with this as the body of a method. */
function starterWith(body, file = 'Judge.java', method = 'judgeRow') {
  const files = new Map(starter('greenfoot'));
  const placeholder = new RegExp(`( ${method}\\(.*\\n\\s*).*TODO.*`);
  return files.set(
    file,
    files.get(file).replace(placeholder, (_, heading) => heading + body),
  );
}

async function errorWith(...where) {
  const files = starterWith(...where);
  const [error] = (await buildOf(files)).errors;
  return { ...error, text: files.get(error.file).split('\n')[error.line] };
}

describe('advice about a compile error', () => {
  it.each([
    ['String secret = ""; System.out.println("The secret is " secret);', /^A \+ is missing/],
    ['If (row > 1) {\n }', /^Write if in small letters/],
    ['int LENGTH = 1; int[] pegs = {}; row = pegs.length();', /Write pegs\.length\.$/],
    [
      'String letters = ""; for (char letter : letters.toCharArray()) { }\nSystem.out.println(letter);',
      /^letter exists only/,
    ],
    [`if (${W}.getObjectChar(0, row).equals("w")) return;`, /Write MastermindWorld.getObjectChar\(0, row\) == 'w'\.$/],
    ['if (row > 1) { } else (row < 0) { }', /write else if/],
    ['if (row > 1); { } else { }', /semicolon after if on line \d+/],
    ['if (row > 1) row++; row--; else row = 0;', /^Put braces around/],
    ['row == 1;', /write a single =/],
    ['String a = ""; if (a = "b") { }', /use equals/],
    ['char letter = "b";', /^One letter is a char/],
    [`${W}.addObject("o", 4, row);`, /^One letter is a char/],
    ['if (Character.isDigit("5")) return;', /^One letter is a char/],
    [`if (${W}.secret.charAt(0) == "w") return;`, /^One letter is a char/],
    [`switch (${W}.secret.charAt(0)) { case "w": return; }`, /^One letter is a char/],
    ['judgeRow("1");', /needs int/],
    ["String a = 'b';", /^A String takes double quotes/],
    ['int n = Math.random() * 4;', /write \(int\) \(…\)/],
    [`int n = ${W}.secret.length;`, /write MastermindWorld.secret.length\(\)/],
    ['Random chance = new Random();', /import java\.util\.Random;$/],
    ['system.out.println(row);', /Did you mean System\?/],
    ['println(row);', /write System\.out\.println\./],
    [`${W}.addObject(4, row, 'o');`, /wrong order.*addObject\(char letter, int x, int y\)/],
    ['judgeRow("one");', /^Value 1 .* String, but judgeRow\(int row\) needs int/],
    [
      'for (int i = 0; i < 3; i++) for (int i = 0; i < 3; i++) row++;',
      /^i exists already, so this variable needs another/,
    ],
    ['return; row++;', /can never run, because the return/],
    ['Judge.judgeAllRows();', /needs an object of the class Judge/],
    // With throws, the callers would no longer compile.
    ['} void log() { new java.io.PrintWriter("a"); } void other() { log();', /in try and catch/],
    ['new java.io.PrintWriter("a");', /Write throws Exception/],
    ['}\n void other(); {', /semicolon between the heading of other/],
    ['System.out.println(“a”);', /Type " with an English keyboard/],
  ])('explains %s', async (body, sentence) => {
    const [plain, javacs] = compileSentence(await errorWith(body)).split('\n');
    expect(plain).toMatch(sentence);
    expect(javacs).toMatch(/^The code does not compile: /);
  });

  it.each([
    ['a + and a comma both compile', 'System.out.printf("%d" row);'],
    ['any operator would do', 'int sum = row 1;'],
    ['two names are as near', 'int peg1 = 0, peg2 = 0; row = peg3;'],
    ['the near name has another type', 'int[] counts = {}; row = count.size();'],
    ['the mend would store a digit’s character code', 'int n = "5";'],
    ['the mend would compare with a digit’s character code', 'if (row == "5") return;'],
    ['the mend would compare two Strings with ==', `if (${W}.secret == 'w') { }`],
  ])('is not given where %s', async (_, body) => expect((await errorWith(body)).advice).toBeUndefined());

  it.each([
    ['Judge.java', 'judgeRow'],
    ['NiceJudge.java', 'judgeRow'],
    ['MastermindWorld.java', 'saveGame'],
  ])('puts a missing brace in the method that lacks it: %s, %s', async (file, name) => {
    const { advice, text } = await errorWith('for (int x = 0; x < 3; x++) {', file, name);
    expect([advice.sentence, text]).toEqual([
      `A closing brace is missing in ${name}.`,
      expect.stringContaining(` ${name}(`),
    ]);
  });

  it('leads, one piece after the other, from many slips back to the solution', async () => {
    const files = solution(
      'greenfoot',
      [`${W}.initialize`, '0);', '0)'],
      [`${W}.initialize`, '3, y);', '3, y)'],
      [`${W}.generateSecret`, '" + secret', '" secret'],
      [`${W}.calculateRowScore`, 'return score', 'return scroe'],
      ['Judge.judgeRow', `${W}.clearBalloons`, 'clearBalloons'],
      ['NaughtyGuy.cheat', `${W}.secret`, 'secret'],
    );
    for (let left = 6; left > 0; left--) {
      const [{ file, advice }] = (await buildOf(files)).errors;
      files.set(file, edited(files.get(file), advice.edits));
    }
    expect(files).toEqual(solution('greenfoot'));
  });

  it('is given where only some files have kept their package line', async () => {
    const files = solution('console', ['Game.main', 'tries++', 'treis++']);
    files.set('Game.java', `package lab;\n${files.get('Game.java')}`);
    expect((await buildOf(files)).errors[0].advice.sentence).toMatch(/Did you mean tries/);
  });

  it('takes a bounded number of trials, however many errors there are', async () => {
    const methods = Array.from({ length: 300 }, (_, at) => `void m${at}() { int sum = ${at}; sun = sum; }`);
    const files = starterWith(`}\n${methods.join('\n')}\nvoid last() {`);
    const build = await buildOf(files);
    expect(build.errors).toHaveLength(300);
    expect(build.errors.filter(({ advice }) => advice).length).toBeLessThanOrEqual(8);
    let trials = 0;
    await withAdvice(files, build, async () => ({ isParsed: false, errors: build.errors.slice(0, ++trials * 50) }));
    expect(trials).toBeLessThanOrEqual(40);
  });

  // `npm run test:mutants` tries many of each kind.
  it('is never false for a generated slip of each kind, and most get some', async () => {
    const verdicts = [];
    for (const kind of KINDS) verdicts.push(...(await verdictsOn(kind, 1)));
    expect(storiesOf(verdicts, 'false')).toEqual([]);
    expect(storiesOf(verdicts, 'true').length).toBeGreaterThan(0.75 * KINDS.length);
  });
});

describe('a stray semicolon that compiles', () => {
  const resultWith = async (...changes) =>
    (await check(solution('console', ...changes))).results.find(({ name }) => name === 'RowOfColors.colorCount');
  const STRAY = ['RowOfColors.colorCount', 'if (row[i].equals(color))', 'if (row[i].equals(color));'];

  it('is the cause if the method passes without it', async () => {
    const result = await resultWith(STRAY);
    expect(result).toMatchObject({ status: 'failed', cause: 'stray-semicolon' });
    expect(messageOf(result)).toContain(`\nThe semicolon after if on line ${result.where.line + 1} ends it`);
  });

  it('is found behind an endless loop, and in a helper', async () => {
    const helper = 'int four() { int n = 0; while (n < 4); n++; return n; }\n static void main';
    const result = await resultWith(
      ['RowOfColors.colorCount', 'i < LENGTH', 'i < four()'],
      ['RowOfColors.main', 'void main', helper],
    );
    expect(messageOf(result)).toMatch(/did not finish.*\nThe semicolon after while/);
  });

  it('is named, but not as the cause, beside a second fault', async () => {
    const result = await resultWith(STRAY, ['RowOfColors.colorCount', 'count = 0', 'count = 1']);
    expect(result.cause).not.toBe('stray-semicolon');
    expect(messageOf(result)).toMatch(/The semicolon after if/);
  });

  it('is not named where the loop was meant to be empty', async () => {
    const result = await resultWith(['RowOfColors.colorCount', 'count = 0;', 'count = 0; for (; count < 1; count++);']);
    expect(result.status).toBe('failed');
    expect(messageOf(result)).not.toMatch(/semicolon/);
  });
});

describe('a stack overflow', () => {
  it('names the method that calls itself', () =>
    expectFailures(solution('greenfoot', ['NiceJudge.judgeRow', 'super.', '']), {
      'NiceJudge.judgeRow': /NiceJudge.judgeRow calls itself over and over.*\nLikely cause: Each call makes the next/,
    }));

  it('names the methods of a cycle in their order', () =>
    expectFailures(
      solution(
        'console',
        ['RowOfColors.numCodeWhite', 'return common', 'c(); return common'],
        [
          'RowOfColors.main',
          'void main',
          'void a() { c(); }\n static void c() { b(); }\n static void b() { a(); }\n static void main',
        ],
      ),
      { 'RowOfColors.numCodeWhite': /RowOfColors.a → RowOfColors.c → RowOfColors.b → RowOfColors.a\./ },
    ));
});
