// One game, played from the board, the palette and the terminal in any order.
import fc from 'fast-check';
import { setImmediate as nextTurn } from 'node:timers/promises';
import { afterEach, expect, it } from 'vitest';
import { closeWindows, SimulatedWindow, soon } from '../simulated/window';

afterEach(closeWindows);

/** So small a game ends often, in each of the three ways. */
const RULES = { pegs: 2, colors: 3, rows: 4 };
const PUZZLE_RULES = { pegs: 3, colors: 3, rows: 7 };

const START = {
  free: ['newGame', { rules: RULES, secret: '12' }],
  challenge: ['newGame', { rules: RULES, secret: '12', challenge: true }],
  puzzle: ['newPuzzle', { rules: PUZZLE_RULES, seed: 3 }],
};

function anyAction({ pegs, colors, rows }) {
  const [peg, row] = [fc.nat(colors - 1), fc.integer({ min: 1, max: rows })];
  const guess = fc.array(peg, { minLength: pegs, maxLength: pegs });
  const text = guess.map((code) => code.map((one) => one + 1).join(''));
  const typed = (code) => code.map((one) => ({ type: 'typePeg', peg: one }));
  const command = (id, argument = fc.constant(undefined)) => argument.map((given) => ({ command: id, given }));
  const onBoard = (intents) => intents.map((board) => ({ board }));
  return fc.oneof(
    onBoard(guess.map((code) => [...typed(code), { type: 'enter' }])),
    onBoard(peg.map((one) => [...typed([one]), { type: 'hold' }])),
    onBoard(fc.record({ x: fc.nat(pegs), y: row }).map((cell) => [{ type: 'press', cell }])),
    onBoard(fc.constantFrom([{ type: 'step', dx: 0, dy: -1 }], [{ type: 'erase', back: true }], [{ type: 'hold' }])),
    fc
      .oneof(
        text,
        peg.map((one) => String(one + 1)),
      )
      .map((line) => ({ terminal: line })),
    text.map((line) => ({ terminal: line })),
    command('guess', text),
    command('placePegs', fc.record({ row, pegs: text })),
    fc.oneof(command('niceJudge', row), command('clearBalloons', row), command('superCheat', row)),
    fc.oneof(command('judgeAllRows', fc.constantFrom('nice', 'judge')), command('clearAllBalloons')),
    command('undo'),
    fc.oneof(command('redo'), command('restart'), command('giveUp')),
  );
}

/** Calls `check` with what could be seen before and after each action. `arrange` may put more actions among them. */
async function playMixes(kind, check, arrange = (actions) => actions) {
  const window = new SimulatedWindow();
  const run = (id, given?) => window.vscode.commands.executeCommand(`mastermind.${id}`, given);
  async function look() {
    await nextTurn();
    window.board.send({ type: 'drawn' });
    const { view } = window.board.screen;
    const { text: result } = await run('copyResult');
    return { view, rows: view.board.rows, result, printed: window.shown.terminal.read() };
  }
  await window.run(...START[kind]);
  await window.run('playInTerminal');
  await soon(() => expect(window.board.screen).toBeDefined());
  const actions = fc.array(anyAction(kind === 'puzzle' ? PUZZLE_RULES : RULES), { maxLength: 25, size: 'max' });
  await fc.assert(
    fc.asyncProperty(actions, async (all) => {
      await window.run(...START[kind]);
      const start = await look();
      let before = start;
      for (const action of arrange(all)) {
        if (action.board) window.board.send(...action.board);
        if (action.terminal) window.shown.terminal.type(`${action.terminal}\r`);
        const answer = action.command && (await run(action.command, action.given));
        const after = await look();
        if (after.view.gameId !== start.view.gameId) return;
        check({ action, answer, start, before, after, keys: window.shown.contextKeys });
        before = after;
      }
    }),
    { seed: 33, numRuns: 40 },
  );
}

const triesIn = (text) => [...text.matchAll(/(?:in|after) (\d+) tr/g)].map(([, tries]) => Number(tries));

