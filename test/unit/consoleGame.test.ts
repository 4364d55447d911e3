import { describe, expect, it, vi } from 'vitest';
import { cluesOf } from '../../src/core/game';
import { ANIMALS, CLASSIC } from '../../src/core/rules';
import { ConsoleGame } from '../../src/terminal/consoleGame';
import { wrapped } from '../../src/terminal/wrap';
import { code, newSession, played } from './helpers';

function open(secret = '6325', rules = CLASSIC) {
  const session = newSession();
  const quit = vi.fn();
  let output = '';
  session.start(rules, code(secret, rules));
  const game = new ConsoleGame(session, (text) => (output += text), quit);
  /** Returns what the terminal printed in answer. */
  const after = (act) => {
    output = '';
    act();
    return output;
  };
  return { session, quit, after, greeting: output, type: (data) => after(() => game.input(data)) };
}

describe('the console game', () => {
  it('greets, counts Code White and says “1 try” for one', () => {
    const { greeting, type } = open();
    expect(greeting).toMatch(/^Creating color code\.\.\.\n\n.*\nEnter color for position 1: $/);
    expect(type('blue\rwhite\ryellow\rred\r')).toContain(
      '\n\n        Number of Code White: 2\n        Number of Code Black: 1\n\n',
    );
    expect(open().type('6 3 2 5\r')).toMatch(/Congratulations! {2}You've guessed the code in 1 try\.\n$/);
  });

  it('takes any case, stray spaces, Backspace, arrows and a paste cut in two', () => {
    const { session, type } = open();
    type('  WHITE \r\nblux\x7fe\x1b[A\r');
    type('\n\n\tYellow\n袋\x7f\x7fblack\r');
    expect(session.game).toEqual(played('6325', ['6325'], CLASSIC));
  });

  it('names an unknown colour and the valid ones, at no cost', () => {
    const { session, type } = open();
    type('red\r');
    expect(type('mauve\r')).toBe(
      'mauve\n“mauve” is not a colour in this game; use 1 red, 2 yellow, 3 blue, 4 green, 5 black, 6 white.\nEnter color for position 2: ',
    );
    expect(type('1234\r')).toMatch(/4 pegs, not 5.*\nEnter color for position 2: $/);
    expect(cluesOf(session.game)).toEqual([]);
  });

  it('never echoes a control sequence', () => {
    expect(open().type('\x1b]0;title\x07\x1b[2J\x9bred\r').replaceAll('\n', '')).not.toMatch(/\p{Cc}/u);
  });

  it('quits on Ctrl+C and leaves the game as it is', () => {
    const { session, type, quit } = open();
    type('1331\rre\x03');
    expect([quit.mock.calls.length, session.game]).toEqual([1, played('6325', ['1331'], CLASSIC)]);
  });

  it('goes on in a row that has been begun', () => {
    const { session, type, after } = open();
    session.load(played('6325', [], CLASSIC));
    session.dispatch({ type: 'fill', row: 1, pegs: [5, 2, null, null] });
    expect(after(() => session.load(session.game))).toMatch(/position 3: $/);
    expect(type('2\r5\r')).toContain('in 1 try');
  });

  it('keeps the board’s pegs, tells of its verdicts, and shows a game that it resumes', () => {
    const { session, type, after } = open();
    session.dispatch({ type: 'place', cell: { x: 1, y: 1 }, peg: 2 });
    expect(type('red\r')).toMatch(/position 3: $/);
    type('1\r1\r');
    const elsewhere = () =>
      session.dispatch({ type: 'fill', row: 2, pegs: [5, 5, 5, 5] }, { type: 'judge', row: 2, judge: 'nice' });
    expect(after(elsewhere)).toMatch(/^\nRow 2 \(white.*1 black.\nEnter color for position 1: $/);
    expect(after(() => session.load(session.game))).toMatch(/Row 1 \(red, blue, red, red\).*\nRow 2/);
    expect(open('wde', ANIMALS).type('red\r')).toContain('“red” is not an animal');
  });

  it('follows the board', () => {
    const { session, type, after } = open();
    type('red\rbl');
    expect(after(() => session.undo())).toBe('\nThe board has changed.\nEnter color for position 1: bl');
    expect(after(() => session.dispatch({ type: 'giveUp' }))).toContain('The secret was white, blue, yellow, black.');
    expect(after(() => session.start(ANIMALS))).toMatch(
      /For colours, run New Game With…[^]*Enter animal for position 1/,
    );
  });

  it('passes over a guess that waits on the board, and greets a game that Undo brings back', () => {
    const { session, type, after } = open();
    session.load(played('6325', ['5566:'], CLASSIC));
    type('3333\r');
    expect(session.game).toEqual(played('6325', ['5566:', '3333'], CLASSIC));
    session.start(ANIMALS);
    expect(after(() => session.undo())).toContain('Enter color for position 1');
  });

  it('tells the one result after Restart, however quickly the secret is found again', () => {
    const { session, type, after } = open();
    type('1111\r2222\r6325\r');
    const stands = 'This game is still over, and its result stands: Solved in 3 tries!\n';
    expect(after(() => session.dispatch({ type: 'restart' }))).toContain(`${stands}Enter color for position 1: `);
    expect(type('6325\r')).toContain(`Code Black: 4\n\n${stands}`);
  });

  it('carries a held peg, asks around it, and lets a whole guess replace it', () => {
    const { session, type } = open();
    session.annotate({ held: [5, null, null, null] });
    expect(type('6111\r')).toMatch(/Position 1 is held: white.\nEnter color for position 2: $/);
    type('222\r');
    expect(type('3333\r')).toMatch(/position 1: $/);
    expect(session.game).toEqual(played('6325', ['6111', '6222', '3333'], CLASSIC));
  });

  it('breaks long lines between words, and leaves a prompt alone', () => {
    expect(wrapped('\n  one two three four\nfive six seven: ', 10)).toBe('\n  one two\nthree four\nfive six seven: ');
  });

  it('ends when the rows run out', () => {
    const { type } = open('12', { ...CLASSIC, pegs: 2, rows: 1 });
    expect(type('33\r')).toMatch(/Out of rows. The secret was red, yellow.\n$/);
    expect(type('12\r')).toContain('This game is over');
  });
});
