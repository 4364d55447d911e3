import { describe, expect, it } from 'vitest';
import { check, expectFailures, notesIn } from './check';
import { javaFilesIn, solution, starter } from './solutions.mjs';

describe('the console lab', () => {
  it('passes a plain solution', () => expectFailures(solution('console'), {}));

  it('passes one with a package, numbered colours, other wording, System.exit and a JUnit test', () =>
    expectFailures(javaFilesIn('test/fixtures/labs/console-other'), {}));

  it('passes one that clears the screen with a program of another system', () =>
    expectFailures(
      solution('console', [
        'Game.main',
        'int tries',
        'try { new ProcessBuilder("not-here", "/c", "cls").inheritIO().start().waitFor(); } catch (Exception error) { throw new Error(error); } int tries',
      ]),
      {},
    ));

  it('passes one that asks for a name, counts down the tries left, and makes == work', () =>
    expectFailures(
      solution(
        'console',
        ['RowOfColors.numCodeBlack', '.equals(other.row[i])', ' == other.row[i]'],
        ['Game.main', 'in.nextLine()', 'in.nextLine().intern()'],
        ['Game.main', 'int tries', 'System.out.print("Name? "); in.nextLine(); int tries'],
        ['Game.main', /"Congratulations.*"/, '(99 - tries) + " tries left. Par is 1 try. Solved on go " + tries'],
      ),
      {},
    ));

  it('shows the starter’s methods, and a Game that is not there yet, as not started', async () => {
    const files = starter('console');
    expect((await check(files)).results.map(({ status }) => status)).toEqual(Array(4).fill('notStarted'));
    await expectFailures(new Map([...solution('console')].filter(([name]) => name !== 'Game.java')), {
      'Game.main': /^notStarted: There is no Game.java/,
    });
  });

  it('passes a solution built on streams, and one whose Game skips pauses of every kind', () =>
    expectFailures(
      solution(
        'console',
        [
          'RowOfColors.colorCount',
          /int count[^]*?count;/,
          'return (int) java.util.Arrays.stream(row).filter(color::equals).count();',
        ],
        [
          'Game.main',
          'tries++;',
          'tries++; try { java.util.concurrent.TimeUnit.MINUTES.sleep(1); } catch (InterruptedException e) {} for (long end = System.currentTimeMillis() + 60000; System.currentTimeMillis() < end; );',
        ],
      ),
      {},
    ));

  it.each([
    [
      'RowOfColors.colorCount',
      /\(String color\)[^]*?count;/,
      '(String color, int from) { return from;',
      /^notChecked: .*has 2 parameters/,
    ],
    [
      'Game.main',
      'int tries',
      'try { Runtime.getRuntime().exec("not-here"); } catch (Exception error) { throw new Error(error); } int tries',
      /^notChecked: .*Runtime.exec/,
    ],
    ['Game.main', 'in.nextLine()', 'javax.swing.JOptionPane.showInputDialog("Colour")', /^notChecked/],
    ['Game.main', 'in.nextLine()', 'RowOfColors.COLORS[in.nextInt()]', /^notChecked/],
  ])('cannot tell about %s when %j becomes %j', (method, from, to, message) => {
    const unaided = [
      'RowOfColors.numCodeWhite',
      /colorCount\(color\), other.colorCount\(color\)/,
      'java.util.Collections.frequency(java.util.List.of(row), color), java.util.Collections.frequency(java.util.List.of(other.row), color)',
    ];
    return expectFailures(solution('console', unaided, [method, from, to]), { [method]: message });
  });

  it('notes a missing static method and missing tests, and only then', async () => {
    expect(notesIn(await check(solution('console')))).toEqual([
      expect.stringMatching(/tests in RowOfColors.main/),
      expect.stringMatching(/static method/),
    ]);
    const complete = solution(
      'console',
      ['RowOfColors.main', '// Try', 'System.out.println(new RowOfColors().colorCount("red")); // Try'],
      [
        'Game.main',
        'void main(String[] args) {',
        'void greet() { System.out.println("Hello"); } public static void main(String[] args) { greet();',
      ],
    );
    expect(notesIn(await check(complete))).toEqual([]);
  });

  it.each([
    [
      'RowOfColors.colorCount',
      'i < LENGTH',
      'i < LENGTH - 1',
      /colorCount\(red\) should return 4 but returned 3[^]*last position/,
    ],
    [
      'RowOfColors.numCodeBlack',
      'i < LENGTH',
      'i <= LENGTH',
      /numCodeBlack\(red red red red\) failed: it threw ArrayIndexOutOfBounds/,
    ],
    ['RowOfColors.numCodeBlack', '.equals(other.row[i])', ' == other.row[i]', /compares colours with ==.*equals/],
    [
      'RowOfColors.numCodeWhite',
      'return common - numCodeBlack(other);',
      'common -= numCodeBlack(other); other.row[0] = "red"; return common;',
      /right the first time/,
    ],
    ['RowOfColors.numCodeWhite', ' - numCodeBlack(other)', '', /counted as misplaced as well/],
    [
      'RowOfColors.numCodeWhite',
      'common - numCodeBlack(other)',
      '0',
      /^On the row red red red yellow, numCodeWhite\(red red yellow red\) should return 2 but returned 0[^]*always returns 0/,
    ],
    // Only the sweep over all pairs meets this one.
    [
      'RowOfColors.numCodeBlack',
      'return count;',
      'return row[0].equals("white") && row[1].equals("blue") && row[2].equals("red") && other.row[3].equals("black") && other.row[0].equals("green") && other.row[1].equals("yellow") && count == 1 ? 0 : count;',
      /^On the row white blue red/,
    ],
    ['Game.main', 'Scanner in', 'if (args != null) return; Scanner in', /ended without reading anything/],
    [
      'Game.main',
      'new RowOfColors();',
      'new RowOfColors(new String[] {"red", "red", "blue", "green"});',
      /should be random/,
    ],
    ['Game.main', 'tries++;', 'secret = new RowOfColors(); tries++;', /One secret should fit/],
    ['Game.main', 'tries++;', 'tries /= tries;', /threw ArithmeticException.*Game.java:\d+/],
    [
      'Game.main',
      'secret.numCodeWhite(guess)',
      '0',
      /Game should say \d Code Black and [1-4] Code White, but said \d and 0/,
    ],
    ['Game.main', /White: (.*\n.*)Black: /, 'Black: " + secret.numCodeWhite(guess) + " White: ', /swapped/],
    ['Game.main', 'tries = 0', 'tries = 1', /After \d+ tries, Game should say \d+, but it said/],
    ['Game.main', '(guess) < 4', '(guess) < 3', /should go on until the secret is guessed/],
    ['Game.main', '(guess) < 4', '(guess) < 5', /should end, but it asked for another/],
  ])('blames %s alone when %j becomes %j', (method, from, to, message) =>
    expectFailures(solution('console', [method, from, to]), { [method]: message }),
  );
});
