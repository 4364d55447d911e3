import { describe, expect, it } from 'vitest';
import { CONSOLE_HANDOUT, GREENFOOT_HANDOUT, HANDOUTS } from '../../src/assignment';
import { marksOf, parsePoints, pointsTemplate } from '../../src/checker';
import { sceneWith } from '../../src/checker/greenfoot/scene';
import { toCsv } from '../../src/marking/csv';
import { mismatchOf } from '../../src/host/labs/sceneViews';

const parse = (text) => Object.fromEntries(parsePoints(text, 'points.csv', Object.values(HANDOUTS)));

describe('a points file', () => {
  it.each([
    'Judge.judgeRow,2.5\nGame.main,0',
    '\ufeffPoints for lab 5\r\nmethod,points\r\n"Judge.judgeRow","2.5"\r\n,\r\ngame.main,0,\r\n',
    'Judge.judgeRow;2,5\nGame.main();0 # free',
    'Judge.judgeRow,2.5,the hard one\nGame.main,0,free',
    'Judge.judgeRow\t2,5\nGame.main\t0',
  ])('is read from %j', (text) => {
    expect(parse(text)).toEqual({ 'Judge.judgeRow': 2.5, 'Game.main': 0 });
  });

  it.each([
    ['Judge.judgRow,2', /line 1: The labs have no method “Judge.judgRow”.*did you mean Judge.judgeRow/],
    ['initialize,2', /did you mean MastermindWorld.initialize/],
    ['Game.main,1\nFoo.bar,2', /line 2: The labs have no method “Foo.bar”/],
    ['Game.main,-1', /“-1” is not a number of points/],
    ['Game.main,2,5', /“2 5” is not a number of points/],
    ['Game.main,1\nGame.main,2', /line 2: Game.main has its points already/],
    ['', /names no method/],
  ])('is refused for %j', (text, message) => {
    expect(() => parse(text)).toThrow(message);
  });

  it('starts with each method worth 1, and the bonus adds only to the points', () => {
    expect(Object.values(parse(pointsTemplate(Object.values(HANDOUTS))))).toEqual(Array(21).fill(1));
    const results = [
      { name: 'a', status: 'passed' },
      { name: 'b', status: 'failed' },
      { name: 'c', status: 'passed', bonus: true },
    ];
    expect(
      marksOf(
        results,
        new Map([
          ['a', 0.1],
          ['c', 0.2],
        ]),
      ),
    ).toEqual({ points: 0.3, outOf: 1.1 });
  });
});

describe('the results sheet', () => {
  it('keeps names as text, in UTF-8 that Excel recognises', () => {
    expect(toCsv([['=1+1', '@a', '-x', '007', '3-4', '20501234', '陈 "Ann", B', 17]])).toBe(
      `\ufeff"'=1+1","'@a","'-x","'007","'3-4","20501234","陈 ""Ann"", B",17\r\n`,
    );
  });
});

describe('Show on Board', () => {
  it('draws stacked and stray balloons, and missing blocks', () => {
    const expected = sceneWith(GREENFOOT_HANDOUT, 'wde', { 1: 'wde' });
    const balloons = [6, 6, 3].map((x) => ({ letter: 'o', x, y: 1 }));
    const actual = { ...expected, items: [...expected.items.filter(({ y }) => y < 7), ...balloons] };
    const { piles, bare } = mismatchOf({ finding: { kind: 'board', expected, actual } }).actual;
    expect([piles.map(({ cell, pieces }) => [cell.x, pieces.length]), bare]).toMatchObject([
      [
        [3, 1],
        [6, 2],
      ],
      [{ x: 3, y: 7 }],
    ]);
  });

  it('draws key pegs past the fourth', () => {
    const row = [0, 0, 0, 0];
    const input = {
      kind: 'row',
      name: 'numCodeWhite',
      counts: 'white',
      pegs: CONSOLE_HANDOUT.pegs,
      row,
      argument: row,
    };
    const { actual, differing } = mismatchOf({ input, finding: { kind: 'returned', expected: 0, actual: '2' } });
    expect([actual.piles[0].pieces.map(({ mark }) => mark), differing]).toEqual([
      ['exact', 'misplaced', 'misplaced'],
      [{ x: 8, y: 1 }],
    ]);
  });
});
