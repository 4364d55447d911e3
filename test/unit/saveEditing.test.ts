import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { formatCode } from '../../src/core/code';
import { cluesOf, markAt } from '../../src/core/game';
import { couldAward, JUDGES } from '../../src/core/judges';
import { ANIMALS } from '../../src/core/rules';
import { addCells, addHeader, padWithDots, rejudge, remove, replace } from '../../src/formats/save/fixes';
import { formatSave } from '../../src/formats/save/format';
import { entryNear, slotAt, spanOfCell, wordsAt } from '../../src/formats/save/lookup';
import { readSave } from '../../src/formats/save/readSave';
import { gamesBeforeTheChange, rejudgeAll } from '../../src/formats/save/rejudgeAll';
import { writeSave } from '../../src/formats/save/writeSave';
import { lineHints } from '../../src/wording/saveHints';
import { allCodes, anyGame, APPENDIX, colorRules, fixture } from './helpers';

const format = (text) => formatSave(readSave(text));

function fixed(text, fix) {
  const reading = readSave(text);
  const lines = text.split(/(?<=\n)/);
  for (const { span, text: put, wholeLine } of fix(reading, reading.problems[0]).toReversed()) {
    const line = lines[span.line] ?? '';
    lines[span.line] = wholeLine ? '' : line.slice(0, span.start) + put + line.slice(span.end);
  }
  return lines.join('');
}

