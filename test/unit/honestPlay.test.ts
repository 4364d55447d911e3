import { describe, expect, it } from 'vitest';
import { DAILY_RULES, dailySecret, dateOf, isDate } from '../../src/core/chance';
import { formatCode } from '../../src/core/code';
import { cluesOf, newGame, triesOf } from '../../src/core/game';
import { ANIMALS, CLASSIC } from '../../src/core/rules';
import { gameCodeOf, parseGameCode, writeGameCode } from '../../src/formats/gameCode';
import { orderOf } from '../../src/formats/gameResult';
import { recall, remember } from '../../src/formats/remembered';
import { recallStatistics, streakOf, totalsOf, withDaily, withEnded, withFinished } from '../../src/formats/statistics';
import { resultText } from '../../src/wording/results';
import { code, fixture, newSession, played } from './helpers';

const SECRET = code('6325', CLASSIC);
const guess = (session, row, text, judge = 'nice') =>
  session.dispatch({ type: 'fill', row, pegs: code(text, CLASSIC) }, { type: 'judge', row, judge });
const reloaded = (session) => newSession(recall(JSON.parse(JSON.stringify(remember(session.history)))).history);

function free() {
  const session = newSession();
  session.start(CLASSIC, SECRET);
  guess(session, 1, '1122');
  return session;
}

function challenge() {
  const session = newSession();
  session.challenges.start(newGame(CLASSIC, SECRET));
  guess(session, 1, '1122');
  return session;
}

const HELP = [
  ['cheat', { type: 'cheat', cell: { x: 0, y: 2 } }],
  ['cheat', { type: 'superCheat', row: 2 }],
  ['takeBack', { type: 'place', cell: { x: 0, y: 1 }, peg: 4 }],
  ['takeBack', { type: 'clearMarks', row: 1 }],
  ['takeBack', { type: 'restart' }],
];

describe('free play', () => {
  it.each(HELP)('notes %s for %o, through Undo and a reload', (kind, move) => {
    const session = free();
    session.dispatch(move);
    session.undo();
    expect(reloaded(session).gameNotes.help).toEqual([kind]);
  });

  it('notes an undone verdict, but not an undone peg, another judge or a look after the end', () => {
    const session = free();
    session.dispatch({ type: 'place', cell: { x: 0, y: 2 }, peg: 0 });
    session.undo();
    guess(session, 1, '1122', 'friend');
    guess(session, 2, '6325');
    session.noteHelp('secret');
    expect(session.gameNotes.help).toBeUndefined();
    session.undo();
    expect(session.gameNotes.help).toBeUndefined();
    const unfinished = free();
    unfinished.undo();
    expect(unfinished.gameNotes.help).toEqual(['takeBack']);
  });

  it('notes a Load that goes back in the same game', () => {
    const session = free();
    session.load(newGame(CLASSIC, SECRET), session.gameId);
    expect(session.gameNotes.help).toEqual(['takeBack']);
  });

  it('counts every try before the win, in whichever row, and copies them without a peg', () => {
    const session = newSession();
    session.start(CLASSIC, SECRET);
    for (const [row, text] of [
      [2, '1111'],
      [3, '2266'],
      [1, '6325'],
      [4, '4444'],
    ])
      guess(session, row, text);
    expect(triesOf(session.game, orderOf(session.gameNotes)).map(({ row }) => row)).toEqual([2, 3, 1]);
    expect(resultText(session.game, session.gameNotes).split('\n').slice(1)).toEqual([
      '➖➖➖➖',
      '⚪⚪➖➖',
      '⚫⚫⚫⚫',
      'Solved in 3 tries! · Time: 0:00',
      'No help.',
    ]);
  });
});

