import { describe, expect, it } from 'vitest';
import { check, expectFailures, notesIn } from './check';
import { javaFilesIn, solution } from './solutions.mjs';

const caseOf = (name) => javaFilesIn(`test/fixtures/labs/cases/${name}`);
const moved = (files, place) => new Map([...files].map(([path, text]) => [place(path), text]));
const inPackage = (text, name, ...imports) =>
  `package ${name}; ${imports.map((type) => `import ${type};`).join('')}${text}`;

describe('programs with students’ habits', () => {
  it.each([
    'ansi-echo',
    'char-colours',
    'clear-screen',
    'list-colours',
    'maven-layout',
    'pause',
    'ready-yes-no',
    'renamed-by-upload',
    'sub-package',
    'void-main',
  ])('passes %s', (name) => expectFailures(caseOf(name), {}));

  it('passes a class with an accent in its name', () =>
    expectFailures(
      moved(caseOf('accented-class'), (path) => path.replace('Ecran', 'Écran')),
      {},
    ));

  it('samples only the method that prints too much, and says so', async () => {
    const { results } = await expectFailures(caseOf('prints-in-helper'), {});
    expect(results.map(({ sampled }) => sampled)).toEqual([undefined, undefined, 8222, undefined]);
  });

  it.each([
    ['swapped-labels', 'Game.main', 'labels-swapped'],
    ['wrong-tries', 'Game.main', 'tries-off-by-one'],
    ['white-every-pair', 'RowOfColors.numCodeWhite', 'paired-twice'],
    ['white-no-break', 'RowOfColors.numCodeWhite', 'paired-twice'],
    ['white-reuses-black', 'RowOfColors.numCodeWhite', 'exact-counted-again'],
  ])('fails %s in %s alone, with its cause', async (name, method, cause) => {
    const { results } = await check(caseOf(name));
    expect(results.filter(({ status }) => status !== 'passed')).toMatchObject([
      { name: method, status: 'failed', cause },
    ]);
  });
});

describe('finding the project', () => {
  it('leaves out a spare copy, a huge file and one that does not compile, and says so of the first two', async () => {
    const files = new Map([
      ...caseOf('spare-copy'),
      ['Words.java', `class Words { /* ${'word '.repeat(300_000)} */ }`],
      ['Lab4.java', 'class Lab4 { int broken( }'],
    ]);
    expect(notesIn(await expectFailures(files, {})).slice(0, 2)).toEqual([
      expect.stringMatching(/^Game_old.java was left out/),
      expect.stringMatching(/^Words.java was left out/),
    ]);
  });

  it('follows Eclipse’s packages to a Game beside the rows', () => {
    const [game, rows] = ['Game.java', 'RowOfColors.java'].map((name) => solution('console').get(name));
    const files = [
      ['Lab 5/src/app/Game.java', inPackage(game, 'app', 'model.RowOfColors')],
      ['Lab 5/src/model/RowOfColors.java', inPackage(rows, 'model')],
      ['Lab 5/src/module-info.java', 'module lab {}'],
    ];
    return expectFailures(new Map(files), {});
  });

  it('takes both classes from one file, and a package line in only one of two', async () => {
    const [game, rows] = ['Game.java', 'RowOfColors.java'].map((name) => solution('console').get(name));
    await expectFailures(
      new Map([['Game (1).java', `import java.util.*; ${game}${rows.replace(/import.*|public(?= class)/g, '')}`]]),
      {},
    );
    await expectFailures(new Map([...solution('console'), ['Game.java', inPackage(game, 'lab5')]]), {});
  });

  it('refuses another edition', () =>
    expect(check(new Map([['MastermindWorld.java', 'class MastermindWorld {}']]))).rejects.toThrow(/another edition/));
});
