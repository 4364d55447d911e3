import { afterEach, describe, expect, it } from 'vitest';
import { closeWindows, SimulatedWindow, soon } from '../simulated/window';

afterEach(closeWindows);

const SCORES = 'lesson/highscore.txt';
const SECRET_TYPED = [0, 1, 2, 5].map((peg) => ({ type: 'typePeg', peg }));

const expectView = (window, expected) => soon(() => expect(window.board.screen.view).toMatchObject(expected));

/** Show Statistics waits for the window's writes. */
const untilStored = (window) => window.run('showStatistics');

async function play(window, secret, guess) {
  await window.run('newGame', { secret });
  await window.run('guess', guess);
}

describe('two windows on one folder', () => {
  it('give a game that one has recorded and saved no second place in the other', async () => {
    const first = new SimulatedWindow();
    first.write(SCORES, '6 3 2');
    await play(first, 'wde', 'wde');
    await first.run('updateHighscores');
    await first.run('save');

    const second = first.secondWindow();
    await second.run('load');
    await expectView(second, { ending: { headline: 'You win on row 1!' } });
    await second.run('updateHighscores');
    await expectView(second, { notice: { text: 'High scores: 9, 6, 3.' } });
  });

  it('lose neither score when both record at once', async () => {
    const first = new SimulatedWindow();
    const second = first.secondWindow();
    first.write(SCORES, '0 0 0');
    await play(first, 'wde', 'ede');
    await play(second, 'wde', 'dwe');
    await Promise.all([first.run('showScore'), second.run('showScore')]);
    expect(first.read(SCORES)).toBe('6 5 0\n');
  });

  it.each([
    ['it is clicked in', (window) => window.focus()],
    ['the secret is typed there', (window) => window.board.send(...SECRET_TYPED, { type: 'enter' })],
  ])('share a challenge, so one that is given up ends in the other window once %s', async (_, comeBackTo) => {
    const first = new SimulatedWindow();
    const second = first.secondWindow();
    for (const window of [first, second]) {
      await window.run('newGame', { code: 'C43Z-TNWP-Z28P' });
      await expectView(window, { mode: 'Challenge' });
      await untilStored(window);
    }
    await second.run('giveUp');
    await expectView(second, { ending: { headline: 'You gave up.' } });
    await untilStored(second);
    comeBackTo(first);
    await expectView(first, { ending: { headline: 'You gave up.' } });
  });
});
