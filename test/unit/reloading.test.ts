import { afterEach, describe, expect, it } from 'vitest';
import { closeWindows, SimulatedWindow, soon } from '../simulated/window';

afterEach(closeWindows);

const typed = (digits) => [...digits].map((digit) => ({ type: 'typePeg', peg: digit - 1 }));

describe('after a reload', () => {
  it('a challenge goes on in its half-typed row, and is won without help', async () => {
    const before = new SimulatedWindow();
    await before.run('newGame', { code: 'HQ7J-WQS2-HXFY' });
    await before.run('guess', '4122');
    before.board.send(...typed('41'));
    const window = await before.reloaded();
    window.board.send({ type: 'press', cell: { x: 2, y: 2 } }, ...typed('43'), { type: 'enter' });
    await soon(() =>
      expect(window.board.screen.view.ending).toMatchObject({
        headline: 'Solved in 2 tries!',
        help: expect.stringContaining('No help'),
      }),
    );
    await window.run('copyResult');
    expect(window.shown.clipboard).toMatch(/Challenge[^]*⚫⚫⚫⚫\nSolved/);
  });

  it('You Be the Judge still knows its verdicts, and finds the slip among them', async () => {
    const expectText = (window, text) => soon(() => expect(window.board.screen.coach.text).toContain(text));
    const nothing = { type: 'coachAnswer', marks: [null, null, null] };
    const before = new SimulatedWindow();
    await before.run('newGame', { secret: 'wde' });
    await before.run('youBeTheJudge');
    await soon(() => expect(before.board.screen.coach.stage).toBe('answer'));
    before.board.send(nothing);
    await expectText(before, 'Only one code fits');

    const window = await before.reloaded();
    await expectText(window, 'Only one code fits');
    window.board.send(nothing);
    await soon(() => expect(window.board.screen.coach.stage).toBe('askSecret'));
    window.board.send({ type: 'coachReveal', secret: [0, 0, 0] });
    await expectText(window, 'Row 1 was misjudged: you gave nothing, but NiceJudge would give 1 orange.');
  });

  it('the statistics are drawn again', async () => {
    const before = new SimulatedWindow();
    await before.run('newGame', { secret: 'wde' });
    await before.run('guess', 'wde');
    await before.run('showStatistics');
    const { shown } = await before.reloaded();
    const panel = [...shown.panels].find(({ viewType }) => viewType === 'mastermind.statistics');
    await soon(() => expect(panel.screen.view).toMatchObject({ played: 1, won: 1 }));
  });

  it('a remembered game’s result is in reach from More…, with the board closed', async () => {
    const before = new SimulatedWindow();
    await before.run('newGame', { secret: 'wde' });
    await before.run('guess', 'www');
    await before.run('giveUp');
    await soon(() => expect(before.board.screen.view.ending.headline).toBe('You gave up.'));
    before.board.dispose();
    const window = await before.reloaded();
    await window.run('more', undefined, 'Review Game');
    await soon(() => expect(JSON.stringify(window.board.screen.coach)).toContain('Over the game'));
  });
});
