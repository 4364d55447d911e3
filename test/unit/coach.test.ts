import { describe, expect, it, vi } from 'vitest';
import { Coach } from '../../src/coach/coach';
import { openRow } from '../../src/core/game';
import { marksFor } from '../../src/core/judges';
import { SolverThreads } from '../../src/host/coach/solverThreads';
import { serve } from '../../src/solver/jobs';
import { code, newSession, played } from './helpers';
import { CLASSIC } from '../../src/core/rules';
import { secondsLeft } from '../../src/coach/timeLeft';

/** The real solver behind the real lanes, answering on a later tick instead of another thread. */
function coached(game) {
  const session = newSession();
  const requests = [];
  const stop = vi.fn();
  const solver = new SolverThreads(
    (onReply) => ({
      stop,
      post: (request) => requests.push(request) && setTimeout(() => serve(request, onReply)),
    }),
    3,
  );
  const coach = new Coach(session, solver, {
    cursorRow: () => openRow(session.game),
    changed() {},
    failed: (error) => expect.fail(error),
  });
  session.load(game);
  const shows = (expected) =>
    vi.waitFor(
      () => {
        coach.catchUp();
        expect(coach.view()).toMatchObject(expected);
      },
      { interval: 2, timeout: 120_000 },
    );
  return { session, coach, requests, stop, shows };
}

describe('the coach', () => {
  it('does nothing until asked, and never tells the solver the secret', async () => {
    const [a, b] = [coached(played('wde', ['ppp', 'pwd:'])), coached(played('eew', ['ppp', 'pwd:']))];
    expect([a.coach.view(), a.requests]).toEqual([null, []]);
    for (const { coach, shows } of [a, b]) {
      coach.open('clues');
      await shows({
        prospect: { text: 'This cannot be the secret: if it were, row 1 would have got 1 orange, but it got nothing.' },
      });
      await coach.deduction.findHint();
    }
    await vi.waitFor(() => expect([a.requests, a.coach.view()]).toEqual([b.requests, b.coach.view()]), {
      timeout: 120_000,
    });
  });

  it.each(['clues', 'judge'])('starts no work for a view of the %s tab, but only to catch up', async (tab) => {
    const { coach, requests } = coached(played('wde', ['ppp']));
    coach.open(tab);
    coach.view();
    await new Promise((resume) => setTimeout(resume));
    expect(requests).toEqual([]);
    coach.catchUp();
    await new Promise((resume) => setTimeout(resume));
    expect(requests).not.toEqual([]);
  });

  it('fills the row with a hint, and drops a hint for a board that has changed', async () => {
    const { session, coach } = coached(played('wde', ['ppp']));
    const { guess } = await coach.deduction.findHint();
    coach.handle({ type: 'coachTakeHint' });
    expect(session.game.rows[1]).toEqual({ pegs: guess, verdict: null });
    const late = coach.deduction.findHint();
    session.dispatch({ type: 'judge', row: 2, judge: 'nice' });
    expect([await late, coach.deduction.hint]).toEqual([undefined, null]);
  });

  it('explains a row only while that row and that game stand', async () => {
    const { session, coach, shows } = coached(played('wde', ['eew']));
    coach.explain(1);
    await shows({ why: { pairs: [2, null, 0], secret: code('wde') } });
    session.load(played('ppp', ['eew']));
    expect(coach.view().why).toBeNull();
  });

  it.each([
    [['www', 'wdd', 'eew', 'wde'], { before: 1, comment: 'Only this code was left, and you found it.' }],
    [['wde'], { comment: expect.stringMatching(/^It was one of 64 possible codes\. On average/) }],
  ])('reviews the winning row of %j as solved', async (guesses, expected) => {
    const { coach, shows } = coached(played('wde', guesses));
    coach.open('review');
    const earlier = guesses.slice(1).map(() => ({ outcome: expect.stringContaining('→') }));
    await shows({ rows: [...earlier, { outcome: 'Solved', ...expected }] });
  });

  it('names the last code to someone who missed it', async () => {
    const { coach, shows } = coached(played('wde', ['www', 'wdd', 'eew', 'ppp', 'wde']));
    coach.open('review');
    await shows({ rows: [{}, {}, {}, { comment: 'Only one code was left:', better: code('wde') }, { better: null }] });
  });

  it('cancels a comparison by ending its threads', async () => {
    const { session, coach, stop, requests } = coached(played('wde', []));
    const running = coach.comparison.run(session.game.rules);
    await vi.waitFor(() => expect(requests).not.toEqual([]), { interval: 1 });
    coach.handle({ type: 'coachCancel' });
    expect([await running, coach.comparison.view().progress, stop.mock.calls.length]).toEqual([undefined, null, 3]);
  });

  it('fills the table on all cores, and says how long is left', async () => {
    const { session, coach, requests } = coached(played('wde', []));
    const running = coach.comparison.run(session.game.rules);
    await new Promise((resume) => setImmediate(resume));
    expect(coach.comparison.view().timeLeft).toMatch(/^about \d s left$/);
    expect(requests.length).toBeGreaterThanOrEqual(3);
    const totals = (await running).filter(({ strategy }) => strategy === 'optimal').map(({ outcome }) => outcome.total);
    expect([totals, requests.length, coach.comparison.view().timeLeft]).toEqual([[280, 206, 181], 15, '']);
  });

  it('asks before a comparison of over a minute, also when the tab follows a new board', async () => {
    const { session, coach, requests, shows } = coached(played('wde', []));
    coach.handle({ type: 'coachTab', tab: 'compare' });
    await shows({ warning: null, progress: null, isCancelled: false });
    requests.length = 0;
    session.start({ ...CLASSIC, pegs: 6, colors: 10 });
    await new Promise((resume) => setTimeout(resume));
    expect([coach.view(), requests]).toMatchObject([
      { warning: expect.stringMatching(/busy for roughly \d+ (min|h)\.$/), progress: null, isCancelled: false },
      [],
    ]);
    coach.handle({ type: 'coachCompare' });
    expect(coach.view()).toMatchObject({ warning: null, progress: 0 });
    coach.close();
  });

  it('reckons the time left by the pace so far, and by the order in which the jobs get a core', () => {
    const waiting = { estimate: 100, done: 0, spent: 0 };
    expect(secondsLeft(Array(8).fill(waiting), 2)).toBe(400);
    expect(secondsLeft([waiting, { ...waiting, estimate: 1 }], 8)).toBe(100);
    expect(secondsLeft([{ ...waiting, estimate: 580 }, ...Array(6).fill(waiting)], 2)).toBe(880);
    expect(secondsLeft([{ estimate: 10, done: 0.25, spent: 60 }], 1)).toBe(180);
    expect(secondsLeft([{ estimate: 90, done: 1, spent: 190 }, waiting], 1)).toBe(200);
  });
});

