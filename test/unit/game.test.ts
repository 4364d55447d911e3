import { describe, expect, it } from 'vitest';
import { formatCode, parseCode, parseSecret, randomCode } from '../../src/core/code';
import { statusOf, triesOf, winningRow } from '../../src/core/game';
import { play } from '../../src/core/moves';
import { ANIMALS, CLASSIC, parseRules } from '../../src/core/rules';
import { gameScore, rowScore, scoreMessage } from '../../src/core/score';
import { readSave } from '../../src/formats/save/readSave';
import { describeProblem } from '../../src/wording/problems';
import { APPENDIX, balloons, code, must, played, seeded } from './helpers';

const after = (game, ...moves) => must(play(game, moves));
const refusal = (game, ...moves) => describeProblem(play(game, moves).problem);
const pegsOf = (game, row) => formatCode(game.rules, game.rows[row - 1].pegs);
const SIX_MISSES = ['ppp', 'ppp', 'ppp', 'ppp', 'ppp', 'ppp'];

describe('moves', () => {
  it('judging replaces that row’s balloons and touches no other row', () => {
    const game = after(played('wde', ['dwe', 'dwe']), { type: 'judge', row: 2, judge: 'judge' });
    expect(game.rows.slice(0, 3).map((row) => balloons(row.verdict?.marks))).toEqual(['oyy', 'o..', null]);
  });

  it('changing a peg removes the row’s balloons, and placing the same peg does not', () => {
    const game = played('wde', ['dwe']);
    expect(after(game, { type: 'place', cell: { x: 0, y: 1 }, peg: 2 }).rows[0].verdict).toBeNull();
    expect(after(game, { type: 'place', cell: { x: 0, y: 1 }, peg: 1 })).toBe(game);
  });

  it('refuses with the cause', () => {
    const game = after(played('wde', ['dwe']), { type: 'place', cell: { x: 1, y: 2 }, peg: 0 });
    expect(refusal(game, { type: 'judge', row: 2, judge: 'nice' })).toBe(
      'Row 2 is not full; place 2 more pegs before judging it.',
    );
    expect(refusal(game, { type: 'judge', row: 8, judge: 'nice' })).toMatch(/“8” is not a row.*1 to 7/);
    expect(refusal(game, { type: 'cheat', cell: { x: 0, y: 1 } })).toMatch(/already holds a peg/);
    expect(refusal(game, { type: 'cheat', cell: { x: 3, y: 1 } })).toMatch(/not a play cell/);
    expect(refusal(game, { type: 'place', cell: { x: 0, y: 3 }, peg: 4 })).toMatch(/not an animal/);
    expect(refusal(game, { type: 'stand', figure: 'nice', cell: { x: 0, y: 3 } })).toMatch(/middle column/);
  });

  it('Cheat reveals one peg, Super Cheat the row, and NaughtyGuy goes home', () => {
    const out = after(played('wde', ['ppp']), { type: 'stand', figure: 'naughty', cell: { x: 1, y: 4 } });
    const cheated = after(out, { type: 'cheat', cell: { x: 1, y: 4 } });
    const superCheated = after(out, { type: 'superCheat', row: 1 });
    expect([pegsOf(cheated, 4), pegsOf(superCheated, 1), superCheated.rows[0].verdict]).toEqual(['.d.', 'wde', null]);
    for (const game of [cheated, superCheated]) expect(game.stands.naughty).toEqual({ x: 3, y: 0 });
  });

  it('never leaves two things in one cell', () => {
    const beside = { x: 3, y: 2 };
    const game = after(
      played('wde', []),
      { type: 'stand', figure: 'judge', cell: beside },
      { type: 'stand', figure: 'friend', cell: beside },
      { type: 'stand', figure: 'naughty', cell: { x: 0, y: 1 } },
      { type: 'place', cell: { x: 0, y: 1 }, peg: 0 },
    );
    expect(game.stands).toEqual({
      judge: { x: 0, y: 0 },
      nice: { x: 1, y: 0 },
      friend: beside,
      naughty: { x: 3, y: 0 },
    });
  });
});

