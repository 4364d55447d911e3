import { describe, expect, it } from 'vitest';
import { BoardController } from '../../src/board/controller';
import { formatCode } from '../../src/core/code';
import { ANIMALS, CLASSIC } from '../../src/core/rules';
import { isIntent } from '../../src/protocol/intents';
import { balloons, code, newSession } from './helpers';

function table(secret = 'wde', rules = ANIMALS) {
  const session = newSession();
  const controller = new BoardController(session);
  session.start(rules, code(secret, rules));
  const special = {
    '\n': { type: 'enter' },
    '\b': { type: 'erase', back: true },
    c: { type: 'copyRow' },
    g: { type: 'summon' },
    h: { type: 'hold' },
    x: { type: 'crossOut', peg: null },
  };
  const view = () => controller.view([0, 0, 0]);
  return {
    session,
    view,
    send: (intent) => controller.handle(intent),
    type: (keys) =>
      [...keys].forEach((key) =>
        controller.handle(special[key] ?? { type: 'typePeg', peg: view().board.symbols.indexOf(key) }),
      ),
    row: (y) =>
      `${formatCode(rules, session.game.rows[y - 1].pegs)} ${balloons(session.game.rows[y - 1].verdict?.marks)}`,
  };
}

describe('the board', () => {
  it('places, advances, judges and moves on', () => {
    const { type, row, view } = table();
    type('dwe\np');
    expect([row(1), row(2), view().board.cursor]).toEqual(['dwe oyy', 'p.. null', { x: 1, y: 2 }]);
  });

  it('says one sentence for a verdict, which a second Enter leaves alone', () => {
    const { type, view } = table();
    type('dwe\n');
    const once = view();
    type('\n');
    expect(view()).toEqual(once);
    expect(once.notice.text).toBe('Row 1 (dolphin, wombat, elephant): NiceJudge gives 1 orange and 2 yellow.');
  });

  it('leaves the last row alone once the game is over, unless the player goes there', () => {
    const { type, send, row } = table();
    type(`${'ppp\n'.repeat(6)}wde\np\bcx\bxc`);
    expect(row(7)).toBe('wde ooo');
    // The first arrow only brings the cursor back.
    send({ type: 'step', dx: -1, dy: 0 });
    send({ type: 'step', dx: -1, dy: 0 });
    type('p');
    expect(row(7)).toBe('wpe null');
  });

  it('types around a cheated peg, and removes the last peg of a copied row', () => {
    const { type, send, row } = table();
    send({ type: 'drag', from: { x: 3, y: 0 }, to: { x: 1, y: 1 } });
    send({ type: 'cheat', wholeRow: false });
    type('wp\nc\b');
    expect([row(1), row(2)]).toEqual(['wdp oo.', 'wd. null']);
  });

  it('carries a held peg on, crosses a peg out, and warns of a repeated guess', () => {
    const { type, row, view } = table();
    type('pdhp\nxe');
    expect([row(2), view().crossed, view().board.held]).toEqual(['.d. null', [3], [{ x: 1, y: 2 }]]);
    type('pp');
    expect(view().notice).toEqual({ text: 'Row 1 already holds this guess.', tone: 'problem' });
  });

  it('erases backwards and copies the row above', () => {
    const { type, row } = table();
    type('dwe\b\bpp\ncw');
    expect([row(1), row(2)]).toEqual(['dpp y..', 'wpp null']);
  });

  it('reuses a judged peg on a click, and removes an unjudged one', () => {
    const { type, send, row } = table();
    type('dwe\n');
    send({ type: 'press', cell: { x: 2, y: 1 } });
    send({ type: 'press', cell: { x: 0, y: 1 } });
    send({ type: 'press', cell: { x: 0, y: 2 } });
    expect([row(1), row(2)]).toEqual(['dwe oyy', '.d. null']);
  });

  it('swaps within a row, copies between rows and removes what is dragged off', () => {
    const { type, send, row } = table();
    type('dwe');
    send({ type: 'drag', from: { x: 0, y: 1 }, to: { x: 2, y: 1 } });
    send({ type: 'drag', from: { x: 0, y: 1 }, to: { x: 1, y: 3 } });
    send({ type: 'drag', from: { x: 1, y: 1 }, to: null });
    expect([row(1), row(3)]).toEqual(['e.d null', '.e. null']);
  });

  it('leaves a judge beside an unfinished row, and says why he does not judge', () => {
    const { send, session, view } = table();
    send({ type: 'drag', from: { x: 0, y: 0 }, to: { x: 3, y: 2 } });
    expect(session.game.stands.judge).toEqual({ x: 3, y: 2 });
    expect(view().notice).toEqual({ tone: 'problem', text: expect.stringMatching(/Row 2 is not full/) });
  });

  it('cheats by keyboard', () => {
    const { type, send, row } = table();
    type('pg');
    send({ type: 'cheat', wholeRow: false });
    type('p');
    expect(row(1)).toBe('pdp null');
  });

  it('is the same for any secret until the game ends', () => {
    const [a, b] = [table('wde'), table('ewd')];
    for (const { type } of [a, b]) type('ppp\nw');
    expect(a.view()).toEqual(b.view());
    a.type('de\n');
    expect(a.view().ending).toMatchObject({
      status: 'won',
      headline: 'You win on row 2!',
      help: 'No help.',
      secret: code('wde'),
    });
  });

  it('grows a long board one row ahead of play', () => {
    const { type, view } = table('1234', CLASSIC);
    type('1111\n'.repeat(20));
    expect(view().board.rows).toHaveLength(21);
  });

  it.each([
    null,
    'enter',
    { type: 'toString' },
    { type: 'typePeg', peg: '1' },
    { type: 'press', cell: { x: 1 } },
    { type: 'command', command: 'exit' },
  ])('ignores the message %j', (message) => {
    expect(isIntent(message)).toBe(false);
  });
});

