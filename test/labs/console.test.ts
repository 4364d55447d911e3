import { describe, it } from 'vitest';
import { expectFailures } from './check';
import { javaFilesIn, solution, starter } from './solutions.mjs';

describe('the console lab', () => {
  it('passes a plain solution', () => expectFailures(solution('console'), {}));

  it('passes one with a package, numbered colours, other wording, System.exit and a JUnit test', () =>
    expectFailures(javaFilesIn('test/fixtures/labs/console-other'), {}));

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

  it('fails each method of the starter', () =>
    expectFailures(starter('console'), {
      'RowOfColors.colorCount': /always returns 0/,
      'RowOfColors.numCodeBlack': /always returns 0/,
      'RowOfColors.numCodeWhite':
        /^On the row red red red yellow, numCodeWhite\(red red yellow red\) should return 2 but returned 0/,
      'Game.main': /ended without reading anything/,
    }));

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
    ['RowOfColors.numCodeBlack', '.equals(other.row[i])', ' == other.row[i]', /compared by identity/],
    [
      'RowOfColors.numCodeWhite',
      'return common - numCodeBlack(other);',
      'common -= numCodeBlack(other); other.row[0] = "red"; return common;',
      /right when it is the first/,
    ],
    ['RowOfColors.numCodeWhite', ' - numCodeBlack(other)', '', /counted as Code White as well/],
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
