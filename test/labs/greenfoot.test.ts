import { describe, expect, it } from 'vitest';
import { progressOf, publicResults } from '../../src/checker/render/summary';
import { check, expectFailures, notesIn } from './check';
import { solved } from './editions';
import { BODIES, javaFilesIn, solution, starter } from './solutions.mjs';

const W = 'MastermindWorld';

describe('the Greenfoot lab', () => {
  it('passes a plain solution', () => expectFailures(solution('greenfoot'), {}));

  it('passes one that uses all the freedom the handout leaves', () =>
    expectFailures(
      javaFilesIn('test/fixtures/labs/greenfoot-other', (bytes) => bytes),
      {},
    ));

  it('passes one that uses what the course teaches for GWorld', () =>
    expectFailures(
      solved(
        { version: 1, lab: 'greenfoot' },
        {
          ...BODIES.greenfoot,
          [`${W}.generateSecret`]: `secret = "";
            while (secret.length() < GWorld.width() / 2) secret += "wdpe".charAt(GWorld.random(0, 3));
            System.out.println("The secret is " + secret);`,
          [`${W}.clearBalloons`]: `for (int x = 4; x < width(); x++) {
            while (getOneObjectAt(x, row, "Balloon") != null) removeOneObject(getOneObjectAt(x, row, "Balloon")); }`,
          [`${W}.clearAllBalloons`]: 'removeObjectsFromWorld(getAllObjects("Balloon"));',
          'Judge.judgeRow': `${W}.clearBalloons(row);
            for (int x = 0, next = GWorld.height() / 2; x < 3; x++)
              if (${W}.getObjectChar(x, row) == ${W}.secret.charAt(x)) GWorld.addOneObject(new OrangeBalloon(), next++, row);`,
        },
      ),
      {},
    ));

  it('compiles the starter, and shows its methods as not started, also with the course’s own lines in them', async () => {
    const files = starter('greenfoot');
    files.set(
      'Judge.java',
      files
        .get('Judge.java')
        .replace('// TODO', `System.out.println("Judge looks at row " + row); ${W}.clearBalloons(row);`),
    );
    const { compileErrors, results } = await check(files);
    expect([compileErrors, results.map(({ status }) => status)]).toEqual([[], Array(17).fill('notStarted')]);
  });

  it('counts a part, and leaves the other out when asked', async () => {
    const files = starter('greenfoot');
    files.set('Judge.java', solution('greenfoot', ['Judge.judgeAllRows', '<= 7', '< 7']).get('Judge.java'));
    expect(progressOf((await check(files)).results)).toBe(
      'Part 1: 2 of 7 (4 not started). Part 2: not started. Bonus: not started.',
    );
    const second = await check(solution('greenfoot', [`${W}.clearBalloons`, 'x < 7', 'x < 6']), { part: 2 });
    expect(progressOf(second.results)).toBe('Part 2: 9 of 9. Bonus: passed.');
  });

  it('passes the course’s own spelling, pauses, a seed from the clock, Save.txt and the rest of Greenfoot', async () => {
    const files = solution(
      'greenfoot',
      ['Judge.judgeCurrentRow', 'judgeCurrentRow', 'judgCurrentRow'],
      [
        'Judge.judgeRow',
        'int oranges',
        'try { Thread.sleep(200); } catch (InterruptedException e) {} greenfoot.Greenfoot.delay(50); int oranges',
      ],
      [
        `${W}.generateSecret`,
        'secret = "";',
        'secret = ""; java.util.Random random = new java.util.Random(System.currentTimeMillis());',
      ],
      [`${W}.generateSecret`, 'getRandomNumber(0, 3)', 'random.nextInt(4)'],
      [`${W}.saveGame`, '"save.txt"', '"Save.txt"'],
      [`${W}.loadGame`, '"save.txt"', '".\\\\SAVE.txt"'],
      [
        `${W}.showScore`,
        'int score',
        'if (UserInfo.isStorageAvailable()) UserInfo.getMyInfo().store(); world().getBackground().drawShape(new java.awt.Rectangle(world().getBackground().getAwtImage().getWidth(), 1)); int score',
      ],
    );
    const { results, notes } = await expectFailures(files, {});
    expect([results.filter(({ sampled }) => sampled), notes]).toEqual([[], []]);
  });

  it('samples a slow judge, and cannot tell about one too slow even for that', async () => {
    const dawdling = (turns) =>
      solution('greenfoot', [
        'FriendJudge.judgeRow',
        'int yellows',
        `for (int wait = 0; wait < ${turns}; wait++); int yellows`,
      ]);
    const { results } = await expectFailures(dawdling(300_000), {});
    expect(publicResults(results)[8].message).toMatch(/tried 374 cases/);
    await expectFailures(dawdling(100_000_000), { 'FriendJudge.judgeRow': /^notChecked: .*takes too long/ });
  });

  it('warns of what passes here but fails in Greenfoot', async () => {
    const files = solution('greenfoot', [
      `${W}.showScore`,
      'int score',
      'new GreenfootImage("Sign.png").setColor(java.awt.Color.RED); new GreenfootImage("PIG.png"); int score',
    ]);
    files
      .set(`${W}.java`, files.get(`${W}.java`).replace('generateSecret();', '// generateSecret();'))
      .set('images/pig.png', '');
    expect(notesIn(await expectFailures(files, {}))).toEqual([
      expect.stringMatching(/refuse java.awt’s Color.*MastermindWorld.java:\d+/),
      expect.stringMatching(/image “Sign.png” is not in the project/),
      expect.stringMatching(/“PIG.png” is spelt “images\/pig.png”.*on Windows too/),
      expect.stringMatching(/does not call generateSecret/),
    ]);
  });

  it('hooks a method whatever it returns, and shows what the failing call printed', async () => {
    const files = solution(
      'greenfoot',
      [`${W}.calculateRowScore`, '? 3', '? 2'],
      [`${W}.calculateRowScore`, 'return', 'System.out.println("row " + row + ": " + score); return'],
    );
    files.set(`${W}.java`, files.get(`${W}.java`).replace('int calculateRowScore', 'Integer calculateRowScore'));
    const { results } = await expectFailures(files, { [`${W}.calculateRowScore`]: /should return 3 but returned 2/ });
    expect(results.find(({ printed }) => printed).printed.trim()).toBe('row 1: 2');
  });

  it.each([
    [`${W}.initialize`, 'y < 8', 'y < 7', /cell \(3, 7\) should show block but shows nothing/],
    [`${W}.initialize`, 'BLOCK, 3, y', 'BLOCK, y, 3', /x and y are swapped/],
    ['NaughtyGuy.cheat', 'getX(), getY()', 'getY(), getX()', /x and y are swapped/],
    ['Judge.judgeRow', 'getObjectChar(x, row)', 'getObjectChar(row, x)', /x and y are swapped/],
    [
      `${W}.loadGame`,
      'addObject(in.next().charAt(0), in.nextInt(), in.nextInt());',
      '{ char letter = in.next().charAt(0); int y = in.nextInt(); addObject(letter, in.nextInt(), y); }',
      /x and y are swapped/,
    ],
    [
      'NiceJudge.judgeRow',
      'getNumberOfYellowBalloons(row) - oranges;',
      `0; for (int x = 0; x < 3; x++) { char peg = ${W}.getObjectChar(x, row); if (peg != ${W}.secret.charAt(x) && ${W}.secret.indexOf(peg) >= 0) yellows++; }`,
      /paired more than once/,
    ],
    ['FriendJudge.judgeRow', "'o', 4 + x", "'o', 6 - x", /should show .* \| .* but shows/],
    [`${W}.initialize`, '"jnfc"', '"jnf"', /threw StringIndexOutOfBoundsException.*MastermindWorld.java:\d+/],
    [`${W}.generateSecret`, 'secret = ""', 'String secret = ""', /left it as it was[^]*local variable/],
    [`${W}.generateSecret`, '(0, 3)', '(0, 2)', /only 27 did[^]*One kind of peg is never drawn/],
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
      /should show (1 orange but shows 2|2 orange but shows 4) orange[^]*judging twice stacks/,
    ],
    [
      'Judge.judgeCurrentRow',
      'judgeCurrentRow',
      'judgeCurentRow',
      /no method judgeCurrentRow\(\)\. It has judgeCurentRow; is that misspelt/,
    ],
    [
      'NiceJudge.judgeRow',
      '- oranges',
      '- oranges - oranges',
      /^With the secret wwd, row 1 holding wdw, judgeRow\(1\) is wrong: row 1 should show 1 orange, 2 yellow but shows 1 orange, 1 yellow[^]*subtracted twice/,
    ],
    ['FriendJudge.judgeRow', '- oranges', '', /counted as misplaced as well/],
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
    [
      `${W}.calculateMaxScore`,
      '<= 7',
      '< 7',
      /row 7 holding \w+ \(1 yellow\).*should return 1 but returned 0[^]*Row 7 is left out/,
    ],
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
      { 'Judge.judgeRow': /judging twice stacks/, 'FriendJudge.judgeRow': /right the first time/ },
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
