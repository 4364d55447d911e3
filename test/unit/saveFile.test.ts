import fc from 'fast-check';
import { readdirSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { formatCode } from '../../src/core/code';
import { statusOf, triesOf } from '../../src/core/game';
import { ANIMALS, CLASSIC } from '../../src/core/rules';
import { decodeText } from '../../src/formats/decode';
import { isError } from '../../src/formats/save/parseResult';
import { readSave } from '../../src/formats/save/readSave';
import { writeSave } from '../../src/formats/save/writeSave';
import { describeWithLine, listProblems } from '../../src/wording/saveFile';
import { anyGame, APPENDIX, balloons, colorRules, fixture, fixtureBytes, played } from './helpers';

const read = (name) => readSave(decodeText(fixtureBytes(name)));
const messages = (reading) => reading.problems.map(describeWithLine);
const namesIn = (folder) => readdirSync(new URL(`../fixtures/${folder}`, import.meta.url)).sort();
const underlined = (text) =>
  readSave(text)
    .problems.filter(isError)
    .map(({ span }) => text.split('\n')[span.line].slice(span.start, span.end));

describe('the 57 lines', () => {
  it('load the handout’s board and save the same bytes', () => {
    const { game, problems } = readSave(APPENDIX);
    expect(game.rows.map((row) => `${formatCode(ANIMALS, row.pegs)} ${balloons(row.verdict?.marks)}`)).toEqual([
      'wde ooo',
      'dwe oyy',
      'wed oyy',
      'ppp ...',
      'dwp yy.',
      'eep y..',
      'ede oo.',
    ]);
    expect([problems, writeSave(game)]).toEqual([[], APPENDIX]);
  });

  it.each([
    ['a later row has balloons and the Judge would give nothing', ['dew:', 'wpp:', 'wpp', 'dew:'], 'yes no yes no'],
    ['not where it is the last, as in “predict the balloons”', ['wpp', 'dew:'], 'yes no'],
    ['not on row 7', ['ppp', 'www', 'ddd', 'eee', 'wpp', 'pdp', 'dew:'], 'yes yes yes yes yes yes no'],
    [
      'not where that would end the game',
      ['www', 'ppp', 'ddd', 'eee', 'wpp', 'pdp', 'dwe'],
      'yes no yes yes yes yes yes',
    ],
  ])('count a full row without balloons as judged: %s', (_, guesses, judged) => {
    const { game } = readSave(writeSave(played('wde', guesses)));
    const rows = game.rows.slice(0, guesses.length);
    expect([rows.map(({ verdict }) => (verdict ? 'yes' : 'no')).join(' '), statusOf(game)]).toEqual([
      judged,
      'playing',
    ]);
  });

  it('keep pegs, balloons and characters through Save and Load', () => {
    const visible = ({ secret, rows, stands }) => [
      secret,
      stands,
      rows.map((row) => [row.pegs, balloons(row.verdict?.marks) ?? '...']),
    ];
    fc.assert(
      fc.property(anyGame(fc.constant(ANIMALS)), (game) => {
        const text = writeSave(game);
        const reading = readSave(text);
        expect(text).toMatch(/^[wdpe]{3}\n([a-z] [0-6] [0-7]\n){56}$/);
        expect([visible(reading.game), reading.problems, writeSave(reading.game)]).toEqual([visible(game), [], text]);
      }),
    );
  });

  it.each(namesIn('same-board'))('load from %s', (name) => {
    const { game, problems, recognised } = read(`same-board/${name}`);
    expect([problems, recognised, writeSave(game)]).toEqual([[], true, APPENDIX]);
  });

  it('may leave cells out, and say how many', () => {
    const reading = readSave('wde\nw 0 1\nd 1 1\np 2 1\n');
    expect(reading.game).toEqual(played('wde', ['wdp:']));
    expect(messages(reading)).toEqual(['53 of the 56 cells are missing and count as empty.']);
  });

  it('tell a short position from a file that was cut off', () => {
    const isMeant = (text) => readSave(text).problems.find(({ code }) => code === 'missingCells').isMeant;
    expect([isMeant('wde\nw 0 1'), isMeant(APPENDIX.slice(0, 184))]).toEqual([true, false]);
  });

  it('put a missing character on a free block if his home is taken', () => {
    expect(readSave('wde\nj 3 0').game.stands).toMatchObject({
      judge: { x: 3, y: 0 },
      nice: { x: 1, y: 0 },
      naughty: { x: 0, y: 0 },
    });
  });

  it('load impossible balloons as written, with a warning', () => {
    const reading = readSave(APPENDIX.replace('x 4 4', 'o 4 4'));
    expect(balloons(reading.game.rows[3].verdict.marks)).toBe('o..');
    expect(messages(reading)).toEqual(['line 38: No judge would give row 4 these balloons for this secret.']);
  });
});

describe('refused files', () => {
  const REFUSED = {
    'balloon-among-pegs.txt': /^line 3: No orange balloon can go here \(row 1, second peg\); balloons go at x 4 to 6/,
    'character-twice.txt': /^line 3: Judge already stands elsewhere, on line 2/,
    'conflict.txt': /^line 2: This is a git conflict marker/,
    'edition-7x9.txt': /^This save is from another edition of the assignment \(its board is 7×9, not 7×8\)/,
    'edition-9x10.txt': /another edition.*9×10/,
    'edition-other-pegs.txt': /another edition.*other pegs: a, g, s/,
    'edition-xy-first.txt': /another edition.*x y letter order/,
    'empty.txt': /^The file is empty/,
    'half-line.txt': /^line 3: This line is incomplete/,
    'no-secret.txt': /^The secret is missing/,
    'not-a-number.txt': /^line 2: “l” is not a whole number/,
    'off-board.txt': /^line 2: Cell 0 8 is off the board; x runs from 0 to 6 and y from 0 to 7/,
    'peg-among-balloons.txt': /^line 2: No pig can go here \(row 1, first balloon\)/,
    'secret-letter.txt': /^line 1: In the secret: “q” is not an animal/,
    'secret-long.txt': /^line 1: In the secret: A code has 3 pegs, not 4/,
    'secret-short.txt': /^line 1: In the secret: A code has 3 pegs, not 2/,
    'title.txt': /^line 1: “Week 3 position” is not part of a save/,
    'two-in-one-cell.txt': /^line 3: Line 2 already puts something else in cell 0 1/,
    'two-secrets.txt': /^line 2: Line 1 already gives “secret”/,
    'unknown-letter.txt': /^line 2: Unknown letter “k”; here you can use w, d, p, e, x/,
  };

  it.each(namesIn('refused'))('%s', (name) => {
    const reading = read(`refused/${name}`);
    expect(reading.game).toBeNull();
    expect(messages(reading)).toHaveLength(name === 'conflict.txt' ? 3 : 1);
    expect(messages(reading)[0]).toMatch(REFUSED[name]);
  });

  it.each([
    ['My puzzle\n=========\nwde', /^line 1: “My puzzle” is not part of a save/],
    ['wdewdew\nw 0 1', /^line 1: In the secret: A code has 3 pegs, not 7/],
    ['rules classic\nsecret 1234\nrow 1 1122', /^The first line is missing; add “mastermind format 1”/],
    ['mastermind format 1\nsecret 1234\nrow 1 1122 nice', /^line 3: The marks are missing/],
    ['wde\n\ufffd\ufffd 0 1', /^line 2: .*save the file as UTF-8/],
    ['wde\nwÂ 0Â 1', /^line 2: .*save the file as UTF-8/],
    ['# note\n£÷£ä£å£÷£ä', /^line 2: .*save the file as UTF-8/],
    ['wde\nw 0 1 2', /^line 2: “2” is not part of a save/],
  ])('name the right cause for %j', (text, message) => {
    expect(messages(readSave(text))[0]).toMatch(message);
  });

  it('say once that a changed secret spoils several rows', () => {
    expect(listProblems(readSave(APPENDIX.replace('wde', 'ppp')).problems)).toBe(
      'line 35: No judge would give row 1 these balloons for this secret. Likewise: row 2, 3, 5, 6, 7.',
    );
  });

  it('report all problems at once, on the exact characters', () => {
    expect(underlined('wqe\n  K 0 1\nw 9 1\ny 0 2 # note\nd 1\nw01 z11')).toEqual(['q', 'K', '9 1', 'y', 'd 1', 'z']);
  });

  it.each([
    'level=3\nhp=20',
    '{"secret":"wde"}',
    'pew\npew\nlasers are fun\nand so are cats\nand dogs',
    '1 2 3\n4 5 6\n7 8 9',
    'a 1 2\nb 3 4\nc 5 6',
    'Ada\n12\n7',
  ])('leave another program’s %j alone', (text) => {
    expect(readSave(text).recognised).toBe(false);
  });

  it('turn any bytes into a board or problems', () => {
    const word = fc.constantFrom(
      ...'w d e o y x j c b 0 1 4 7 99 -1 wde w01 # row rules pegs secret nice 1234 bw.. \n \n \n'.split(' '),
      'mastermind format 1\n',
    );
    const nearMiss = fc.array(word, { maxLength: 60, size: 'max' }).map((words) => Buffer.from(words.join(' ')));
    fc.assert(
      fc.property(fc.oneof(fc.uint8Array({ maxLength: 300, size: 'max' }), nearMiss), (bytes) => {
        const reading = readSave(decodeText(bytes));
        expect(reading.game === null).toBe(reading.problems.some(isError));
        for (const message of messages(reading)) expect(message).not.toMatch(/undefined|NaN/);
      }),
      { numRuns: 3000 },
    );
  });
});

describe('the row form', () => {
  const CLASSIC_SAVE = fixture('classic-v1.txt');

  it('gives the same game after Save and Load', () => {
    fc.assert(
      fc.property(anyGame(colorRules), (game) => {
        expect(readSave(writeSave(game))).toMatchObject({ game, problems: [] });
      }),
    );
  });

  it('opens format 1', () => {
    const classic = readSave(CLASSIC_SAVE).game;
    expect(classic).toEqual(played('6325', ['1331', '6366:friend', '2536:judge', '6325'], CLASSIC));
    expect([statusOf(classic), triesOf(classic).length, writeSave(classic)]).toEqual(['won', 4, CLASSIC_SAVE]);
    const custom = readSave(fixture('custom-v1.txt')).game;
    expect(custom).toMatchObject({
      rules: { pegs: 3, colors: 10, rows: 5, repeats: false },
      secret: [9, 0, 4],
      gaveUp: true,
    });
    expect(writeSave(custom)).toBe(fixture('custom-v1.txt'));
  });

  it('is as tolerant as the 57 lines', () => {
    const typed = CLASSIC_SAVE.toUpperCase()
      .replace('6325', 'white, blue, yellow, black')
      .split('\n')
      .reverse()
      .join(' # 注\r\n\t');
    expect(readSave(typed).game).toEqual(readSave(CLASSIC_SAVE).game);
  });

  it.each([
    ['format 1', 'format 2', /^line 1: Format “2” is unknown/],
    ['rules classic', 'pegs 9', /^line 2: “pegs” must be a whole number from 2 to 6/],
    ['rules classic', 'rules chess', /^line 2: There are no rules called “chess”/],
    ['row 1 1331', 'row 1 1731', /^line 4: Unknown letter “7”/],
    ['row 1 1331', 'row 1 133', /^line 4: This needs 4 characters, not 3/],
    ['row 1 1331', 'row 0 1331', /^line 4: “0” is not a row/],
    ['row 2', 'row 1', /^line 5: Line 4 already gives “row 1”/],
    ['friend', 'enemy', /^line 5: “enemy” is not a judge/],
    ['bb.. friend', '..bb friend', /^line 5: FriendJudge would not judge row 2 like this/],
    ['secret 6325\n', '', /^The secret is missing/],
  ])('reports %j changed to %j', (from, to, message) => {
    expect(messages(readSave(CLASSIC_SAVE.replace(from, to)))).toEqual([expect.stringMatching(message)]);
  });
});