describe('a challenge', () => {
  it.each([
    ...HELP,
    ['judge', { type: 'judge', row: 1, judge: 'friend' }],
    ['order', { type: 'place', cell: { x: 0, y: 3 }, peg: 0 }],
    ['cheat', { type: 'stand', figure: 'naughty', cell: { x: 0, y: 2 } }],
  ])('refuses %s in %o, also after a reload', (what, move) => {
    expect(reloaded(challenge()).dispatch(move).problem).toEqual({ code: 'inChallenge', what });
  });

  it('undoes a peg but no verdict, and is resumed where it was left', () => {
    const session = challenge();
    session.dispatch({ type: 'place', cell: { x: 0, y: 2 }, peg: 0 });
    expect([session.undo().ok, session.undo().ok, session.permit('save').ok, session.chooseJudge('judge').ok]).toEqual([
      true,
      false,
      false,
      false,
    ]);
    session.start(ANIMALS);
    session.challenges.join({ rules: CLASSIC, secret: SECRET });
    expect(cluesOf(session.game)).toHaveLength(1);
    guess(session, 2, '6325');
    expect([session.permit('save').ok, session.gameNotes.help]).toEqual([true, undefined]);
    session.challenges.join({ rules: CLASSIC, secret: SECRET });
    expect([cluesOf(session.game), session.gameNotes.help]).toEqual([[], ['secret']]);
  });

  it('has a code of its own though its secret has come up before, so an honest racer is never marked', () => {
    const [host, racer] = [newSession(), newSession()];
    const codes = new Set();
    for (let race = 0; race < 100; race++) {
      host.challenges.startNew(CLASSIC, SECRET);
      codes.add(gameCodeOf(host.game, host.gameNotes));
      racer.challenges.join(parseGameCode([...codes].at(-1)));
      guess(racer, 1, '6325');
      expect(resultText(racer.game, racer.gameNotes)).toMatch(new RegExp(`Challenge ${[...codes].at(-1)}[^]*No help`));
    }
    expect(codes.size).toBe(100);
    const later = reloaded(racer);
    later.challenges.join(parseGameCode([...codes][50]));
    expect(later.gameNotes).toMatchObject({ isPractice: true, help: ['secret'] });
  });

  it('that ended in another window is at its end when Undo comes back to it', () => {
    const session = challenge();
    const { gameId: id, game, gameNotes } = session;
    session.start(ANIMALS);
    session.challenges.adopt({ id, game: { ...game, gaveUp: true } }, gameNotes);
    expect([session.undo().value.gaveUp, session.canUndo, session.canRedo]).toEqual([true, false, true]);
  });

  it('has a game code of its own, which never changes', () => {
    const shared = { rules: CLASSIC, secret: SECRET, isChallenge: true };
    expect([writeGameCode(shared), parseGameCode('PBV1-2FT1-5KBA')]).toEqual(['PBV1-2FT1-5KBA', shared]);
    expect(parseGameCode('HA32-A1G3-XZSC')).toEqual({ rules: CLASSIC, secret: SECRET });
  });
});

describe('the daily game', () => {
  it('has the same secrets in every release', () => {
    expect(
      ['2026-12-25', '2026-12-26', '2030-01-01'].map((date) => formatCode(DAILY_RULES, dailySecret(date))),
    ).toEqual(['1251', '1326', '4532']);
  });

  it('goes by the local calendar, and knows a date when it sees one', () => {
    expect([new Date(2026, 0, 1, 0, 1), new Date(2026, 0, 1, 23, 59)].map(dateOf)).toEqual([
      '2026-01-01',
      '2026-01-01',
    ]);
    expect(['2024-02-29', '2026-02-29', '2026-2-3', 5].map(isDate)).toEqual([true, false, false, false]);
  });
});

describe('the statistics', () => {
  const stored = recallStatistics(JSON.parse(fixture('statistics-v1.json')));
  const daily = (tries) =>
    withFinished(stored, { id: 'daily 2026-03-01', rules: DAILY_RULES, isHelped: false, tries }, '2026-03-01');

  it('open as they were stored, and count a game once', () => {
    const game = { id: 'a', rules: ANIMALS, isHelped: false, tries: 2 };
    const { tallies } = withFinished(withFinished(stored, game), game);
    expect([totalsOf(stored.tallies), totalsOf(tallies), tallies.length]).toEqual([
      { played: 5, won: 4 },
      { played: 6, won: 5 },
      3,
    ]);
  });

  it('keep the day’s first attempt against a second window’s, and against an earlier day’s', () => {
    const attempt = (date, ...guesses) => ({
      id: `daily ${date}`,
      game: played('6325', guesses, DAILY_RULES),
      notes: { daily: date },
    });
    const first = withDaily(stored, attempt('2026-03-01', '1122'));
    expect(withEnded(first, attempt('2026-03-01', '6325'))).toBe(first);
    expect(withDaily(first, attempt('2026-02-26', '1111'))).toBe(first);
    expect(streakOf(withEnded(first, attempt('2026-03-01', '1122', '6325')), '2026-03-01')).toBe(3);
  });

  it('keep a streak until a day is missed or lost', () => {
    const streaks = [
      [stored, '2026-03-01'],
      [daily(4), '2026-03-01'],
      [daily(0), '2026-03-01'],
      [stored, '2026-03-02'],
    ];
    expect(streaks.map(([statistics, today]) => streakOf(statistics, today))).toEqual([2, 3, 0, 0]);
  });
});