it.each(Object.keys(START))('a %s game is over everywhere or nowhere, and by one result', async (kind) => {
  let stepsAfterTheEnd = 0;
  await playMixes(kind, ({ action, answer, before, after, keys }) => {
    const { view, result, printed } = after;
    const isOver = result !== undefined;
    expect([view.ending !== null, keys.get('mastermind.isOver') ?? false]).toEqual([isOver, isOver]);
    if (!isOver) {
      expect(view.board.cursor).not.toBeNull();
      expect(printed).not.toMatch(/Congratulations|secret was|over/);
      return;
    }
    const told = [view.ending.headline, view.board.message, view.notice?.text, printed].join('\n');
    expect(new Set(triesIn(told))).toEqual(new Set(triesIn(result)));
    if (view.board.cursor === null) expect(printed).not.toMatch(/position \d: $/);
    if (before.result === undefined) {
      expect(view.board.cursor).toBeNull();
      expect(printed).toMatch(/Congratulations|secret was/);
      return;
    }
    stepsAfterTheEnd++;
    expect(result).toBe(before.result);
    if (action.command === 'giveUp') expect(answer.ok).toBe(false);
    if (answer?.ok && ['undo', 'redo', 'restart'].includes(action.command))
      expect(view.notice.text).toContain(`still over, and its result stands: ${view.ending.headline}`);
    const wakes = action.command === 'restart' || ['press', 'step'].includes(action.board?.[0].type);
    if (before.view.board.cursor === null && !wakes) expect(view.board.cursor).toBeNull();
    if (before.view.board.cursor === null && !wakes && !action.command) expect(after.rows).toEqual(before.rows);
    if (kind === 'challenge') expect([after.rows, view.board.cursor, view.canUndo]).toEqual([before.rows, null, false]);
  });
  expect(stepsAfterTheEnd).toBeGreaterThan(50);
});

const rowsNamed = (text, pattern) => pattern.exec(text)?.[1].split(', ').map(Number) ?? [];

it.each(Object.keys(START))('in a %s game, a message names just the rows that changed', async (kind) => {
  const seen = new Set();
  await playMixes(kind, ({ action, answer, start, before, after }) => {
    const rowsThat = (test) => before.rows.flatMap((was, at) => (test(was, after.rows[at] ?? was) ? at + 1 : []));
    const differ = (a, b) => JSON.stringify(a) !== JSON.stringify(b);
    const given = start.rows.filter(({ verdict }) => verdict);
    expect(after.rows.slice(0, given.length)).toEqual(given);
    if (answer?.ok === false) expect(after.rows).toEqual(before.rows);
    if (!answer?.ok || !/^(place|clear|judgeAll)/.test(action.command)) return;
    seen.add(action.command);
    const { text } = after.view.notice;
    expect(rowsNamed(text, /verdicts? on (?:row|these rows are cleared:) (\d+(?:, \d+)*)/)).toEqual(
      rowsThat((was, is) => was.verdict && !is.verdict),
    );
    expect(rowsNamed(text, /Judge judged these rows: ([\d, ]+)/)).toEqual(
      rowsThat((was, is) => is.verdict && differ(was.verdict, is.verdict)),
    );
    if (action.command === 'placePegs') expect(text.includes('now holds')).toBe(differ(before.rows, after.rows));
    if (action.command === 'judgeAllRows') expect(answer.judged.filter((row) => row <= given.length)).toEqual([]);
  });
  expect(seen.size).toBe(4);
});

it.each(Object.keys(START))('in a %s game, a held peg is carried whoever judges its row', async (kind) => {
  const carriedFrom = new Set();
  const hold = { board: [{ type: 'typePeg', peg: 2 }, { type: 'hold' }] };
  const check = ({ action, before, after }) => {
    const [, place, row] = /Place (\d) is held, and its peg is now in row (\d)/.exec(after.view.notice?.text) ?? [];
    if (place && action.board?.at(-1).type === 'hold') {
      const { cursor } = after.view.board;
      expect(after.rows[row - 1].pegs[place - 1]).toBe(after.rows[cursor.y - 1].pegs[place - 1]);
    }
    if (after.result !== undefined || ['undo', 'redo'].includes(action.command)) return;
    for (const { x, y } of before.view.board.held) {
      const [was, is] = [before.rows[y - 1], after.rows[y - 1]];
      const isLast = before.rows.slice(y).every(({ pegs }) => pegs.every((peg) => peg === null));
      if (was.verdict || !is?.verdict || is.pegs[x] !== was.pegs[x] || !isLast || !after.rows[y]) continue;
      expect(after.rows[y].pegs[x]).toBe(is.pegs[x]);
      carriedFrom.add(Object.keys(action)[0]);
    }
  };
  await playMixes(kind, check, (actions) => [hold, ...actions.slice(0, 8)]);
  expect(carriedFrom).toEqual(new Set(['board', 'command', 'terminal']));
});

it('More… does not lead with Give Up, and the daily game goes on unless a person confirms it', async () => {
  const window = new SimulatedWindow();
  await window.run('dailyGame');
  const chosen = window.vscode.commands.executeCommand('mastermind.more');
  const picker = await soon(() => window.shown.picker ?? expect.fail('No list.'));
  const labels = picker.items.filter(({ kind }) => kind === undefined).map(({ label }) => label);
  expect([labels[0], labels.includes('Copy Game Code')]).toEqual(['New Game With…', false]);
  picker.accept(picker.items.find(({ label }) => label === 'Give Up'));
  expect(await chosen).toEqual({ ok: false, message: 'Cancelled.' });
  expect(await window.run('guess', '1111')).toMatchObject({ row: 1 });
});
