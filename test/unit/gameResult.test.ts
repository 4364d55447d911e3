import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { mergeChallenge } from '../../src/core/challenge';
import { formatCode } from '../../src/core/code';
import { cluesOf, newGame, statusOf } from '../../src/core/game';
import { ANIMALS, CLASSIC } from '../../src/core/rules';
import { writeGameCode } from '../../src/formats/gameCode';
import { recallNotes } from '../../src/formats/gameNotes';
import { endedGame } from '../../src/formats/gameResult';
import { recall, remember } from '../../src/formats/remembered';
import { resultText } from '../../src/wording/results';
import { anyMove, code, must, newSession } from './helpers';

const SEEDED = { seed: 22, numRuns: 200 };
const reloaded = (session) => newSession(recall(JSON.parse(JSON.stringify(remember(session.history)))).history);
const copied = ({ gameNotes }) => resultText(endedGame(gameNotes), gameNotes);

function guessing(session, ...guesses) {
  for (const text of guesses) {
    const row = cluesOf(session.game).length + 1;
    must(
      session.dispatch(
        { type: 'fill', row, pegs: code(text, session.game.rules) },
        { type: 'judge', row, judge: 'nice' },
      ),
    );
  }
  return session;
}

function challenge(...guesses) {
  const session = newSession();
  session.challenges.start(newGame(CLASSIC, code('6325', CLASSIC)));
  return guessing(session, ...guesses);
}

describe('a result', () => {
  it('is not changed by anything that is done afterwards', () => {
    const action = fc.oneof(anyMove(ANIMALS), fc.constantFrom('undo', 'redo', 'hint', 'reload'));
    fc.assert(
      fc.property(fc.array(action, { maxLength: 25 }), (actions) => {
        let session = newSession();
        session.start(ANIMALS, code('pwd'));
        const first = copied(guessing(session, 'www', 'ddd', 'pwd'));
        expect(first).toMatch(/Solved in 3 tries![^]*No help/);
        for (const next of actions) {
          if (next === 'reload') session = reloaded(session);
          else if (next === 'hint') session.noteHelp('hint');
          else if (typeof next === 'string') session[next]();
          else session.dispatch(next);
          expect(copied(session)).toBe(first);
        }
      }),
      SEEDED,
    );
  });

  it('names its challenge by the code that starts it', () => {
    const session = challenge('6325');
    expect(copied(session)).toContain(`Challenge ${writeGameCode({ ...session.game, isChallenge: true })}`);
  });

  it('is made from the notes that an earlier release stored', () => {
    expect(recallNotes({ startedAt: 1, endedAt: 9, early: [3] })).toEqual({
      startedAt: 1,
      result: { endedAt: 9, early: [3] },
    });
  });
});

describe('a challenge in two windows', () => {
  const guessesIn = (game) => cluesOf(game).map(({ guess }) => formatCode(CLASSIC, guess));

  it('counts a win from a window that is a row behind, after the row that it lacked', () => {
    const merged = mergeChallenge(challenge('1111', '2222').game, challenge('1111', '6325').game);
    expect([statusOf(merged), ...guessesIn(merged)]).toEqual(['won', '1111', '2222', '6325']);
  });

  it('stays given up, whatever the other window does with the secret', () => {
    const [first, second] = [challenge('1111', '6325'), challenge('1111')];
    second.dispatch({ type: 'giveUp' });
    first.challenges.adopt({ id: first.gameId, game: mergeChallenge(second.game, first.game) }, second.gameNotes);
    expect(copied(first)).toContain('Unsolved after 1 try');
  });

  it('loses no verdict of either, and agrees when merged again', () => {
    const guesses = fc.uniqueArray(fc.constantFrom('1111', '2222', '3333', '4444', '5555'), { maxLength: 4 });
    fc.assert(
      fc.property(guesses, guesses, (a, b) => {
        const merged = mergeChallenge(challenge(...a).game, challenge(...b).game);
        expect(guessesIn(merged)).toEqual([...new Set([...a, ...b])]);
        expect(guessesIn(mergeChallenge(merged, challenge(...a).game))).toEqual(guessesIn(merged));
      }),
      SEEDED,
    );
  });
});

it('keeps a puzzle’s rows and its place in the high scores, whatever is played', () => {
  const source = newSession();
  source.start(ANIMALS, code('pwd'));
  const { game } = guessing(source, 'www', 'dpe');
  fc.assert(
    fc.property(fc.array(anyMove(ANIMALS), { maxLength: 20 }), (moves) => {
      const [session, again] = [newSession(), newSession()];
      session.startFrom(game, { given: 2 });
      again.startFrom(game, { given: 2 }, 'shared', 'another');
      for (const move of moves) session.dispatch(move.type === 'restart' ? { ...move, keep: 2 } : move);
      expect(session.game.rows.slice(0, 2)).toEqual(game.rows.slice(0, 2));
      expect([session.scoreHolder, again.recordableScore]).toEqual([again.scoreHolder, 0]);
    }),
    SEEDED,
  );
});

it('gives each Load of a prepared position a result of its own, and one place for all', () => {
  const source = newSession();
  source.start(ANIMALS, code('pwd'));
  const { game } = guessing(source, 'www');
  const session = newSession();
  session.load(game, 'position');
  const won = copied(guessing(session, 'pwd'));
  session.load(game, 'position');
  const again = reloaded(session);
  again.dispatch({ type: 'giveUp' });
  expect([copied(again), again.scoreHolder]).toEqual([expect.stringContaining('Unsolved after 1 try'), 'position']);
  session.undo();
  expect(copied(session)).toBe(won);
  again.load(game, 'position');
  expect(guessing(again, 'pwd').recordableScore).toBe(3);
});
