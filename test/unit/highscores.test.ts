import { describe, expect, it } from 'vitest';
import { ANIMALS } from '../../src/core/rules';
import { enterScore, placesIn, scoresOf } from '../../src/core/highscores';
import { decodeText } from '../../src/formats/decode';
import { parseHighscores as parseBy, rewriteHighscores } from '../../src/formats/highscoreFile';
import { recallPlaces as recallBy } from '../../src/formats/places';
import { describeHighscoreProblem } from '../../src/wording/saveFile';
import { fixture } from './helpers';

const start = placesIn([6, 3, 2], []);

const parseHighscores = (text) => parseBy(text, ANIMALS);
const recallPlaces = (stored) => recallBy(stored, ANIMALS);

describe('the top three', () => {
  it.each([
    [9, [9, 6, 3]],
    [4, [6, 4, 3]],
    [3, [6, 3, 3]],
    [2, [6, 3, 2]],
    [1, [6, 3, 2]],
  ])('6 3 2 with %i', (score, expected) => {
    expect(scoresOf(enterScore(start, 'a', score))).toEqual(expected);
  });

  it('gives a game one place at most, also with another game in between', () => {
    const both = enterScore(enterScore(start, 'a', 4), 'b', 5);
    expect(scoresOf(enterScore(both, 'a', 4))).toEqual([6, 5, 4]);
    expect(scoresOf(enterScore(both, 'b', 1))).toEqual([6, 5, 4]);
    expect(scoresOf(enterScore(both, 'b', 9))).toEqual([9, 6, 4]);
  });

  it('knows a game’s entry in a changed file, and takes the file as found once that is gone', () => {
    const after = (found, score) => scoresOf(enterScore(placesIn(found, enterScore(start, 'a', 4)), 'a', score));
    expect([after([7, 4, 1], 4), after([7, 4, 1], 9), after([7, 3, 1], 4)]).toEqual([
      [7, 4, 1],
      [9, 7, 1],
      [7, 4, 3],
    ]);
  });

  it('recalls who holds which place, or starts afresh', () => {
    const stored = JSON.parse(fixture('places-v1.json'));
    expect(scoresOf(enterScore(recallPlaces(stored), 'k3', 9))).toEqual([9, 6, 3]);
    expect(scoresOf(recallPlaces('junk'))).toEqual([0, 0, 0]);
  });
});

describe('highscore.txt', () => {
  it.each([
    '6 3 2',
    '\ufeff6 3 2\r\n',
    '2\n6\n\n3\n',
    '6,3;2',
    '\t６　３\u00a02',
    '# 最高分\n6 3 2 # top',
    '"6","3","2"',
  ])('reads %j', (text) => {
    expect(parseHighscores(text).value).toEqual([6, 3, 2]);
  });

  it('reads UTF-16 and short files', () => {
    expect(parseHighscores(decodeText(Buffer.from('6 3 2', 'utf16le'))).value).toEqual([6, 3, 2]);
    expect([parseHighscores(decodeText(Buffer.from('4\n'))).value, parseHighscores('').value]).toEqual([
      [4, 0, 0],
      [0, 0, 0],
    ]);
  });

  it.each([
    ['6\nAda 3', /^line 2: “Ada” is not a score/],
    ['1: 9', /“1: 9” is not a score/],
    ['6 3 2 1', /^line 1: There are 4 numbers/],
    ['10080 3360', /another edition/],
    ['12 6 3', /“12” is not a possible score/],
    ['6\n\ufffd3', /^line 2: .*save the file as UTF-8/],
    ['6 -1', /“-1” is not a possible score/],
    ['6.5', /“6.5” is not a score/],
    ['<<<<<<< HEAD\n6 3 2', /^line 1: .*conflict marker/],
  ])('refuses %j', (text, message) => {
    expect(describeHighscoreProblem(parseHighscores(text).problem)).toMatch(message);
  });

  it.each([
    ['', '9 6 3\n'],
    ['# class 1B\n6 3 2', '9 6 3\n# class 1B\n'],
    ['6 3 2 # \xd7\xee\xb8\xdf\xb7\xd6\r\n', '9 6 3\n# \xd7\xee\xb8\xdf\xb7\xd6\n'],
    ['6 # Jos\xe9\n3\n2 # voil\xc3\xa0', '9\n6 # Jos\xe9\n3\n# 2 # voil\xc3\xa0\n'],
    ['3 # first\n3 # second\n6', '9\n6\n3 # first\n# 3 # second\n'],
  ])('is rewritten from %j with each comment’s own bytes', (old, expected) => {
    const written = Buffer.from(rewriteHighscores([9, 6, 3], Buffer.from(old, 'latin1')));
    expect([written.toString('latin1'), parseHighscores(decodeText(written)).value]).toEqual([expected, [9, 6, 3]]);
  });
});

it('keeps a name with the score on the line below it', () => {
  const written = rewriteHighscores([9, 6, 3], Buffer.from('# first\n6\n# second\n3\n# third\n2\n'));
  expect(Buffer.from(written).toString()).toBe('9\n# first\n6\n# second\n3\n# 2 # third\n');
});
