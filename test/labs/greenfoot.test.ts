import { describe, expect, it } from 'vitest';
import { decodeText } from '../../src/formats/decode';
import { check, expectFailures } from './check';
import { javaFilesIn, solution, starter } from './solutions.mjs';

const W = 'MastermindWorld';

describe('the Greenfoot lab', () => {
  it('passes a plain solution', () => expectFailures(solution('greenfoot'), {}));

  it('passes one that uses all the freedom the handout leaves', () =>
    expectFailures(javaFilesIn('test/fixtures/labs/greenfoot-other', decodeText), {}));

  it('compiles the starter, and fails all 17 of its methods', async () => {
    const { compileErrors, results } = await check(starter('greenfoot'));
    expect([compileErrors, results.filter(({ failure }) => failure).length]).toEqual([[], 17]);
    expect(results[0].failure.boards.actual.bare).toHaveLength(14);
  });

  it.each([
    [`${W}.initialize`, 'y < 8', 'y < 7', /cell \(3, 7\) should hold \[block\] but holds \[nothing\]/],
    [`${W}.initialize`, '"jnfc"', '"jnf"', /threw StringIndexOutOfBoundsException.*MastermindWorld.java:\d+/],
    [`${W}.generateSecret`, 'secret = ""', 'String secret = ""', /left it as it was[^]*local variable/],
    [`${W}.generateSecret`, '(0, 3)', '(0, 2)', /only 27 did[^]*One animal is never drawn/],
    [
      `${W}.clearBalloons`,
      'removeBalloons(x, row)',
      'for (int y = 1; y < 8; y++) removeBalloons(x, y)',
      /clearBalloons\(1\) is wrong: row 2 should show[^]*clears every row/,
    ],
    [`${W}.clearAllBalloons`, '<= 7', '< 7', /Row 7 is left out/],
    [
      'Judge.judgeRow',
      `${W}.clearBalloons(row);`,
      '',
      /\[orange balloon \+ orange balloon, nothing, nothing\][^]*judging twice stacks/,
    ],
    [
      'Judge.judgeCurrentRow',
      'judgeCurrentRow',
      'judgCurrentRow',
      /no method judgeCurrentRow\(\)\. It has judgCurrentRow; is that misspelt/,
    ],
    [
      'NiceJudge.judgeRow',
      '- oranges',
      '- oranges - oranges',
      /^With the secret wwd, row 1 holding wdw, judgeRow\(1\) is wrong: row 1 should show \[orange balloon, yellow balloon, yellow balloon\] but shows \[orange balloon, yellow balloon, nothing\][^]*subtracted twice/,
    ],
    ['FriendJudge.judgeRow', '- oranges', '', /counted for a yellow as well/],
    ['NaughtyGuy.cheat', 'setLocation(3, 0);', '', /does not go home/],
    [
      'NaughtyGuy.superCheat',
      'int y',
      'while (getY() > 0) System.out.println("cheating"); int y',
      /printed over a megabyte/,
    ],
    [
      `${W}.calculateRowScore`,
      'int score',
      'if (row > 7) System.exit(1); int score',
      /calculateRowScore\(8\) failed: it ended the whole program/,
    ],
    [`${W}.calculateMaxScore`, '<= 7', '< 7', /row 7 holding eep.*should return 1 but returned 0[^]*Row 7 is left out/],
    [`${W}.showScore`, '<= 6', '< 6', /should show “You scored 6! Good!” but showed “You scored 6! Excellent!”/],
    [`${W}.saveGame`, 'out.close();', '', /is empty[^]*closed or flushed/],
    [
      `${W}.loadGame`,
      'in.nextInt(), in.nextInt()',
      'in.nextInt(), Integer.parseInt(in.nextLine())',
      /NumberFormatException[^]*cannot read the file that saveGame writes/,
    ],
    [
      `${W}.updateHighscores`,
      'int[] all',
      'java.util.List<long[]> hoard = new java.util.ArrayList<>(); while (hoard.add(new long[1 << 23])) {} int[] all',
      /OutOfMemoryError/,
    ],
  ])('blames %s alone when %j becomes %j', (method, from, to, message) =>
    expectFailures(solution('greenfoot', [method, from, to]), { [method]: message }),
  );

  it('finds an endless loop on its own line, not in the helper that it calls', () => {
    const files = solution('greenfoot', [`${W}.clearBalloons`, 'x++', 'x += 0']);
    const line = files.get(`${W}.java`).split('x += 0')[0].split('\n').length;
    return expectFailures(files, { [`${W}.clearBalloons`]: new RegExp(`did not finish in time.*java:${line}\\)`) });
  });

  it('clears a method that relies on a field of a faulty one, and names a field that is never reset', () =>
    expectFailures(
      solution(
        'greenfoot',
        ['Judge.judgeRow', `${W}.clearBalloons(row);`, ''],
        ['Judge.judgeRow', 'int oranges = 0', 'oranges = 0'],
        ['Judge.judgeAllRows', '}', '} int oranges;'],
        ['NiceJudge.judgeRow', /super[^]*oranges\+\+;/, `${W}.clearBalloons(row); super.judgeRow(row);`],
        ['FriendJudge.judgeRow', 'int oranges = 0;', ''],
      ),
      { 'Judge.judgeRow': /judging twice stacks/, 'FriendJudge.judgeRow': /right when it is the first/ },
    ));

  it('tells two faults apart, and clears a method that calls a later one', () =>
    expectFailures(
      solution(
        'greenfoot',
        [`${W}.clearBalloons`, 'x < 7', 'x < 6'],
        ['Judge.judgeAllRows', 'row = 1', 'row = 2'],
        [`${W}.clearAllBalloons`, 'for', 'calculateMaxScore(); for'],
        [`${W}.calculateMaxScore`, 'best = 0', 'best = 1 / "".length()'],
      ),
      {
        [`${W}.clearBalloons`]: /row 1 should show/,
        'Judge.judgeAllRows': /row 1 should show/,
        [`${W}.calculateMaxScore`]: /ArithmeticException/,
      },
    ));
});
