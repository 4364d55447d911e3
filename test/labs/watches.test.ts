import fc from 'fast-check';
import { beforeAll, describe, expect, it } from 'vitest';
import { evaluate, recordTest } from '../../src/checker/live';
import { projectOf } from './projects';
import { sharedChecker } from './sharedChecker';
import { solution } from './solutions.mjs';

const VARIABLES = `byte b = -128; short s = 32767; char c = 'w'; char quote = '\\''; int i = 2147483647; int zero = 0;
  long big = 5000000000L; long lowest = Long.MIN_VALUE; long odd = (1L << 60) + (1L << 36) + 1; float f = 0.1f;
  double d = -2.5; double nan = 0.0 / 0; boolean yes = true; String word = "w\\"d"; long[] longs = {9007199254740993L, 3};`;

const NUMBERS = String.raw`b s c quote i zero big lowest odd f d nan LENGTH longs[0] longs.length word.length() word.charAt(1)
  0 1 7 33 65 -2147483648 0xFFFFFFFF 017 0b101 1_000 3L 9223372036854775807L 0.0 .5 1e7 1e-4 1e300 2d 3f 16777217f 'a' '\n' '\101'`;

const ANY_OPERATOR = '+ - * / % + - * / % << >> >>> & | ^';
const CASTS = '(byte) (short) (char) (int) (long) (float) (double)';
const oneOf = (words: string) => fc.constantFrom(...words.split(/\s+/));
const joined = (...parts) => fc.tuple(...parts).map((all) => all.join(' '));

/** Brackets are left out at random, so that the order of operations is tested too. Some do not compile. */
const { number, truth } = fc.letrec<Record<string, string>>((tie) => ({
  number: fc.oneof(
    { maxDepth: 3 },
    oneOf(NUMBERS),
    joined(tie('number'), oneOf(ANY_OPERATOR), tie('number')),
    joined(tie('number'), oneOf(ANY_OPERATOR), tie('number')).map((sum) => `(${sum})`),
    joined(oneOf(`- + ~ ${CASTS}`), tie('number')),
  ),
  truth: fc.oneof(
    { maxDepth: 2 },
    joined(tie('number'), oneOf('== != < <= > >='), tie('number')),
    joined(oneOf('yes !yes false word.equals("w")'), oneOf('&& || ^ & | == !='), tie('truth')),
    tie('truth').map((inside) => `!(${inside})`),
  ),
}));
const text = joined(number, fc.constant('+ word +'), oneOf(`${NUMBERS} yes null`));

/** A recording whose last moment has the variables, after these statements. */
async function recordAfter(statements: string, members = '') {
  const files = solution('console', [
    'RowOfColors.main',
    '// Try',
    `${VARIABLES}\n${statements}\n}\n${members} static void unused() { //`,
  ]);
  const [checker, project] = [sharedChecker(), await projectOf(files)];
  const build = await checker.build(project, 'traced');
  const input = { kind: 'game', owner: 'RowOfColors', seed: 0, typed: [] };
  const { recording } = await recordTest(checker, project, build, { name: 'RowOfColors.main', standIns: [], input });
  const watch = (expression: string) => {
    try {
      return evaluate(expression, recording, recording.moments.at(-1).frames[0]).text;
    } catch (error) {
      return `refused: ${error.message}`;
    }
  };
  const firstLine =
    files
      .get('RowOfColors.java')
      .split('\n')
      .findIndex((line) => line.includes('long[] longs')) + 1;
  return { build, recording, watch, firstLine };
}

