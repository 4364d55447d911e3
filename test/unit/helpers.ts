import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { parseCode, randomCode } from '../../src/core/code';
import { FIGURES } from '../../src/core/figures';
import { newGame } from '../../src/core/game';
import { JUDGES } from '../../src/core/judges';
import { play } from '../../src/core/moves';
import { ANIMALS, CLASSIC } from '../../src/core/rules';
import { Session } from '../../src/session';

fc.configureGlobal({ seed: 1022, numRuns: 200 });

export const fixtureBytes = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
export const fixture = (name) => fixtureBytes(name).toString();
export const APPENDIX = fixture('appendix-save.txt');

export function must(result) {
  if (!result.ok) throw new Error(JSON.stringify(result.problem));
  return result.value;
}

export const code = (text, rules = ANIMALS) => must(parseCode(rules, text));

export const balloons = (marks) => marks?.map((mark) => ({ exact: 'o', misplaced: 'y' })[mark] ?? '.').join('') ?? null;

/** A game in which each guess, such as `wde` or `wde:friend`, has been placed and judged. `wde:` is left unjudged. */
export function played(secret, guesses, rules = ANIMALS) {
  const moves = guesses.flatMap((guess, index) => {
    const [text, judge = 'nice'] = guess.split(':');
    const fill = { type: 'fill', row: index + 1, pegs: code(text, rules) };
    return judge ? [fill, { type: 'judge', row: index + 1, judge }] : [fill];
  });
  return must(play(newGame(rules, code(secret, rules)), moves));
}

export const seeded = (seed) => () => (seed = (seed * 48271) % 2147483647) / 2147483647;

export const newSession = (history?) =>
  new Session({ random: seeded(7), now: () => 0, rules: () => ANIMALS, judge: () => 'nice' }, history);

export const allCodes = ({ pegs, colors }) =>
  Array.from({ length: colors ** pegs }, (_, n) => [...n.toString(colors).padStart(pegs, '0')].map(Number));

export const colorRules = fc
  .record({
    pegSet: fc.constant('colors'),
    kinds: fc.constant(CLASSIC.kinds),
    score: fc.constant(CLASSIC.score),
    highscores: fc.constant(0),
    pegs: fc.integer({ min: 2, max: 6 }),
    colors: fc.integer({ min: 2, max: 10 }),
    rows: fc.oneof(fc.integer({ min: 1, max: 12 }), fc.constant(999)),
    repeats: fc.boolean(),
  })
  .filter((rules) => rules.repeats || rules.colors >= rules.pegs)
  .map((rules) => ({ ...rules }));

/** Legal and illegal moves alike. */
export function anyMove(rules) {
  const row = fc.integer({ min: 1, max: Math.min(rules.rows, 7) });
  const peg = fc.nat(rules.colors - 1);
  const cell = fc.record({ x: fc.nat(rules.pegs), y: row });
  const move = (type, fields) => fc.record({ type: fc.constant(type), ...fields });
  return fc.oneof(
    {
      weight: 4,
      arbitrary: move('fill', { row, pegs: fc.array(peg, { minLength: rules.pegs, maxLength: rules.pegs }) }),
    },
    { weight: 5, arbitrary: move('judge', { row, judge: fc.constantFrom(...JUDGES) }) },
    { weight: 2, arbitrary: move('place', { cell, peg: fc.option(peg) }) },
    { weight: 2, arbitrary: move('stand', { cell, figure: fc.constantFrom(...FIGURES) }) },
    move('clearMarks', { row }),
    move('cheat', { cell }),
    move('superCheat', { row }),
    move('giveUp', {}),
  );
}

export const anyGame = (anyRules) =>
  anyRules.chain((rules) =>
    fc
      .tuple(fc.integer({ min: 1 }), fc.array(anyMove(rules), { maxLength: 40, size: 'max' }))
      .map(([seed, moves]) =>
        moves.reduce((game, move) => play(game, [move]).value ?? game, newGame(rules, randomCode(rules, seeded(seed)))),
      ),
  );