describe('You Be the Judge', () => {
  async function judgeFor(secret, slipOnRow) {
    const { coach, shows } = coached(played('www', []));
    coach.open('judge');
    for (let row = 1; ; row++) {
      await shows({ stage: expect.not.stringMatching('thinking') });
      const { stage, guess } = coach.view();
      if (stage !== 'answer') return coach;
      const marks = row === slipOnRow ? [null, null, null] : marksFor('nice', code(secret), guess).toReversed();
      coach.handle({ type: 'coachAnswer', marks });
    }
  }

  it('finds a fairly judged secret, wherever the marks are put', async () => {
    const { board, answered, text } = (await judgeFor('ped')).view();
    expect([board.rows[answered - 1].pegs, text]).toEqual([
      code('ped'),
      expect.stringContaining('you judged every row correctly'),
    ]);
  });

  it('asks for the secret after a contradiction, and points to the misjudged row', async () => {
    const coach = await judgeFor('ped', 2);
    expect(coach.view().stage).toBe('askSecret');
    coach.handle({ type: 'coachReveal', secret: code('ped') });
    const { misjudged, text } = coach.view();
    expect(misjudged).toEqual([4, 5, 6].map((x) => ({ x, y: 2 })));
    expect(text).toMatch(/^Row 2 was misjudged: you gave nothing, but NiceJudge would give \d/);
  });
});
