// No mark without the work, no blame without a fault, and no cause that is untrue.
import { describe, expect, it } from 'vitest';
import { check, expectFailures } from './check';
import { BODIES, solution, starter } from './solutions.mjs';

const W = 'MastermindWorld';
const unwritten = (lab, method) => [method, BODIES[lab][method], lab === 'console' ? 'return 0;' : ''];
const rewritten = (lab, method, body) => [method, BODIES[lab][method], body];

describe('a method that hands its work to one that is built on it', () => {
  it('does not pass in the Greenfoot lab', async () => {
    const files = starter('greenfoot');
    for (const judge of ['Judge', 'NiceJudge', 'FriendJudge'])
      files.set(`${judge}.java`, files.get(`${judge}.java`).replace('// TODO', 'judgeAllRows();'));
    const { results } = await check(files);
    expect(results.filter(({ status }) => status !== 'notStarted')).toMatchObject(
      Array(3).fill({ status: 'failed', cause: undefined, restsOn: ['Judge.judgeAllRows'] }),
    );
  });

  it('does not pass in the console lab', () =>
    expectFailures(
      solution(
        'console',
        unwritten('console', 'RowOfColors.numCodeWhite'),
        rewritten(
          'console',
          'RowOfColors.numCodeBlack',
          'int n = 0; for (String c : COLORS) n += Math.min(colorCount(c), other.colorCount(c)); return n - numCodeWhite(other);',
        ),
      ),
      {
        'RowOfColors.numCodeBlack': /It calls RowOfColors.numCodeWhite, which does not pass yet/,
        'RowOfColors.numCodeWhite': /^notStarted/,
      },
    ));
});

describe('generated boards', () => {
  it('find what depends on the other rows and on the old file, and shrink it', () =>
    expectFailures(
      solution(
        'greenfoot',
        rewritten(
          'greenfoot',
          'Judge.judgeRow',
          `for (row = 1; row <= 7; row++) { ${BODIES.greenfoot['Judge.judgeRow']} }`,
        ),
        [`${W}.showScore`, 'calculateMaxScore()', 'calculateRowScore(1)'],
        [
          `${W}.updateHighscores`,
          'java.util.Arrays.sort(all);',
          'if (all[3] <= all[1]) return; java.util.Arrays.sort(all);',
        ],
        [`${W}.saveGame`, 'PrintWriter out', 'if (!new File("save.txt").exists()) return; PrintWriter out'],
      ),
      {
        'Judge.judgeRow':
          /^With the secret \w+, row [12] holding [^,]*, row [12] holding [^,]*, judgeRow.*\n.*changes the balloons of another/,
        [`${W}.showScore`]:
          /^With the secret wde, row 2 holding \w+ \(1 yellow\), showScore\(\) should show “You scored 1/,
        [`${W}.updateHighscores`]: /a score of 3 and “6 3 2”.*should leave “6 3 3”/,
        [`${W}.saveGame`]: /was not written/,
      },
    ));

  it('find rows that are added up, wherever that is done', () => {
    const sum = 'java.util.stream.IntStream.range(1, 8).map(row -> calculateRowScore(row)).sum()';
    const methods = ['showScore', 'updateHighscores'].map((name) => `${W}.${name}`);
    return expectFailures(
      solution('greenfoot', ...methods.map((method) => [method, 'calculateMaxScore()', sum])),
      Object.fromEntries(methods.map((method) => [method, /adds the rows up/])),
    );
  });
});

describe('a program that also keeps its secret as a char[]', () => {
  function withCopy(...changes) {
    const files = solution(
      'greenfoot',
      [`${W}.generateSecret`, 'System.out', 'code = secret.toCharArray(); System.out'],
      [`${W}.loadGame`, 'while', 'code = secret.toCharArray(); while'],
      ...changes,
    );
    for (const [name, text] of files) files.set(name, text.replace(/secret\.charAt\((x|getX\(\))\)/g, 'code[$1]'));
    return files.set(
      `${W}.java`,
      files.get(`${W}.java`).replace('= "wde";', '= "wde"; static char[] code = secret.toCharArray();'),
    );
  }

  it('passes, and fails only where it is wrong, on a board that its own code has reached', () =>
    expectFailures(withCopy(['FriendJudge.judgeRow', '- oranges', '']), {
      'FriendJudge.judgeRow': /counted as misplaced as well/,
    }));

  it('is flagged, not failed, where it cannot be brought to the secrets', async () => {
    const { results } = await check(withCopy([`${W}.generateSecret`, '(0, 3)', '(0, 2)']));
    expect(results.filter(({ status }) => status === 'failed').map(({ name }) => name)).toEqual([
      `${W}.generateSecret`,
    ]);
    expect(results.find(({ name }) => name === 'Judge.judgeRow')).toMatchObject({
      status: 'notChecked',
      finding: { kind: 'secretCopy' },
    });
  });
});

describe('a cause', () => {
  it('is not named unless it fits all that was seen', async () => {
    const { results } = await check(
      solution(
        'greenfoot',
        ['Judge.judgeRow', 'int oranges', 'if (row == 1) return; int oranges'],
        rewritten('greenfoot', `${W}.saveGame`, 'new PrintWriter("save.txt").close();'),
        ['NaughtyGuy.cheat', 'charAt(getX())', 'charAt(getX() - 1)'],
        [`${W}.clearAllBalloons`, 'clearBalloons(row);', 'if (row != 2 && row != 7) clearBalloons(row);'],
      ),
    );
    expect(results.filter(({ status }) => status !== 'passed').map(({ name, cause }) => [name, cause])).toEqual(
      [`${W}.clearAllBalloons`, 'Judge.judgeRow', 'NaughtyGuy.cheat', `${W}.saveGame`].map((name) => [name, undefined]),
    );
  });

  it('of endless recursion is in the method that calls itself', async () => {
    const files = solution('greenfoot', [
      'Judge.judgeCurrentRow',
      'judgeRow(getY());',
      'judgeRow(getY());\njudgeCurrentRow();',
    ]);
    const line = files.get('Judge.java').split('\njudgeCurrentRow();')[0].split('\n').length + 1;
    await expectFailures(files, { 'Judge.judgeCurrentRow': new RegExp(`StackOverflowError.*Judge.java:${line}\\)`) });
  });
});
