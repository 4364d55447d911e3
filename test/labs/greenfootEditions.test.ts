import { describe, expect, it } from 'vitest';
import { assignmentOf } from '../../src/assignment/fromFile';
import { javaStarter } from '../../src/assignment/starter';
import { marksOf } from '../../src/checker';
import { openZippedDownload } from '../../src/marking';
import { folderInMemory } from '../tools/classInMemory';
import { check, expectFailures } from './check';
import { inside, zipOf } from './downloads.mjs';
import { LARGEST, solved, solvedBut, SPRING } from './editions';
import { markInto } from './marking';
import { solution } from './solutions.mjs';

const W = 'MastermindWorld';
const withoutFile = (files) => new Map([...files].filter(([name]) => name !== 'mastermind.json'));

describe('an edition of 4 pegs in 6 colours, with other names', () => {
  it('starts with nothing done, and passes once it is solved, under its own names, parts and points', async () => {
    const start = await check(
      new Map([...javaStarter(assignmentOf(SPRING)), ['mastermind.json', JSON.stringify(SPRING)]]),
    );
    expect([start.compileErrors, start.results.map(({ status }) => status)]).toEqual([
      [],
      Array(15).fill('notStarted'),
    ]);
    const { results, notes } = await expectFailures(solved(SPRING), {});
    expect(results.filter(({ part }) => part === 1).map(({ name }) => name)).toEqual([
      'Table.lay',
      'Table.draw',
      'Umpire.rate',
      'Umpire.judgeCurrentRow',
      'Umpire.judgeAllRows',
      'Spy.reveal',
    ]);
    expect([marksOf(results, new Map()), notes]).toEqual([{ points: 27, outOf: 26 }, []]);
  });

  it('tells of each mistake in the edition’s own words', () =>
    expectFailures(
      solvedBut(
        SPRING,
        [`${W}.generateSecret`, '(1, 6)', '(1, 5)'],
        ['Judge.judgeAllRows', 'row = 9', 'row = 8'],
        ['NiceJudge.judgeRow', 'x < 4', 'x < 3'],
        ['NaughtyGuy.cheat', 'setLocation(3, 0);', ''],
        [`${W}.showScore`, '>= 11', '> 11'],
        [`${W}.saveGame`, 'file.println(secret);', 'file.println(secret); file.println("x 8 9");'],
        [`${W}.updateHighscores`, 'place < 5', 'place < 3'],
      ),
      {
        'Table.draw': /no secret ever looked like rs\?\?[^]*One kind of peg is never drawn/,
        'Umpire.judgeAllRows':
          /row 9 holding rrrr.*should show 4 orange[^]*Row 9 is left out. The play rows are 1 to 9/,
        'NiceJudge.rate': /rate\(1\) is wrong[^]*last position/,
        'Spy.cheat': /Spy at \(0, 1\).*should show red but[^]*Spy does not go home/,
        'Table.showScore':
          /should show “Great! That makes 11.” but showed “Keep going. That makes 11.”[^]*starts at the wrong score/,
        'Table.saveGame': /should hold 91 lines but holds 92/,
        'Table.updateHighscores': /should leave “(\d+ ){4}\d+” in the file/,
      },
    ));

  it('is marked by the teacher’s file, never by a student’s', async () => {
    const generous = { ...SPRING, methods: { ...SPRING.methods, 'NaughtyGuy.cheat': false } };
    const wrong = solvedBut(SPRING, ['NaughtyGuy.cheat', 'charAt(x)', 'charAt(3 - x)']);
    const download = openZippedDownload(
      await zipOf([
        ...inside('a', withoutFile(solved(SPRING))),
        ...inside('b', wrong.set('mastermind.json', JSON.stringify(generous))),
        ...inside('c', solution('greenfoot')),
      ]),
      'class.zip',
    );
    const folder = folderInMemory();
    const { final } = await markInto(folder, download, { edition: SPRING });
    expect(final.rows.map(({ marks, needsReview }) => [marks?.points, needsReview])).toEqual([
      [27, false],
      [26, false],
      [undefined, true],
    ]);
    expect(folder.text('feedback/b.html')).toMatch(/Spy.cheat[^]*--columns: 9/);
  });
});

it('checks the largest edition, and finds a fault that needs a repeated peg', () =>
  expectFailures(
    solvedBut(LARGEST, [
      'NiceJudge.judgeRow',
      'getNumberOfYellowBalloons(row);',
      `0; for (int x = 0; x < 6; x++) if (${W}.secret.indexOf(${W}.getObjectChar(x, row)) >= 0) shared++;`,
    ]),
    { 'NiceJudge.judgeRow': /^With the secret [01]{6}, row 1 holding [01]{6}[^]*paired more than once/ },
  ));

describe('a project of another edition', () => {
  const handout = { version: 1, lab: 'greenfoot' };
  const animals = (letters, ...names) =>
    ['Wombat', 'Dolphin', 'Pig', ...names].map((name, at) => ({ name, letter: letters[at] }));
  it.each([
    ['four pegs that keep their wombats', { length: 4 }, /board is 9 × 8 cells instead of 7 × 8/],
    ['another row', { rows: 8 }, /board is 7 × 9 cells/],
    [
      'other letters',
      { pegs: animals('WDPE', 'Elephant') },
      /secret is “[WDPE]{3}” instead of 3 letters from w, d, p, e/,
    ],
    ['a peg of its own', { pegs: animals('wdpk', 'Kiwi') }, /secret is “\w*k\w*”/],
  ])('is refused, not marked: %s', (_, differences, reason) =>
    expect(check(withoutFile(solved({ ...handout, ...differences })))).rejects.toThrow(reason),
  );

  it('is sent to a mastermind.json if one can describe it', () =>
    expect(check(withoutFile(solved({ ...handout, length: 4, rows: 9 })))).rejects.toThrow(/with a mastermind.json/));

  it.each([
    ['an even width', 'WORLD_WIDTH = 9', 'WORLD_WIDTH = 10'],
    ['too many rows', 'WORLD_HEIGHT = 8', 'WORLD_HEIGHT = 15'],
    ['a shorter secret than its rows', 'new char[4]', 'new char[3]'],
    ['its blocks elsewhere', /void initialize.*/, "$& addObject('b', 8, 5);"],
  ])('is sent to a person if it has %s', (_, from, to) => {
    const files = withoutFile(solved({ ...handout, length: 4 }));
    files.set(`${W}.java`, files.get(`${W}.java`).replace(from, to));
    return expect(check(files)).rejects.toThrow(/instead of 7 × 8\. The checker knows no such board/);
  });

  it('is not taken for one because generateSecret has a slip', () =>
    expectFailures(solution('greenfoot', [`${W}.generateSecret`, 'i < 3', 'i < 4']), {
      [`${W}.generateSecret`]: /should leave 3 letters from w, d, p, e in secret/,
    }));
});

it('tells a student of a mistake in their mastermind.json', () =>
  expect(
    check(solution('greenfoot').set('mastermind.json', '{ "version": 1, "lab": "greenfoot",\n"row": 8 }')),
  ).rejects.toThrow(/mastermind.json, line 2: “row” is not a key here; did you mean rows/));
