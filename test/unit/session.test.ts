import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { ANIMALS, CLASSIC } from '../../src/core/rules';
import { recall, remember } from '../../src/formats/remembered';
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
        expect(recall(JSON.parse(JSON.stringify(remember(session.history))))).toEqual(session.history);
      }),
      { numRuns: 50 },
    );
  });

  it('opens format 1', () => {
    const session = newSession(recall(JSON.parse(fixture('remembered-v1.json'))));
    expect([session.game, session.activeJudge]).toEqual([played('6325', ['1331:friend'], CLASSIC), 'friend']);
    expect(session.undo().value).toEqual(played('wde', ['ppp:judge', 'dwe']));
  });

  it.each([undefined, 'text', { version: 2, steps: [] }, { version: 1, steps: [{ id: 'a', save: 'junk' }] }])(
    'ignores %j',
    (stored) => {
      expect(recall(stored)).toBeUndefined();
    },
  );
});
