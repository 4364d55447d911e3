import { describe, expect, it } from 'vitest';
import { summaryOf } from '../../src/checker/render/summary';
import { check, expectFailures } from './check';
import { solution } from './solutions.mjs';

const W = 'MastermindWorld';

describe('a compile error', () => {
  it('is on the student’s own line and column, and leads the summary', async () => {
    const files = solution('console', ['RowOfColors.colorCount', '{\n', '{ undeclared = 1;\n']);
    const lines = files.get('RowOfColors.java').split('\n');
    const line = lines.findIndex((text) => text.includes('undeclared'));
    const report = await expectFailures(files, { 'RowOfColors.colorCount': /^The code does not compile/m });
    expect(report.compileErrors).toMatchObject([
      {
        file: 'RowOfColors.java',
        line,
        column: lines[line].indexOf('undeclared'),
        message: expect.stringMatching(/^cannot find symbol; symbol: variable undeclared/),
      },
    ]);
    expect(summaryOf(report, 'lab')).toMatch(
      /^The code does not compile.*Console lab in lab. Part 1: 2 of 3. Part 2: 1 of 1.$/m,
    );
  });

  it.each([
    ['a missing semicolon', `${W}.clearBalloons`, 'row);', 'row)'],
    ['a missing return', `${W}.calculateRowScore`, 'return score;', ''],
    ['a brace too few', `${W}.calculateMaxScore`, 'row++)', 'row++) {'],
    ['a brace too many', 'Judge.judgeRow', 'oranges++;', 'oranges++;\n        }'],
    ['a brace too few in the last method', 'NaughtyGuy.superCheat', 'cheat(); }', 'cheat();'],
    ['an unclosed string', `${W}.showScore`, '"Good!"', '"Good!'],
    ['a full-width semicolon', 'Judge.judgeAllRows', 'judgeRow(row);', 'judgeRow(row)；'],
  ])('fails only its method: %s', (_, method, from, to) =>
    expectFailures(solution('greenfoot', [method, from, to]), { [method]: /^The code does not compile/m }),
  );

  it('is found in each of several methods', () =>
    expectFailures(
      solution(
        'greenfoot',
        [`${W}.initialize`, '0);', '0)'],
        [`${W}.saveGame`, 'out.close', 'out.shut'],
        ['NiceJudge.judgeRow', 'int yellows =', 'int yellows; int other ='],
      ),
      {
        [`${W}.initialize`]: /';' expected/,
        [`${W}.saveGame`]: /cannot find symbol/,
        'NiceJudge.judgeRow': /initialized/,
      },
    ));

  it('leaves unchecked what needs a broken helper or a broken class', async () => {
    await expectFailures(
      solution(
        'console',
        ['RowOfColors.numCodeWhite', 'return common', 'help(); return common'],
        ['RowOfColors.main', 'void main', 'void help() { oops(); }\n static void main'],
      ),
      { 'RowOfColors.numCodeWhite': /^notChecked: (.*\n)?The code does not compile/, 'Game.main': /^notChecked/ },
    );
    const files = solution('console');
    files.set('Game.java', `import no.such.Thing;\n${files.get('Game.java')}`);
    await expectFailures(files, { 'Game.main': /^notChecked: (.*\n)?The code does not compile.*Game.java:1/ });
  });

  it('blames nobody where a class that all need has an error outside its methods', async () => {
    const files = solution('greenfoot');
    files.set('Judge.java', files.get('Judge.java').replace('extends SpecialCharacter', 'extends Special'));
    const { results, compileErrors } = await check(files);
    expect(results.filter(({ status }) => status === 'failed' || status === 'notStarted')).toEqual([]);
    expect(new Set(compileErrors.map(({ file }) => file))).toContain('Judge.java');
  });
});
