import fc from 'fast-check';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { BoardController } from '../../src/board/controller';
import { ScreenFeed } from '../../src/board/screenFeed';
import { newGame } from '../../src/core/game';
import { CLASSIC } from '../../src/core/rules';
import { recall, remember } from '../../src/formats/remembered';
import { CommandQueue } from '../../src/host/commands/commandQueue';
import { Throttle } from '../../src/host/throttle';
import { Notebook } from '../../src/session/notebook';
import { applyPatch } from '../../src/protocol/patches';
import { rowsToDraw } from '../../webview/board/rowWindow';
import { newSession } from './helpers';

afterEach(() => vi.useRealTimers());

const guess = (session, row) =>
  session.dispatch({ type: 'fill', row, pegs: [0, 0, 1, 1] }, { type: 'judge', row, judge: 'nice' });

/** A board whose messages go through JSON, as they do to a webview. */
function fedBoard() {
  const session = newSession();
  const controller = new BoardController(session);
  const messages = [];
  const feed = new ScreenFeed((message) => messages.push(JSON.parse(JSON.stringify(message))));
  const screen = vi.fn(() => ({ type: 'play', view: controller.view(null), coach: null }));
  session.onChange(() => feed.offer(screen));
  session.start(CLASSIC, [0, 1, 2, 3]);
  const shown = () => messages.reduce((before, next) => (next.type === 'play' ? next : applyPatch(before, next)));
  return { session, feed, messages, screen, shown };
}

describe('the screens for a webview', () => {
  it('wait until it has drawn, and only the latest is then made', () => {
    const { session, feed, messages, screen, shown } = fedBoard();
    expect(messages).toEqual([]);
    feed.restart();
    for (let row = 1; row <= 998; row++) guess(session, row);
    expect([messages.length, screen.mock.calls.length]).toEqual([1, 1]);
    feed.drawn();
    feed.drawn();
    expect([messages.length, shown().view.board.message]).toEqual([2, '998 tries so far']);
  });

  it('hold as many rows for a move on row 998 as on row 10', () => {
    const { session, feed, messages } = fedBoard();
    feed.restart();
    for (let row = 1; row <= 998; row++) {
      feed.drawn();
      guess(session, row);
    }
    expect([10, 998].map((row) => messages[row].view.board.rows.length)).toEqual([1, 1]);
  });

  it('add up to the game, whenever the page draws or starts again', () => {
    const action = fc.oneof(
      fc.integer({ min: 1, max: 30 }),
      fc.constantFrom('undo', 'redo', 'start', 'drawn', 'restart'),
    );
    fc.assert(
      fc.property(fc.array(action, { maxLength: 40, size: 'max' }), (actions) => {
        const { session, feed, screen, shown } = fedBoard();
        feed.restart();
        for (const next of actions) {
          if (typeof next === 'number') guess(session, next);
          else (next in feed ? feed : session)[next]();
        }
        feed.drawn();
        expect(shown()).toEqual(screen());
      }),
      { seed: 15 },
    );
  });
});

it('draws 40 rows of a long board, and the pinned ones wherever they are', () => {
  expect(rowsToDraw(7, 0, [undefined, 0, 3])).toEqual([1, 2, 3, 4, 5, 6, 7]);
  const drawn = rowsToDraw(999, 500, [999, 2]);
  expect([drawn.length, drawn.slice(0, 2), drawn.slice(-2)]).toEqual([42, [2, 486], [525, 999]]);
});

it('does the first of a burst of writes at once, and never drops the last', () => {
  vi.useFakeTimers();
  const [throttle, done] = [new Throttle(), []];
  const burst = (...values) => values.forEach((value) => throttle.run(() => done.push(value)));
  burst(1, 2, 3);
  expect(done).toEqual([1]);
  vi.runAllTimers();
  burst(4, 5, 6);
  expect(done).toEqual([1, 3, 4]);
});

it('serves a timer between the commands of a script, and keeps their order', async () => {
  vi.useFakeTimers({ toFake: ['performance'] });
  const [queue, done] = [new CommandQueue(), []];
  setTimeout(() => done.push('timer'));
  const command = (number) => queue.run(() => vi.advanceTimersByTime(5) && done.push(number));
  await Promise.all([1, 2, 3, 4].map(command));
  expect(done).toEqual([1, 2, 'timer', 3, 4]);
});

it('remembers a challenge’s latest position', () => {
  const session = newSession();
  session.challenges.start(newGame(CLASSIC, [0, 1, 2, 3]));
  for (const row of [1, 2, 3]) guess(session, row);
  const { notes } = recall(JSON.parse(JSON.stringify(remember(session.history)))).history;
  expect(new Notebook(notes).positionOf(session.gameId)).toEqual(session.game);
});
