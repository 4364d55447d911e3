import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ANIMALS, CLASSIC } from '../../src/core/rules';
import { isFromLaterVersion, recall, remember } from '../../src/formats/remembered';
import { recallSavedGames } from '../../src/formats/savedGames';
import { anyGame, anyMove, code, colorRules, fixture, newSession, played } from './helpers';

describe('undo', () => {
  it('walks back through every change, and redo walks forward again', () => {
    const action = fc.oneof({ weight: 8, arbitrary: anyMove(ANIMALS) }, fc.constant('new'), fc.constant('load'));
    fc.assert(
      fc.property(fc.array(action, { maxLength: 40, size: 'max' }), (actions) => {
        const session = newSession();
        session.begin();
        const seen = [session.game];
        for (const step of actions) {
          if (step === 'new') session.start();
          else if (step === 'load') session.load(played('wde', ['pde']));
          else if (!session.dispatch(step).ok) expect(session.game).toBe(seen.at(-1));
          if (session.game !== seen.at(-1)) seen.push(session.game);
        }
        for (const game of seen.toReversed().slice(1)) expect(session.undo().value).toBe(game);
        expect(session.undo().problem.code).toBe('nothingToUndo');
        for (const game of seen.slice(1)) expect(session.redo().value).toBe(game);
        expect(session.redo().problem.code).toBe('nothingToRedo');
      }),
    );
  });

  it('takes several moves as one step, or none of them', () => {
    const session = newSession();
    const fresh = session.game;
    const fill = { type: 'fill', row: 1, pegs: code('wde') };
    expect(session.dispatch(fill, { type: 'judge', row: 2, judge: 'nice' }).ok).toBe(false);
    expect(session.game).toBe(fresh);
    expect(session.hasGame).toBe(false);
    session.dispatch(fill, { type: 'judge', row: 1, judge: 'nice' });
    expect(session.undo().value).toBe(fresh);
    session.dispatch(fill);
    expect(session.canRedo).toBe(false);
  });
});

describe('the remembered game', () => {
  it('comes back whole, with its undo steps', () => {
    fc.assert(
      fc.property(fc.array(anyGame(fc.oneof(fc.constant(ANIMALS), colorRules)), { maxLength: 3 }), (games) => {
        const session = newSession();
        games.forEach((game) => session.load(game));
        session.undo();
        expect(recall(JSON.parse(JSON.stringify(remember(session.history)))).history).toEqual(session.history);
      }),
      { numRuns: 50 },
    );
  });

  it('opens format 1', () => {
    const session = newSession(recall(JSON.parse(fixture('remembered-v1.json'))).history);
    expect([session.game, session.activeJudge]).toEqual([played('6325', ['1331:friend'], CLASSIC), 'friend']);
    expect(session.undo().value).toEqual(played('wde', ['ppp:judge', 'dwe']));
  });

  it('opens format 1 with notes, and the games behind saved texts', () => {
    expect(newSession(recall(JSON.parse(fixture('remembered-v1-notes.json'))).history).recordableScore).toBe(5);
    expect(recallSavedGames(JSON.parse(fixture('saved-games-v1.json')))).toMatchObject([
      { id: 'a1', game: { ...played('wde', ['ppp:judge']), gaveUp: true }, notes: { finalScore: 0 } },
    ]);
  });

  it.each([
    ['a!b', 2, 'b', false],
    ['a!b', 1, 'a', true],
    ['!ab', 0, 'a', true],
    ['ab!', 0, 'a', false],
    ['!', 0, undefined, true],
  ])('keeps what it can read of the steps %s at %i', (ids, index, current, lostCurrent) => {
    const steps = [...ids].map((id) => ({ id, save: id === '!' ? 'junk' : 'wde' }));
    const { history, ...rest } = recall({ version: 1, steps, index });
    expect([history.steps.map(({ id }) => id).join(''), history.steps[history.index]?.id, rest]).toEqual([
      ids.replace('!', ''),
      current,
      { unreadable: [{ id: '!', save: 'junk' }], lostCurrent },
    ]);
  });

  it('tells nothing stored from something unreadable, and both from a later version’s', () => {
    expect([recall(undefined).unreadable, recall('text').unreadable]).toEqual([[], ['text']]);
    const later = [{ version: 2 }, { version: 1, steps: [{ id: 'a', save: 'mastermind format 2\n' }] }];
    expect([undefined, 'text', JSON.parse(fixture('remembered-v1.json')), ...later].map(isFromLaterVersion)).toEqual([
      false,
      false,
      false,
      true,
      true,
    ]);
  });
});

describe('the score that may be recorded', () => {
  it('is the best before Give Up, whatever is undone, restarted, reloaded or typed afterwards', () => {
    const guess = (row, text) => [
      { type: 'fill', row, pegs: code(text) },
      { type: 'judge', row, judge: 'nice' },
    ];
    const first = newSession();
    first.start(ANIMALS, code('wde'));
    first.dispatch(...guess(1, 'dwe'));
    first.dispatch({ type: 'giveUp' });
    first.undo();
    first.dispatch({ type: 'restart' });
    const session = newSession(recall(JSON.parse(JSON.stringify(remember(first.history)))).history);
    session.dispatch(...guess(1, 'wde'));
    expect(session.recordableScore).toBe(5);
    session.load(played('wde', ['wde']), 'another');
    expect(session.recordableScore).toBe(9);
  });
});
