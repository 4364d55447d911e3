import { describe, expect, it } from 'vitest';
import { recordTest } from '../../src/checker/live/recordTest';
import { ReplayAdapter } from '../../src/host/live/replayAdapter';
import { sharedChecker } from './sharedChecker';
import { projectOf } from './projects';
import { solution } from './solutions.mjs';

async function record(sources, name) {
  const [checker, project] = [sharedChecker(), await projectOf(sources)];
  return recordTest(checker, project, await checker.build(project, 'traced'), { name, standIns: [] });
}

/** Plays the editor's part. */
async function debug(replayed, recordAgain?) {
  const [messages, faults] = [[], []];
  const same = (path) => path;
  const host = { send: (message) => messages.push(message), fileAt: same, pathOf: same, recordAgain };
  const adapter = new ReplayAdapter(replayed, {
    ...host,
    moved() {},
    ended() {},
    failed: (error) => faults.push(error),
  });
  let seq = 0;
  async function ask(command, given?) {
    await adapter.handle({ type: 'request', seq: ++seq, command, arguments: given });
    return messages.find((message) => message.request_seq === seq);
  }
  await ask('initialize');
  const events = (name) => messages.filter(({ event }) => event === name).map(({ body }) => body);
  const watch = async (expression) => {
    const { body, message } = await ask('evaluate', { expression });
    return body?.result ?? message;
  };
  const top = async () => (await ask('stackTrace', {})).body.stackFrames[0];
  return { ask, events, watch, top, faults };
}

const withCount = (body) => {
  const files = new Map(solution('console'));
  const text = files.get('RowOfColors.java');
  const start = text.indexOf('{', text.indexOf(' colorCount(')) + 1;
  files.set('RowOfColors.java', `${text.slice(0, start)}\n${body}\n${text.slice(start)}`);
  const line = text.slice(0, start).split('\n').length + 1;
  return { files, line };
};
const LOOP = withCount(
  'int[] cells = {5, 6, 7}; String word = "wde"; int sum = 0;\nfor (int i = 0; i < 3; i++)\nsum += cells[i];',
);
const breakAt = (line, condition?) => ({ source: { path: 'RowOfColors.java' }, breakpoints: [{ line, condition }] });

describe('the debug adapter', () => {
  it('stops where a condition holds, and works out watches', async () => {
    const { ask, watch } = await debug(await record(LOOP.files, 'RowOfColors.colorCount'));
    const set = await ask('setBreakpoints', breakAt(LOOP.line + 2, 'i == cells.length - 1 && sum > 0'));
    expect(set.body.breakpoints).toMatchObject([{ verified: true }]);
    await ask('configurationDone');
    const answers = {
      i: '2',
      'cells.length': '3',
      'cells[i - 1] * 2': '12',
      'sum / 2': '5',
      'sum / 2.0': '5.5',
      LENGTH: '4',
      'RowOfColors.COLORS.length': '6',
      "word.charAt(1) == 'd'": 'true',
      '!word.equals("wde")': 'false',
      'word == "wde"': 'Compare Strings with equals, not with ==.',
      'cells[9]': '[9] has no value here.',
      nothing: 'nothing has no value here.',
      'i = 0': expect.stringMatching(/^This debugger can only work out/),
      'colorCount("red")': expect.stringMatching(/^This debugger can only work out/),
    };
    for (const [expression, answer] of Object.entries(answers))
      expect(await watch(expression), expression).toEqual(answer);
  });

  it('refuses in words a condition that it cannot use, and a request that it does not know', async () => {
    const { ask, events, faults } = await debug(await record(LOOP.files, 'RowOfColors.colorCount'));
    const set = await ask('setBreakpoints', breakAt(LOOP.line + 2, 'j > 1'));
    expect(set.body.breakpoints).toMatchObject([
      { verified: false, message: expect.stringContaining('j has no value') },
    ]);
    expect(events('output')).toMatchObject([{ category: 'important' }]);
    await ask('configurationDone');
    expect(events('stopped')).toMatchObject([{ reason: 'entry' }]);
    for (const command of ['setVariable', 'goto', 'constructor'])
      expect(await ask(command, {})).toMatchObject({ success: false, message: expect.stringContaining(command) });
    expect(faults).toEqual([]);
    expect(await ask('variables', { variablesReference: 1e9 })).toMatchObject({ success: false });
    expect(faults).toHaveLength(1);
  });

  it('records the code as it is now at a restart, and ends if it cannot', async () => {
    const mended = withCount('int sum = 99;\nsum++;');
    const takes = [await record(mended.files, 'RowOfColors.colorCount')];
    const again = async () => takes.pop() ?? Promise.reject(new Error('It does not compile.'));
    const { ask, watch, events } = await debug(await record(LOOP.files, 'RowOfColors.colorCount'), again);
    await ask('setBreakpoints', breakAt(LOOP.line + 1));
    await ask('configurationDone');
    expect(await watch('sum')).toBe('0');
    await ask('restart');
    expect(await watch('sum')).toBe('99');
    expect(await ask('restart')).toMatchObject({ success: false, message: 'It does not compile.' });
    expect(events('terminated')).toHaveLength(1);
  });

  it.each([
    'java.util.List.of(7).forEach(\nn -> System.out.print(n));',
    'java.util.stream.IntStream.of(7).map(\nn -> n + 1).sum();',
  ])('steps into a one-line lambda: %s', async (body) => {
    const { files, line } = withCount(body);
    const { ask, top, watch } = await debug(await record(files, 'RowOfColors.colorCount'));
    await ask('setBreakpoints', breakAt(line));
    await ask('configurationDone');
    await ask('stepIn');
    expect([(await top()).line, await watch('n')]).toEqual([line + 1, '7']);
  });

  it('shows the guesses of a game, and ends a right one with no exception', async () => {
    const { ask, events } = await debug(await record(solution('console'), 'Game.main'));
    await ask('configurationDone');
    await ask('continue');
    expect(events('stopped').map(({ reason }) => reason)).toEqual(['entry', 'step']);
    const output = events('output')
      .map(({ output }) => output)
      .join('');
    expect(output).toMatch(/position 1: [a-z]+\n.*position 2: [a-z]+\n/);
    expect(output).not.toContain('went wrong');
  });
});