describe('a watch', () => {
  it('gives what Java gives, on generated expressions of every numeric type', async () => {
    const all = fc.sample(fc.oneof(number, number, truth, text), { seed: 34, numRuns: 900 });
    const { watch } = await recordAfter('');
    const isIllTyped = (expression) => watch(expression).startsWith('refused: Java cannot use');
    const show = (expression) =>
      `try { System.out.println(codes("" + (${expression}))); } catch (ArithmeticException e) { System.out.println("zero"); }`;
    const codes = 'static String codes(String text) { return java.util.Arrays.toString(text.chars().toArray()); }';
    const printAll = (list) => recordAfter(list.map(show).join('\n'), codes);
    // A watch does not look at what comes after a division by zero, or after an && that is settled.
    const tried = all.filter((expression) => !isIllTyped(expression));
    const { build, firstLine } = await printAll(tried);
    const objected = new Set(build.errors.map(({ line }) => tried[line - firstLine]));
    for (const expression of objected) expect(expression + watch(expression)).toMatch(/&&|\|\||divides by zero/);
    const expressions = tried.filter((expression) => !objected.has(expression));
    expect(expressions.length).toBeGreaterThan(600);
    const { recording } = await printAll(expressions);
    const answers = recording.printed.trim().split(/\r?\n/);
    expect(answers).toHaveLength(expressions.length);
    // Before version 19, Java printed some fractions with more digits than they need.
    const shortened = (printed) => printed.replace(/\d+\.\d{6,}/g, (digits) => Number(digits).toPrecision(5));
    const wrong = expressions.flatMap((expression, at) => {
      const javas = answers[at] === 'zero' ? 'zero' : String.fromCharCode(...JSON.parse(answers[at]));
      const shown = watch(`"" + (${expression})`);
      const ours = shown.includes('divides by zero') ? 'zero' : shown.startsWith('"') ? JSON.parse(shown) : shown;
      return shortened(ours) === shortened(javas) ? [] : { expression, ours, javas };
    });
    expect(wrong).toEqual([]);

    // Each gets a method of its own, so that javac objects to each.
    const refused = all.filter(isIllTyped).slice(0, 25);
    const methods = refused.map((expression, at) => `static void m${at}() { ${VARIABLES} Object o = ${expression}; }`);
    const { errors } = (await recordAfter('', methods.join('\n'))).build;
    expect(new Set(errors.map(({ method }) => method.line)).size).toBe(25);
  });

  let watch;
  beforeAll(async () => {
    ({ watch } = await recordAfter(`String none = null; String lengthy = "x".repeat(400); int[] many = new int[200];
      RowOfColors one = new RowOfColors(); Random random = new Random(); int[][][][][][] deep = new int[1][1][1][1][1][1];`));
  });

  it.each([
    ['big * 2', '10000000000'],
    ['i + 1', '-2147483648'],
    ['odd + 0f == 1152921642045800448L', 'true'],
    ['f + 0.2', '0.30000000149011613'],
    ['(char) (c + 1)', "'x'"],
    ['(LENGTH) - 1', '3'],
    ['none == null || none.length() > 0', 'true'],
    ['one.row.length; ', '4'],
  ])('%s is %s', (expression, answer) => expect(watch(expression)).toBe(answer));

  it.each([
    ['1 / zero', 'divides by zero'],
    ['longs[2]', 'Index 2 is outside longs, whose length is 2'],
    ['word.charAt(-1)', 'Index -1 is outside word'],
    ['longs[big]', 'has to be an int, but the type of big is long'],
    ['none.length()', 'none is null'],
    ['word.length', 'with brackets'],
    ['longs.length()', 'without brackets'],
    ['word[i]', 'charAt(i), not [i]'],
    ['c.equals(quote)', 'has no methods'],
    ['word.charAt()', 'Write it as charAt(index)'],
    ['i[0]', 'i is not an array'],
    ['yes + 1', 'Java cannot use + between boolean and int'],
    ['!i', 'Java cannot use ! before int'],
    ['5000000000', 'too large for the type int'],
    ['i +', 'not a complete Java expression'],
    ['i = 0', 'cannot change a variable'],
    ['i++', 'cannot change a variable'],
    ['one.getColor(0)', 'cannot call getColor'],
    ['Math.max(1, 2)', 'cannot call max'],
    ['"" + one', 'cannot call toString'],
    ['new int[1]', 'cannot make a new object'],
    ['yes ? 1 : 2', 'cannot work out ? :'],
    ['one == one', 'whether two objects are the same'],
    ['word == "w"', 'Compare Strings with equals'],
    ['lengthy.length()', 'only the first 300 letters'],
    ['many[150]', 'does not reach that far'],
    ['deep[0][0][0][0][0]', 'does not reach that far'],
    ['random.seed', 'has no field seed of random'],
    ['Integer.MAX_VALUE', 'is not in the recording'],
    ['j', 'j has no value here'],
  ])('%s is refused, with its reason', (expression, reason) => expect(watch(expression)).toContain(reason));
});