describe('slips', () => {
  it('says where a peg goes when it is dropped elsewhere', () => {
    const { send, view, row } = table();
    send({ type: 'dropPeg', peg: 0, to: { x: 5, y: 1 } });
    expect([view().notice.text, row(1).slice(0, 3)]).toEqual([
      'Pegs go in the round holes, left of the blocks.',
      '...',
    ]);
  });

  it('cheats on Enter while NaughtyGuy is under the cursor', () => {
    const { type, row } = table('pwd');
    type('g\n');
    expect(row(1).slice(0, 3)).toBe('p..');
  });
});

it('crosses out a peg that is clicked on the board, and Escape ends that', () => {
  const { type, send, view, row } = table();
  type('pd');
  type('x');
  send({ type: 'press', cell: { x: 0, y: 1 } });
  expect([view().crossed, row(1)]).toEqual([[code('ppp')[0]], expect.stringMatching(/^pd/)]);
  type('x');
  send({ type: 'dismiss' });
  expect(view()).toMatchObject({ isCrossing: false, notice: null });
});

it('does not take up a hold again that was let go', () => {
  const { type, send, row } = table();
  type('phpp\n');
  expect(row(2)).toMatch(/^p/);
  send({ type: 'remove', cell: { x: 0, y: 2 } });
  type('pdd\n');
  expect(row(3)).not.toMatch(/^p/);
});

it('carries the pegs that are held in a judged row at once, and says when it cannot', () => {
  const { type, send, row, view } = table();
  type('pde\nw');
  send({ type: 'step', dx: 0, dy: -1 });
  type('h');
  expect([row(2), view().notice.text]).toEqual(['wd. null', 'Place 2 is held, and its peg is now in row 2.']);
  send({ type: 'step', dx: -1, dy: 0 });
  type('h');
  expect([row(2), view().notice.text]).toEqual(['wd. null', expect.stringContaining('another peg in place 1')]);
  send({ type: 'press', cell: { x: 0, y: 7 } });
  type('ph');
  expect(view().notice.text).toBe('No row is left to carry it to.');
});
