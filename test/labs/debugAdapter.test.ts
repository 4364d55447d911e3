import { describe, expect, it } from 'vitest';
import { fullName, markedMethods } from '../../src/assignment';
import { recordTest } from '../../src/checker/live/recordTest';
import { methodAt, recordMethod } from '../../src/checker/live';
import { ReplayAdapter } from '../../src/host/live/replayAdapter';
import { sharedChecker } from './sharedChecker';
import { projectOf } from './projects';
import { solution } from './solutions.mjs';

async function record(sources, name) {
  const [checker, project] = [sharedChecker(), await projectOf(sources)];
  const build = await checker.build(project, 'traced');
  return { ...(await recordTest(checker, project, build, { name, standIns: [] })), sources: project.sources };
}

/** Plays the editor's part. */
async function debug(replayed, recordAgain?) {
  const [messages, faults, said] = [[], [], []];
  const same = (path) => path;
  const host = { send: (message) => messages.push(message), fileAt: same, pathOf: same, recordAgain };
  const adapter = new ReplayAdapter(replayed, {
    ...host,
    moved: (_, sentence) => said.push(sentence),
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
  return { ask, events, watch, top, faults, said, adapter };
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
      nothing: 'nothing has no value here.',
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

  it('records the code as it is now at a restart, and keeps the old recording if it cannot', async () => {
    const mended = withCount('int sum = 99;\nsum++;');
    const takes = [await record(mended.files, 'RowOfColors.colorCount'), undefined];
    const again = async () => takes.pop() ?? Promise.reject(new Error('It does not compile.'));
    const { ask, watch, events, faults, adapter } = await debug(
      await record(LOOP.files, 'RowOfColors.colorCount'),
      again,
    );
    await ask('setBreakpoints', breakAt(LOOP.line + 1));
    await ask('configurationDone');
    expect(await watch('sum')).toBe('0');
    expect(await ask('restart')).toMatchObject({ success: true });
    expect([String(faults), await watch('sum')]).toEqual(['Error: It does not compile.', '0']);
    adapter.codeChanged(mended.files);
    await ask('setBreakpoints', breakAt(LOOP.line + 1));
    await ask('restart');
    expect([await watch('sum'), events('terminated')]).toEqual(['99', []]);
  });

  it('marks no other line after an edit, keeps its breakpoints on their statements, and says that the code is older', async () => {
    const file = 'RowOfColors.java';
    const text = LOOP.files.get(file);
    const { ask, top, events, said, adapter } = await debug(await record(LOOP.files, 'RowOfColors.colorCount'));
    const edit = (from, to) => adapter.codeChanged(new Map(LOOP.files).set(file, text.replace(from, to)));
    await ask('configurationDone');
    edit('int[] cells', '\n\nint[] cells');
    expect(events('stopped').at(-1)).toMatchObject({ description: 'Older code', preserveFocusHint: true });
    expect([await top(), said.at(-1)]).toEqual([undefined, `${file}:${LOOP.line + 2} runs next.`]);
    await ask('setBreakpoints', breakAt(LOOP.line + 4));
    await ask('continue');
    expect((await top()).line).toBe(LOOP.line + 4);

    edit('sum += ', '\nsum -= ');
    for (const motion of ['next', 'next']) await ask(motion);
    const { source, line } = await top();
    const { content } = (await ask('source', source)).body;
    expect([content.split('\n')[line - 1], said.at(-1)]).toEqual([
      'sum += cells[i];',
      'A line that you have changed since runs next.',
    ]);
    edit('', '');
    for (const motion of ['next', 'next']) await ask(motion);
    expect([(await top()).line, events('stopped').at(-1).description]).toEqual([LOOP.line + 2, undefined]);
  });

  it('shows what each call returns, in both labs, and breaks only before the return', async () => {
    const files = solution('greenfoot');
    const line =
      files
        .get('MastermindWorld.java')
        .split('\n')
        .findIndex((text) => text.includes('return score')) + 1;
    const { ask, said } = await debug(await record(files, 'MastermindWorld.calculateMaxScore'));
    await ask('setBreakpoints', { source: { path: 'MastermindWorld.java' }, breakpoints: [{ line }] });
    await ask('configurationDone');
    await ask('next');
    expect(said.at(-1)).toBe('MastermindWorld.calculateRowScore returns 5.');
    const [{ variablesReference }] = (await ask('scopes', { frameId: 2 })).body.scopes;
    const [first] = (await ask('variables', { variablesReference })).body.variables;
    expect(first).toMatchObject({ name: 'It returns', value: '5' });
    for (let row = 2; row <= 8; row++) await ask('continue');
    expect(said.at(-1)).toBe('The call returns 5.');
  });

  it('records a return of any type, wherever it stands', async () => {
    const { files } = withCount(`new Object() {
      byte small() { return 5; } long wide() { return'a'; } String none() { return(null); }
      <T> java.util.Set<T> one(T item) { return java.util.Set.of(item); }
      java.util.function.IntSupplier later() { return () -> { return 1; }; }
      int[] tidy(int n) { try { if (n > 0) return new int[] {n}; else return null; } finally { n++; } }
      double pick(int n) { switch (n) { case 1: return 1; default: for (;;) return n
        / 2; } }
      void all() { small(); wide(); none(); one(1); later().getAsInt(); tidy(3); pick(5); return; }
    }.all();`);
    const { moments } = (await record(files, 'RowOfColors.colorCount')).recording;
    const answers = moments.flatMap(({ frames }) => frames[0].returned ?? []);
    expect(answers).toEqual([
      '5',
      '97',
      'null',
      expect.stringContaining('{1}'),
      expect.any(String),
      'int[1] {3}',
      '2.0',
      '1',
    ]);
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

describe('F5', () => {
  /** The stack at the first stop, with the cursor on the line that has this text. */
  async function stackAt(files, file, text) {
    const [checker, project] = [sharedChecker(), await projectOf(files)];
    const source = files.get(file);
    const method = methodAt(file, source, source.slice(0, source.indexOf(text)).split('\n').length - 1);
    if (!method) return undefined;
    const tests = markedMethods(project.assignment).map((marked) => ({ name: fullName(marked), standIns: [] }));
    const build = (started) => checker.build(started, 'traced');
    const { recording, firstMoment } = await recordMethod(checker, project, method, tests, build);
    return recording.moments[firstMoment].frames.map(({ name }) => name).join(' < ');
  }

  it('steps through whichever method of the console lab the cursor is in', async () => {
    const files = solution('console');
    const at = (text, file = 'RowOfColors.java') => stackAt(files, file, text);
    expect(await at('Try your methods')).toBe('RowOfColors.main');
    expect(await at('common +=')).toBe('RowOfColors.numCodeWhite');
    expect(await at('A row of random colours')).toBe('new RowOfColors < Game.main');
    expect(await at('int LENGTH')).toBeUndefined();
    await expect(at('return row[position]')).rejects.toThrow(
      /reaches RowOfColors.getColor. Call it from RowOfColors.main/,
    );
    files.set('RowOfColors.java', files.get('RowOfColors.java').replace('// Try', 'new RowOfColors().getColor(0); //'));
    expect(await at('return row[position]')).toBe('RowOfColors.getColor < RowOfColors.main');
    files.set('Tryout.java', 'class Tryout { public static void main(String[] a) { int n = 1; } }');
    expect(await at('int n', 'Tryout.java')).toBe('Tryout.main');
  });

  it('tells overloads apart, and says why a helper of the starter has no stops', async () => {
    const files = solution('greenfoot', [
      'Judge.judgeCurrentRow',
      'getY());',
      'getY(), 0); }\nvoid judgeRow(int row, int unused) { judgeRow(row);',
    ]);
    expect(await stackAt(files, 'Judge.java', 'int unused')).toBe('Judge.judgeRow < Judge.judgeCurrentRow');
    expect(await stackAt(files, 'MastermindWorld.java', 'public MastermindWorld(')).toBe('new MastermindWorld');
    await expect(stackAt(files, 'Judge.java', 'unmatched')).rejects.toThrow('came finished with the starter');
  });
});