describe('endings', () => {
  it('a win on row 7 is a win, and scores', () => {
    const game = played('wde', [...SIX_MISSES, 'wde']);
    expect([statusOf(game), winningRow(game), gameScore(game)]).toEqual(['won', 7, 9]);
  });

  it('are read off the board', () => {
    expect(statusOf(played('wde', [...SIX_MISSES, 'ppp']))).toBe('outOfRows');
    expect(statusOf(played('wde', [...SIX_MISSES, 'wde:']))).toBe('playing');
    expect(statusOf(after(played('wde', ['wde']), { type: 'clearMarks', row: 1 }))).toBe('playing');
  });

  it('do not count rows played after the win as tries', () => {
    expect(triesOf(played('1234', ['1111', '1234', '2222'], CLASSIC))).toHaveLength(2);
  });

  it('Give Up ends a game once, and Restart replays its secret', () => {
    const gaveUp = after(played('wde', ['ppp']), { type: 'giveUp' });
    expect(statusOf(gaveUp)).toBe('gaveUp');
    expect(refusal(gaveUp, { type: 'giveUp' })).toMatch(/already over/);
    expect(after(gaveUp, { type: 'restart' })).toEqual(played('wde', []));
  });
});

describe('score', () => {
  it('matches the handout’s board, with 0 outside rows 1 to 7', () => {
    const { game } = readSave(APPENDIX);
    expect([-1, 0, 1, 2, 3, 4, 5, 6, 7, 8].map((row) => rowScore(game, row))).toEqual([0, 0, 9, 5, 5, 0, 2, 1, 6, 0]);
    expect([gameScore(game), gameScore(played('wde', []))]).toEqual([9, 0]);
  });

  it.each([
    [0, 'Get good!'],
    [3, 'Get good!'],
    [4, 'Good!'],
    [6, 'Good!'],
    [7, 'Excellent!'],
    [9, 'Excellent!'],
  ])('%i is “%s”', (score, comment) => {
    expect(scoreMessage(ANIMALS, score)).toBe(`You scored ${score}! ${comment}`);
  });
});

describe('codes and rules', () => {
  it.each(['wde', ' W D E ', 'w,d,e', 'Wombat dolphin, ELEPHANT', 'ｗｄｅ', 'wd elephant'])('reads %j', (text) => {
    expect(code(text)).toEqual([0, 1, 3]);
  });

  it('reads colours as digits or names, with 0 for the tenth', () => {
    expect(code('white blue, YELLOW black', CLASSIC)).toEqual(code('6325', CLASSIC));
    expect(code('1 0', must(parseRules({ pegs: 2, colors: 10 })))).toEqual([0, 9]);
  });

  it.each([
    [ANIMALS, 'wdx', /^“x” is not an animal.*w wombat, d dolphin, p pig, e elephant/],
    [ANIMALS, 'wombta pig pig', /^“wombta” is not/],
    [ANIMALS, 'wd', /3 pegs, not 2/],
    [CLASSIC, '1237', /^“7” is not a colour/],
    [CLASSIC, 'red red red pink', /^“pink” is not a colour/],
  ])('names the mistake in a code (%#)', (rules, text, message) => {
    expect(describeProblem(parseCode(rules, text).problem)).toMatch(message);
  });

  it.each([
    [{ pegs: 5, colors: 4, repeats: false }, /5 pegs cannot all differ with only 4 colours/],
    [{ pegs: 7, colors: 4 }, /“pegs”.*2 to 6, not “7”/],
    [{ pegs: 4 }, /“colors”.*2 to 10, not nothing/],
    [{ pegs: 4, colors: 6, rows: 1.5 }, /“rows”.*1 to 999/],
    [{ pegs: 4, colors: 6, repeats: 'no' }, /true or false/],
    ['chess', /no rules called “chess”/],
  ])('refuses the rules %j', (rules, message) => {
    expect(describeProblem(parseRules(rules).problem)).toMatch(message);
  });

  it('draws every secret about equally often', () => {
    const random = seeded(3);
    const seen = {};
    for (let n = 0; n < 64_000; n++) {
      const text = formatCode(ANIMALS, randomCode(ANIMALS, random));
      seen[text] = (seen[text] ?? 0) + 1;
    }
    expect(Object.values(seen).filter((count) => Math.abs(count - 1000) < 130)).toHaveLength(64);
  });

  it('keeps repeats out of the secret when the rules say so', () => {
    const rules = must(parseRules({ pegs: 4, colors: 4, repeats: false }));
    const random = seeded(5);
    expect(new Set(Array.from({ length: 500 }, () => formatCode(rules, randomCode(rules, random)))).size).toBe(24);
    expect(parseSecret(rules, '1123').problem.code).toBe('secretRepeats');
  });
});