describe('Format Document', () => {
  it('gives the canonical form, with each comment by its line', () => {
    expect(format(fixture('same-board/printed.txt'))).toBe(APPENDIX);
    const formatted = format('# title\nD,1,1 # second\n# first\nw01\nWDE#secret\n# end');
    expect(formatted.replace(/^[xjnfc] .*\n/gm, '')).toBe(
      '# title\nwde #secret\n# first\nw 0 1\nd 1 1 # second\n# end\n',
    );
  });

  it('leaves a broken file alone', () => {
    expect(format('wde\nk 0 1')).toBeNull();
  });

  it('changes neither the board nor the comments, and is done after one pass', () => {
    const messy = anyGame(fc.oneof(fc.constant(ANIMALS), colorRules)).chain((game) => {
      const lines = writeSave(game).trim().split('\n');
      const notes = fc.array(fc.constantFrom('', '', ' # a', '\n#注', '\n\n'), {
        minLength: lines.length,
        maxLength: lines.length,
      });
      return fc
        .tuple(fc.shuffledSubarray(lines, { minLength: lines.length }), notes)
        .map(([shuffled, added]) => shuffled.map((line, index) => line + added[index]).join('\r\n'));
    });
    const comments = (text) => text.match(/#.*/g)?.sort();
    fc.assert(
      fc.property(messy, (text) => {
        const formatted = format(text);
        expect([readSave(formatted).game, comments(formatted), format(formatted)]).toEqual([
          readSave(text).game,
          comments(text),
          formatted,
        ]);
      }),
      { numRuns: 100 },
    );
  });
});

describe('quick fixes', () => {
  it('re-judge a row in either form', () => {
    expect(fixed(APPENDIX.replace('y 5 2', 'o 5 2'), (reading) => rejudge(reading, 2, 'nice'))).toBe(APPENDIX);
    expect(fixed('wde\nd01 w11 e21\no 4 1', (reading) => rejudge(reading, 1, 'friend'))).toBe(
      'wde\nd01 w11 e21\ny 4 1\ny 5 1\no 6 1\n',
    );
    const classic = fixture('classic-v1.txt');
    expect(fixed(classic.replace('b... nice', 'wwww'), (reading) => rejudge(reading, 1, 'nice'))).toBe(classic);
    expect(rejudge(readSave('wde\no 4 1'), 1, 'nice')).toEqual([]);
  });

  it('add the missing cells, with the characters at home', () => {
    const text = fixed('wde\nw 0 1', (reading, { cells }) => addCells(reading, cells));
    expect([readSave(text).problems, text]).toEqual([[], expect.stringContaining('\nn 1 0\n')]);
  });

  it('remove a duplicate, but not its comment or its neighbours', () => {
    const without = (text) => fixed(text, (reading) => remove(reading, reading.problems.at(-1).span));
    expect(without('wde\nw 0 1\nw 0 1\nd 1 1')).toBe('wde\nw 0 1\nd 1 1');
    expect(without('wde\nw 0 1\nw 0 1 # mine')).toBe('wde\nw 0 1\n # mine');
    expect(without('wde\nw01 w01 d11')).toBe('wde\nw01  d11');
  });
});

describe('looking things up', () => {
  const legal = (text, line, column) => [...slotAt(readSave(text), line, column).legal.keys()].join('');

  it('offers the letters that are legal in the cell', () => {
    expect(legal('wde\nk 0 1', 1, 1)).toBe('wdpexjnfc');
    expect(legal('wde\n 5 1', 1, 0)).toBe('oyxjnfc');
    expect(legal('wde\nx 3 1', 1, 0)).toBe('xjnfcb');
    expect(legal('wd\nx 3 1', 0, 2)).toBe('wdpe');
    expect(legal(fixture('classic-v1.txt'), 3, 7)).toBe('123456.x');
    expect(slotAt(readSave('wde\nx 3 1'), 1, 4)).toBeUndefined();
  });

  it('names each line', () => {
    const hints = (text) => lineHints(readSave(text), 0, 3).map((hint) => hint.text);
    expect(hints('wde\np 0 2\ny 6 7')).toEqual([
      'pig · row 2, first peg',
      'yellow balloon · row 7, third balloon',
      'secret: wombat, dolphin, elephant',
    ]);
    expect(hints(fixture('classic-v1.txt'))[0]).toBe('red, blue, blue, red · 1 black');
  });

  it('goes from a place to its cell and back', () => {
    const reading = readSave(fixture('same-board/printed.txt'));
    expect(entryNear(reading, 0, 13).cell).toEqual({ x: 0, y: 2 });
    expect(spanOfCell(reading, { x: 0, y: 2 })).toEqual({ line: 0, start: 12, end: 13 });
  });
});

describe('the row form', () => {
  const START = 'mastermind format 1\nsecret 1234\n';

  it('gets its first line and its dots back', () => {
    expect(fixed('secret 1234\nrow 1 1122\n', addHeader)).toBe(`${START}row 1 1122\n`);
    expect(fixed(`${START}row 2 12 # half`, (_, { span }) => padWithDots(span, 2))).toBe(`${START}row 2 12.. # half`);
  });

  it.each([
    ['mastermind format', 'mastermind fromat', 'format'],
    ['mastermind', 'Mastermnd', 'mastermind'],
    ['rules custom', 'rules costum', 'custom'],
    ['colors 10', 'color 10', 'colors'],
    ['gave-up', 'gave up', 'gave-up'],
    ['gave-up', 'give up', 'gave-up'],
    ['gave-up', 'gaveup', 'gave-up'],
    ['rows 5', 'rowz 5', 'rows'],
    ['row 1', 'rwo 1', 'row'],
    ['secret', 'secert', 'secret'],
    ['repeats no', 'repeats noo', 'no'],
  ])('has one problem, and its fix, where %j is typed as %j', (right, typed, meant) => {
    const clean = fixture('custom-v1.txt');
    const text = clean.replace(right, typed);
    expect(readSave(text)).toMatchObject({ recognised: true, problems: [{ code: 'misspelt', meant }] });
    expect(fixed(text, (_, { span }) => replace(span, meant))).toBe(clean);
  });

  it('suggests the judge that was meant', () => {
    expect(readSave(`${START}row 1 1122 bw.. ncie`).problems).toMatchObject([{ code: 'misspelt', meant: 'nice' }]);
  });

  it.each(['mastermind format', 'mastermind format one'])('asks for the number in %j, not for an update', (header) => {
    expect(readSave(`${header}\nsecret 1234`).problems).toMatchObject([{ code: 'noVersion' }]);
  });

  it('takes a judge by his name on the board', () => {
    expect(format(`${START}row 1 1122 bw.. FriendJudge`)).toContain('row 1 1122 bw.. friend\n');
  });

  it.each([
    ['ro', 'row secret rules pegs colors rows repeats gave-up'],
    ['rules ', 'classic custom animals edition'],
    ['repeats y', 'yes no'],
    ['row 1 1122 bw.. ', 'judge nice friend'],
    ['row 1 ', ''],
    ['# ro', ''],
  ])('completes %j with %j', (typed, words) => {
    expect(wordsAt(readSave(START + typed), 2, typed.length).join(' ')).toBe(words);
  });
});

describe('Judge all rows again', () => {
  const withSecret = (text, secret) => text.replace(/^(secret )?[wdpe]{3}$/m, `$1${formatCode(ANIMALS, secret)}`);
  const marksIn = (game, y) => [4, 5, 6].map((x) => markAt(game, { x, y }));
  const anyChange = [anyGame(fc.constant(ANIMALS)), fc.constantFrom(...allCodes(ANIMALS)), fc.constantFrom(...JUDGES)];
  const fitsItsSecret = (game) =>
    cluesOf(game).every(({ guess, verdict }) => couldAward(verdict.judge, game.secret, guess, verdict.marks));

  it.each(['cells', 'rows'])(
    'leaves each judged row right by the same judge, in a file of %s that Save wrote',
    (form) =>
      fc.assert(
        fc.property(...anyChange, (game, secret, likely) => {
          fc.pre(fitsItsSecret(game));
          const text = withSecret(writeSave(game, form), secret);
          const earlier = gamesBeforeTheChange(readSave(text)).find((each) => writeSave(each) === writeSave(game));
          const after = readSave(fixed(text, (reading) => rejudgeAll(reading, likely, earlier && game))).game;
          for (const { row, guess, verdict } of cluesOf(game))
            expect(couldAward(verdict.judge, secret, guess, marksIn(after, row)), `row ${row}`).toBe(true);
        }),
        { seed: 1, numRuns: 300 },
      ),
  );

  it('judges the row that had earned nothing, and keeps FriendJudge, in a file that Save never wrote', () => {
    // Only FriendJudge would put row 7's oranges there.
    const text = APPENDIX.replace('o 4 7', 'x 4 7').replace('x 6 7', 'o 6 7');
    const before = readSave(text).game;
    for (const secret of allCodes(ANIMALS)) {
      const after = readSave(fixed(withSecret(text, secret), (reading) => rejudgeAll(reading, 'nice'))).game;
      for (const { row, guess } of cluesOf(before)) {
        const judges = JUDGES.filter((judge) => couldAward(judge, secret, guess, marksIn(after, row)));
        expect(judges, `${secret} row ${row}`).not.toEqual([]);
        if (row === 7) expect(judges, `${secret} row ${row}`).toContain('friend');
      }
    }
  });
});
