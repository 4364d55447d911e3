import fc from 'fast-check';
import { afterEach, describe, expect, it } from 'vitest';
import { dailyView } from '../../src/board/dailyView';
import { endingView } from '../../src/board/endingView';
import { boardView } from '../../src/board/view';
import { DAILY_RULES, dailySecret, dateOf } from '../../src/core/chance';
import { formatCode } from '../../src/core/code';
import { statusOf } from '../../src/core/game';
import { JUDGE_TRAITS } from '../../src/core/judges';
import { resultOf } from '../../src/formats/gameResult';
import { dailyId, recallStatistics, withFinished } from '../../src/formats/statistics';
import { boardTitle } from '../../src/wording/endings';
import { keyColumns } from '../../webview/board/boardSize';
import { countdownOf } from '../../webview/play/countdownText';
import { closeWindows, SimulatedWindow, soon } from '../simulated/window';
import { anyGame, colorRules, played } from './helpers';

afterEach(closeWindows);

const WON = played('1234', ['1122', '1234'], DAILY_RULES);
const GAVE_UP = { ...played('1234', ['1122'], DAILY_RULES), gaveUp: true };
const UNTRIED = { ...played('1234', [], DAILY_RULES), gaveUp: true };
const CHALLENGE = { challenge: 'a save' };
const DAILY = { ...CHALLENGE, daily: '2026-03-08' };

const ended = (game, notes = {}) => ({ ...notes, startedAt: 0, result: resultOf(game, { endedAt: 83_000 }) });

describe('an ending', () => {
  it.each([
    ['a free game', WON, {}, 'Play Again, Review, Copy Result'],
    ['a game without a try', UNTRIED, {}, 'Play Again'],
    ['a puzzle', WON, { given: 1, level: 2 }, 'Next Puzzle, Review, Copy Result'],
    ['a puzzle without an answer', GAVE_UP, { given: 1, level: 2 }, 'Next Puzzle'],
    ['a won challenge', WON, CHALLENGE, 'Copy Result to Share, New Challenge, Review'],
    ['a lost challenge', GAVE_UP, CHALLENGE, 'New Challenge, Review, Copy Result'],
    ['a won daily game', WON, DAILY, 'Copy Result to Share, Review, Statistics'],
    ['a lost daily game', UNTRIED, DAILY, 'Copy Result to Share, Statistics'],
    ['an earlier day’s game', WON, { ...DAILY, isPractice: true }, 'Today’s Game, Review, Copy Result'],
  ])('of %s offers only what applies', (_, game, notes, labels) => {
    const { mainAction, otherActions } = endingView(game, ended(game, notes), false);
    expect([mainAction, ...otherActions].map(({ label }) => label).join(', ')).toBe(labels);
  });

  it('times a race and not a free game, and says that practice does not count', () => {
    const view = (notes) => endingView(WON, ended(WON, notes), false);
    expect(view({})).toMatchObject({ time: '', help: 'No help.' });
    expect(view(CHALLENGE)).toMatchObject({ time: 'Time: 1:23', help: 'No help.' });
    expect(view({ ...DAILY, isPractice: true }).help).toContain('does not count for your streak');
  });

  it('comes for every finished game and no other, and offers nothing twice', () => {
    const anyNotes = fc.constantFrom({}, CHALLENGE, DAILY, { ...DAILY, isPractice: true }, { given: 1, level: 1 });
    fc.assert(
      fc.property(anyGame(colorRules), anyNotes, fc.boolean(), (game, notes, canRecord) => {
        const ending = endingView(game, notes, canRecord);
        expect(ending === null).toBe(statusOf(game) === 'playing');
        const commands = ending ? [ending.mainAction, ...ending.otherActions].map(({ command }) => command) : [];
        expect(commands).toEqual([...new Set(commands)]);
        if (notes.daily) expect(commands).not.toContain('newGame');
      }),
    );
  });
});

describe('the daily game’s ending', () => {
  const statisticsOf = (triesByDay) =>
    Object.entries(triesByDay).reduce(
      (before, [day, tries]) =>
        withFinished(before, { id: dailyId(day), rules: DAILY_RULES, isHelped: false, tries }, day),
      recallStatistics(undefined),
    );
  const EARLIER = { '2026-02-27': 4, '2026-02-28': 2, '2026-03-01': 4, '2026-03-02': 0, '2026-03-07': 10 };
  const NOON = new Date(2026, 2, 8, 12);
  const marked = ({ spread }) => spread.filter(({ holdsThisGame }) => holdsThisGame);

  it('marks a win in the spread, and counts the streaks', () => {
    const view = dailyView(ended(WON, DAILY), statisticsOf({ ...EARLIER, [DAILY.daily]: 2 }), NOON);
    expect(view).toMatchObject({ streak: 2, bestStreak: 3, daysWon: 5 });
    expect(view.spread.map(({ games }) => games)).toEqual([0, 2, 0, 2, 0, 0, 0, 0, 0, 1, 1]);
    expect(marked(view)).toMatchObject([{ tries: 2 }]);
  });

  it('marks a loss, which ends the streak', () => {
    const view = dailyView(ended(GAVE_UP, DAILY), statisticsOf({ ...EARLIER, [DAILY.daily]: 0 }), NOON);
    expect([view.streak, marked(view)]).toMatchObject([0, [{ tries: 0, games: 2 }]]);
  });

  it('marks nothing once the statistics are cleared', () => {
    expect(marked(dailyView(ended(WON, DAILY), statisticsOf({}), NOON))).toEqual([]);
  });

  it('has no record during play, for practice or for another game', () => {
    for (const notes of [DAILY, ended(WON, { ...DAILY, isPractice: true }), ended(WON, CHALLENGE)])
      expect(dailyView(notes, statisticsOf(EARLIER), NOON)).toBeUndefined();
  });

  it('counts down to the first moment of the next date, on any day of the year', () => {
    for (let day = 1; day <= 366; day++) {
      const [daily, next] = [day, day + 1].map((nth) => dateOf(new Date(2028, 0, nth, 12)));
      const { nextAt } = dailyView(ended(WON, { daily }), statisticsOf({}), NOON);
      expect([nextAt - 1, nextAt].map((time) => dateOf(new Date(time)))).toEqual([daily, next]);
    }
    expect([1, 59_001, 25 * 3_600_000].map(countdownOf)).toEqual(['00:00:01', '00:01:00', '25:00:00']);
  });

  it('has a title that cannot break inside its date', () => {
    expect(boardTitle(DAILY).split(' ')).toEqual(['Daily', 'game', 'of', '8\u00a0March\u00a02026']);
  });

  it('reaches the board, also after a reload', async () => {
    const expectDaily = (window, daily) => soon(() => expect(window.board.screen.view.daily).toMatchObject(daily));
    const before = new SimulatedWindow();
    await before.run('dailyGame');
    await before.run('guess', formatCode(DAILY_RULES, dailySecret(dateOf(new Date()))));
    await expectDaily(before, { streak: 1, daysWon: 1 });
    await expectDaily(await before.reloaded(), { streak: 1, daysWon: 1 });
  });
});

it('key pegs stand in one line wherever their places matter, and else in at most two', () => {
  fc.assert(
    fc.property(anyGame(colorRules), (game) => {
      const view = boardView(game, null, '');
      for (const row of view.rows.filter(({ verdict }) => verdict)) {
        const lines = Math.ceil(game.rules.pegs / keyColumns(view, row, 'nice'));
        expect(lines).toBe(JUDGE_TRAITS[row.verdict.judge].tellsPlaces || game.rules.pegs <= 3 ? 1 : 2);
      }
    }),
  );
});
