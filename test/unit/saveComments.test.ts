import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ANIMALS, CLASSIC } from '../../src/core/rules';
import { decodeText } from '../../src/formats/decode';
import { formatSave } from '../../src/formats/save/format';
import { readSave } from '../../src/formats/save/readSave';
import { rewriteSave } from '../../src/formats/save/rewrite';
import { writeSave } from '../../src/formats/save/writeSave';
import { anyGame, APPENDIX, fixtureBytes, played } from './helpers';

const BY_ROW = '# Week 3\nwde\n\n# Row 1\nd 0 1\nw 1 1\ne 2 1\n\n# Row 2\ne02 d12 e22 # predict these\n';
const GAME = played('wde', ['dwe', 'ede']);

const saved = (game, old, isSource = true) => Buffer.from(rewriteSave(game, Buffer.from(old), isSource).bytes);
const under = (heading, text) => text.split(`${heading}\n`)[1].split('\n\n')[0].split('\n');

describe('a position written row by row', () => {
  it('keeps its lines under their headings when it is formatted', () => {
    const formatted = formatSave(readSave(BY_ROW));
    expect(formatted).toMatch(/^# Week 3\nwde\n\n# Row 1\n/);
    expect(under('# Row 1', formatted).join()).toBe('d 0 1,w 1 1,e 2 1,x 3 1,x 4 1,x 5 1,x 6 1');
    expect(under('# Row 2', formatted).join()).toBe('e 0 2 # predict these,d 1 2,e 2 2,x 3 2,x 4 2,x 5 2,x 6 2');
    expect([readSave(formatted).problems, formatSave(readSave(formatted))]).toEqual([[], formatted]);
  });

  it('gets each row’s balloons under its heading when it is saved', () => {
    expect(under('# Row 1', saved(GAME, BY_ROW).toString()).join()).toBe('d 0 1,w 1 1,e 2 1,x 3 1,o 4 1,y 5 1,y 6 1');
  });
});

describe('Save over the file that the game came from', () => {
  it('writes any game whole, with every comment', () => {
    fc.assert(
      fc.property(anyGame(fc.constant(ANIMALS)), fc.constantFrom(BY_ROW, `# a\n${APPENDIX}# b`), (game, old) => {
        const text = saved(game, old).toString();
        expect([writeSave(readSave(text).game), text.match(/#.*/g)]).toEqual([writeSave(game), old.match(/#.*/g)]);
      }),
    );
  });

  it.each(['comments.txt', 'comments-gbk.txt', 'comments-1252.txt'])('keeps the bytes of those in %s', (name) => {
    const old = fixtureBytes(`same-board/${name}`);
    const comments = (bytes) => bytes.toString('latin1').match(/#[^\r\n]*/g);
    expect(comments(old)).not.toBeNull();
    expect(comments(saved(GAME, old))).toEqual(comments(old));
  });

  it('turns UTF-16 into UTF-8, and takes a full-width mark', () => {
    const old = Buffer.from('\ufeffwde ＃密码\r\n# 第一行\r\nw 0 1', 'utf16le');
    expect(saved(GAME, old).toString()).toMatch(/^wde ＃密码\nj 0 0\n# 第一行\nd 0 1\n/);
  });

  it('keeps the row form and the comment of a row that has been emptied', () => {
    const old = 'mastermind format 1\nsecret 1234 # easy\nrow 1 1122\nrow 2 3344 # a trap\n';
    expect(saved(played('1234', ['1122'], CLASSIC), old).toString()).toBe(
      'mastermind format 1\nrules classic\nsecret 1234 # easy\nrow 1 1122 bw.. nice\n# a trap\n',
    );
  });

  it('writes the plain 57 lines where there is no comment', () => {
    expect(saved(GAME, 'wde\nd 1 2\nw 0 1').toString()).toBe(writeSave(GAME));
  });
});

describe('any other Save', () => {
  it.each([
    [BY_ROW, { dropsComments: true, isForeign: false }],
    [APPENDIX, { dropsComments: false, isForeign: false }],
    [' \n', { dropsComments: false, isForeign: false }],
    ['# my notes', { isForeign: true }],
    ['a\0\0\0b\0\0\0', { isForeign: true }],
  ])('knows what it replaces (%#)', (old, expected) => {
    const rewrite = rewriteSave(GAME, Buffer.from(old), false);
    expect(rewrite).toMatchObject(expected);
    expect(decodeText(rewrite.bytes)).toBe(writeSave(GAME));
  });
});
