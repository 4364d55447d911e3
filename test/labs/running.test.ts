import { existsSync, mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { findJdk } from '../../src/host/labs/java/jdk';
import { claimedTries, readersFor } from '../../src/labs/console/feedback';
import { toCsv } from '../../src/labs/csv';
import { openChecker, projectOf } from './check';
import { solution } from './solutions.mjs';

describe('running Java', () => {
  let checker;
  beforeEach(async () => {
    checker = await openChecker();
  });
  afterEach(() => checker.close());

  it('leaves no process and no folder behind when it is cancelled', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'mastermind-'));
    const note = join(folder, 'note');
    const stall = `try {
      java.nio.file.Files.writeString(java.nio.file.Paths.get(${JSON.stringify(note)}), ProcessHandle.current().parent().get().children().map(each -> "" + each.pid()).collect(java.util.stream.Collectors.joining(" ")) + "|" + new File("").getAbsolutePath() + "|");
      Thread.sleep(60000);
    } catch (Exception error) {}`;
    const stop = new AbortController();
    const stalling = solution('greenfoot', ['MastermindWorld.initialize', 'for', `${stall} for`]);
    const running = checker.check(projectOf(stalling), { signal: stop.signal });
    await vi.waitFor(() => expect(readFileSync(note, 'utf8')).toMatch(/\|$/), { timeout: 60_000 });
    const [children, work] = readFileSync(note, 'utf8').split('|');
    const started = children.split(' ');
    // The compiler and the runner.
    expect([started.map((pid) => process.kill(Number(pid), 0)), existsSync(work)]).toEqual([[true, true], true]);
    stop.abort();
    await expect(running).rejects.toThrow(/abort/i);
    await checker.close();
    for (const pid of started) expect(() => process.kill(Number(pid), 0)).toThrow(/ESRCH/);
    expect(existsSync(join(work, '../..'))).toBe(false);
    rmSync(folder, { recursive: true });
  });

  it('puts a compile error on the student’s own line and column', async () => {
    const files = solution('console', ['RowOfColors.colorCount', '{\n', '{ undeclared = 1;\n']);
    const lines = files.get('RowOfColors.java').split('\n');
    const line = lines.findIndex((text) => text.includes('undeclared'));
    const { compileErrors, results } = await checker.check(projectOf(files), { signal: new AbortController().signal });
    expect(compileErrors).toEqual([
      {
        file: 'RowOfColors.java',
        line,
        column: lines[line].indexOf('undeclared'),
        message: expect.stringMatching(/^cannot find symbol; symbol: variable undeclared/),
      },
    ]);
    expect(results.map(({ failure }) => failure.message)).toEqual(
      Array(4).fill(expect.stringContaining('does not compile')),
    );
  });

  it('finds the JDK by setting, JAVA_HOME or PATH, and says how to get one', async () => {
    const jdk = await findJdk('');
    const bin = dirname(jdk.java);
    expect([
      await findJdk(dirname(bin), {}),
      await findJdk('', { JAVA_HOME: dirname(bin) }),
      await findJdk('', { PATH: bin }),
    ]).toEqual([jdk, jdk, jdk]);
    await expect(findJdk('', {})).rejects.toThrow(/needs a JDK.*Install JDK 11 or later/);
    await expect(findJdk(tmpdir())).rejects.toThrow(/jdkPath setting names no JDK/);
  });
});

describe('reading a console game', () => {
  it.each([
    'Number of Code White: 1\nNumber of Code Black: 2\nEnter color for position 1:',
    'Guess 3: 2 black, 1 white',
    'Your guess: white black red red\nBlacks=2 Whites=1',
    '黑: 2  白: 1',
    'Try 3: 2A1B',
    'Code Black - 2   Code White - 1',
    'Black: 0 White: 3\nBlack: 2 White: 1',
    'Right place: 2, wrong place: 1\nChoose black or white for position 1:',
  ])('finds 2 black and 1 white in %j', (printed) => {
    expect(readersFor(printed).map((reader) => reader.read(printed))).toContainEqual({ black: 2, white: 1 });
  });

  it('finds the number of tries only where one is claimed', () => {
    expect(['Number of tries was 7', '7 guesses left'].map(claimedTries)).toEqual([[7], []]);
    expect(
      ['Code Black: 4\nin 7 tries.', 'Attempts: 7', '猜了7次', 'Code Black: 4\nTry again?', 'White: 0  Tries: 7'].map(
        claimedTries,
      ),
    ).toEqual([[7], [7], [7], [], [7]]);
  });
});

describe('the results sheet', () => {
  it('keeps names as text, in UTF-8 that Excel recognises', () => {
    expect(toCsv([['=1+1', '@a', '-x', '007', '3-4', '20501234', '陈 "Ann", B', 17]])).toBe(
      `\ufeff"'=1+1","'@a","'-x","'007","'3-4","20501234","陈 ""Ann"", B",17\r\n`,
    );
  });
});
