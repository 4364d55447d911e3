import { execFileSync, spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { studentsFiles, teachersFiles } from './ownMethods';
import { solution, starter, writeFiles } from './solutions.mjs';

const home = mkdtempSync(join(tmpdir(), 'mastermind-'));
const at = (...parts) => join(home, ...parts);
const env = {
  ...process.env,
  XDG_CACHE_HOME: resolve('.vscode-test/cache'),
  LC_ALL: 'C',
  npm_config_prefix: at('global'),
};
const npm = (args, cwd) =>
  execFileSync('npm', [...args, '--offline', '--no-audit', '--silent'], {
    cwd,
    env,
    encoding: 'utf8',
    shell: process.platform === 'win32',
  });

function mastermind(...args) {
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [at('empty/node_modules/mastermind/dist/cli.js'), ...args],
    { cwd: home, env, encoding: 'utf8' },
  );
  return { status, stdout, stderr };
}

const NOISY = [
  'RowOfColors.numCodeWhite',
  'return common - numCodeBlack(other);',
  'System.out.println("\\033[31m<b>&\\007"); return common;',
];

beforeAll(() => {
  // A copy is packed, because packing builds dist afresh and other tests are using that.
  for (const path of ['package.json', 'esbuild.mjs', 'tsconfig.json', '.npmignore', 'src', 'webview', 'media'])
    cpSync(path, at('clone', path), { recursive: true });
  execFileSync(process.execPath, [
    '-e',
    'require("fs").symlinkSync(process.argv[1], process.argv[2], "junction")',
    resolve('node_modules'),
    at('clone/node_modules'),
  ]);
  mkdirSync(at('empty'));
  const tarball = at('clone', npm(['pack'], at('clone')).trim());
  writeFileSync(at('empty/package.json'), '{}');
  npm(['install', tarball], at('empty'));
  writeFiles(at('right'), solution('console'));
  writeFiles(at('wrong'), solution('console', NOISY));
  writeFileSync(at('points.csv'), 'RowOfColors.numCodeWhite,5\nGame.main,2.5\n');
});
afterAll(() => rmSync(home, { recursive: true }));

describe('mastermind, installed from its tarball', () => {
  it('has its command, help and version', () => {
    expect(existsSync(at('empty/node_modules/.bin/mastermind'))).toBe(true);
    expect(mastermind('--version')).toMatchObject({
      status: 0,
      stdout: `${JSON.parse(readFileSync('package.json')).version}\n`,
    });
    expect(mastermind('check', '--help')).toMatchObject({ status: 0, stdout: expect.stringContaining('--format') });
  });

  it('exits 0 or 1 by the required methods of the part, and prints no escapes into a pipe', () => {
    expect(mastermind('check', 'right').status).toBe(0);
    expect(mastermind('check', 'wrong', '--part', '2').status).toBe(0);
    const { status, stdout } = mastermind('check', 'wrong', '--points', 'points.csv');
    expect([status, stdout]).toEqual([
      1,
      expect.stringMatching(/^Console lab in .*wrong. Part 1: 2 of 3[^]*It printed:\s+<b>&[^]*Points: 4.5 of 9.5/),
    ]);
    expect(stdout).not.toMatch(/[^\P{Cc}\n]/u);
  });

  it.each([
    [['check', 'nowhere'], /There is no nowhere/],
    [['check', 'empty/node_modules/.bin'], /No lab was found/],
    [['check', 'right', '--jdk', 'empty'], /There is no JDK in/],
    [['check', 'right', '--points', 'right/Game.java'], /have no method|names no method/],
    [['check', 'right', '--part', '3'], /choices are 1, 2/],
    [['chek'], /Did you mean check/],
    [[], /Usage/],
  ])('exits 2 for %j, with the reason on standard error', (args, reason) => {
    expect(mastermind(...args)).toEqual({ status: 2, stdout: '', stderr: expect.stringMatching(reason) });
  });

  it('grades a folder of students, and never replaces its results', () => {
    writeFiles(at('class/one'), solution('console', NOISY));
    const run = (...more) => mastermind('grade', 'class', '--out', 'class/marks', '--part', '1', ...more);
    expect(run()).toMatchObject({
      status: 0,
      stderr: '',
      stdout: expect.stringMatching(/^Checked 1 of 1.*\n.*canvas.csv/),
    });
    expect(run('--jobs', '1')).toMatchObject({ status: 2, stderr: expect.stringContaining('already holds a class') });
    expect(run('--update').stdout).toMatch(/^Checked 1 of 1 submissions. New or changed: 0/);
    expect(JSON.parse(readFileSync(at('class/marks/results.json'), 'utf8')).students).toMatchObject([
      { points: 2, outOf: 3 },
    ]);
    expect(readFileSync(at('class/marks/feedback/one.html'), 'utf8')).toContain('data:image/svg+xml');
    expect(run('--jobs', '0')).toMatchObject({ status: 2, stderr: expect.stringContaining('whole number') });
  });

  it('prints JSON and JUnit', () => {
    const { lab, results } = JSON.parse(mastermind('check', 'wrong', '--format', 'json').stdout);
    expect([lab, results[0], Object.keys(results[2])]).toEqual([
      'console',
      { name: 'RowOfColors.colorCount', part: 1, status: 'passed', passed: true, message: '', bonus: false },
      ['name', 'part', 'status', 'passed', 'message', 'cause', 'printed', 'bonus'],
    ]);
    const xml = mastermind('check', 'wrong', '--format', 'junit').stdout;
    expect(xml).toMatch(
      /tests="4" failures="1" errors="0"[^]*name="numCodeWhite"><failure message="On the row[^]*&#60;b&#62;&#38;\ufffd<\/failure>/,
    );
  });

  it.skipIf(process.platform === 'win32')(
    'runs the manual’s autograder recipe in a mock of Gradescope’s folders',
    () => {
      const [setup, run] = Array.from(
        readFileSync('docs/teaching.md', 'utf8').matchAll(/```sh\n(#!\/usr\/bin\/env bash\n[^]*?)```/g),
        ([, script]) => script.replaceAll('/autograder', at('autograder')),
      );
      for (const name of ['results', 'source', 'submission']) mkdirSync(at('autograder', name), { recursive: true });
      const tarball = readdirSync(at('clone')).find((name) => name.endsWith('.tgz'));
      cpSync(at('clone', tarball), at('autograder/source', tarball));
      cpSync(at('points.csv'), at('autograder/source/points.csv'));
      // Node and the JDK are here already, so only the last line of the set-up is run.
      // Only root may change users, so this one notes who is asked for.
      const runuser = `#!/bin/sh\necho "$1 $2" > '${at('user')}'; shift 3; exec "$@"`;
      mkdirSync(at('global/bin'), { recursive: true });
      writeFileSync(at('global/bin/runuser'), runuser, { mode: 0o755 });
      const bash = (script) =>
        execFileSync('bash', ['-c', script], {
          cwd: at('autograder'),
          env: { ...env, npm_config_offline: 'true', PATH: `${at('global/bin')}:${env.PATH}` },
        });
      bash(setup.trim().split('\n').at(-1));
      const results = () => (bash(run), JSON.parse(readFileSync(at('autograder/results/results.json'), 'utf8')));
      expect(results()).toMatchObject({
        score: 0,
        output_format: 'text',
        output: expect.stringMatching(/^Needs review: No lab was found/),
      });

      expect([readFileSync(at('user'), 'utf8'), statSync(at('autograder/results')).mode & 0o777]).toEqual([
        '-u nobody\n',
        0o700,
      ]);

      writeFiles(at('autograder/submission'), starter('console'));
      writeFiles(at('autograder/submission/final'), solution('console', NOISY));
      const { score, tests, output, ...formats } = results();
      expect(formats).toEqual({ output_format: 'text', test_output_format: 'text', test_name_format: 'text' });
      expect([score, tests.map((test) => `${test.score}/${test.max_score}`), output]).toEqual([
        4.5,
        ['1/1', '1/1', '0/5', '2.5/2.5'],
        expect.stringContaining('Marked the best of 2 projects: final.'),
      ]);
      for (const test of tests)
        expect(Object.keys(test)).toEqual(['name', 'score', 'max_score', 'output', 'tags', 'visibility']);
    },
  );
});

describe('grade --update', () => {
  const resultsIn = (folder) => JSON.parse(readFileSync(at(folder, 'results.json'), 'utf8'));
  const marksIn = (folder) => resultsIn(folder).students.map(({ student, mark }) => [student, mark]);

  it('takes over a class that has only its results.json, with its part and points', () => {
    cpSync('test/fixtures/classes/results-only', at('old'), { recursive: true });
    writeFileSync(
      at('export.csv'),
      'Student,ID,Section,Lab (7)\nPoints Possible,,,100\nRight,101,L,\nSeven,102,L,\nN,104,L,\n',
    );
    const { status, stdout, stderr } = mastermind(
      'grade',
      'old/submissions.zip',
      '--out',
      'old',
      '--update',
      '--gradebook',
      'export.csv',
    );
    expect([status, stderr]).toEqual([
      0,
      expect.stringMatching(/^Greenfoot lab, Part 1: out of 10\. Your points leave out these methods/),
    ]);
    expect(stdout).toMatch(/scaled to 100[^]*Handed in nothing \(1\)\n {2}N/);
    expect(marksIn('old')).toEqual([
      ['right', 10],
      ['seven', 9],
      ['typed', null],
    ]);
    expect(stdout).toMatch(/copied to “kept\/.*”.*canvas.csv/);

    cpSync('test/fixtures/classes/decisions-v1.csv', at('old/decisions.csv'));
    expect(mastermind('grade', 'old/submissions.zip', '--out', 'old', '--update').stdout).toContain(
      'New or changed: 0.',
    );
    expect(readFileSync(at('old/gradebook.csv'), 'utf8')).toContain('Right,101,L,100\nSeven,102,L,95\nN,104,L,\n');
  });

  it('opens a class as version 1 stores it, even without its download', () => {
    cpSync('test/fixtures/classes/store-v1', at('stored'), { recursive: true });
    writeFiles(at('more/extra'), solution('greenfoot'));
    expect(mastermind('grade', 'more', '--out', 'stored', '--update').status).toBe(0);
    expect(marksIn('stored')).toEqual([
      ['extra', 10],
      ['right', 10],
      ['seven', 9.5],
      ['typed', null],
    ]);
  });

  it('does not take the work of a numbered marking for the first one’s', () => {
    cpSync('test/fixtures/classes/numbered', at('two'), { recursive: true });
    const update = (out) => mastermind('grade', 'two/submissions (1).zip', '--out', out, '--update');
    expect(update('two')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/belongs to the class in .*Greenfoot lab Part 2/),
    });
    expect(update('two/Greenfoot lab Part 2').status).toBe(0);
    expect(marksIn('two/Greenfoot lab Part 2')).toEqual([
      ['newcomer', 8.2],
      ['right', 10],
      ['seven', null],
    ]);
  });

  it('loses nobody to two runs at once, and releases marks under a late rule only with --on-time', async () => {
    writeFileSync(at('late.json'), JSON.stringify({ version: 1, lab: 'console', late: { percentPerMinute: 1 } }));
    for (const name of 'abc') writeFiles(at(`only ${name}`, name), solution('console'));
    const { stdout } = mastermind('grade', 'only a', '--out', 'both', '--assignment', 'late.json');
    expect([stdout, marksIn('both')]).toEqual([expect.stringContaining('--on-time'), [['a', null]]]);
    const argsFor = (name) => ['grade', `only ${name}`, '--out', 'both', '--update', '--on-time'];
    const runs = ['b', 'c'].map(async (name) => {
      const child = spawn(process.execPath, [at('empty/node_modules/mastermind/dist/cli.js'), ...argsFor(name)], {
        cwd: home,
        env,
      });
      return { name, status: (await once(child, 'close'))[0] };
    });
    // On a busy machine the second does not wait long enough, and is refused.
    for (const { name, status } of await Promise.all(runs)) if (status === 2) mastermind(...argsFor(name));
    expect(marksIn('both')).toEqual([
      ['a', 4],
      ['b', 4],
      ['c', 4],
    ]);
  });

  it('refuses points for the other lab before it marks anyone', () => {
    writeFiles(at('labs/one'), solution('greenfoot'));
    writeFileSync(at('other.csv'), 'RowOfColors.numCodeWhite,5\n');
    expect(mastermind('grade', 'labs', '--out', 'unused', '--points', 'other.csv')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('other.csv is for another lab'),
    });
    expect(existsSync(at('unused'))).toBe(false);
  });

  it.each(['SIGKILL', 'SIGHUP'])('keeps the finished marks after %s, and runs only the rest', async (signal) => {
    for (const name of 'abcd') writeFiles(at('four', name), solution('greenfoot'));
    const child = spawn(
      process.execPath,
      [at('empty/node_modules/mastermind/dist/cli.js'), 'grade', 'four', '--out', signal, '--jobs', '1'],
      { cwd: home, env },
    );
    await expect.poll(() => existsSync(at(signal, 'results.json')), { timeout: 300_000, interval: 20 }).toBe(true);
    child.kill(signal);
    await once(child, 'close');
    const leftBehind = () => readdirSync(tmpdir()).filter((name) => name.startsWith(`mastermind-lab-${child.pid}-`));
    expect(resultsIn(signal).students[0]).toMatchObject({ student: 'a', mark: 17 });
    expect(mastermind('grade', 'four', '--out', signal, '--update').stdout).toMatch(
      /^Checked 4 of 4 submissions. New or changed: [1-3]\./,
    );
    expect(leftBehind()).toEqual([]);
  });
});

it('checks a class again after a change to the engine, but not after one to the board', () => {
  const versionAfter = (file, from, to) => {
    const text = readFileSync(at('clone', file), 'utf8');
    expect(text).toContain(from);
    writeFileSync(at('clone', file), text.replace(from, to));
    execFileSync(process.execPath, ['esbuild.mjs'], { cwd: at('clone') });
    return readFileSync(at('clone/dist/checker-version.txt'), 'utf8');
  };
  const first = readFileSync(at('clone/dist/checker-version.txt'), 'utf8');
  expect(versionAfter('src/board/cursor.ts', 'export', 'console.log(1); export')).toBe(first);
  expect(versionAfter('src/core/judges.ts', 'misplaced-- > 0', 'misplaced-- > 1')).not.toBe(first);
});

it('takes a teacher’s own methods from the solution to the starter and the autograder', async () => {
  const starterIn = (folder) => mastermind('starter', folder, '--assignment', 'autumn/mastermind.json');
  writeFiles(at('autumn'), [...teachersFiles()].slice(0, 1));
  expect(starterIn('autumn/solution').stdout).toContain('Do not hand it out yet');
  expect(starterIn('autumn/early')).toMatchObject({ status: 2, stderr: expect.stringContaining('is not written') });

  writeFiles(at('autumn'), teachersFiles());
  expect(starterIn('autumn/solution').stdout).toContain('has all the methods already');
  expect(starterIn('autumn/starter')).toMatchObject({ status: 0, stderr: '' });
  expect(readFileSync(at('autumn/starter/TASKS.md'), 'utf8')).toMatch(/Example:.*countPegs\('e', 1\): it returns 2/);
  expect(existsSync(at('autumn/early')) || existsSync(at('autumn/starter/solution'))).toBe(false);

  const wrong = await studentsFiles({ 'new MastermindWorld.countPegs': 'return 1;' });
  writeFiles(at('autumn/student'), wrong.set('mastermind.checks.json', 'spoilt'));
  const graded = mastermind(
    'check',
    'autumn/student',
    '--assignment',
    'autumn/mastermind.json',
    '--format',
    'gradescope',
  );
  expect(JSON.parse(graded.stdout).tests.filter(({ score }) => score === 0)).toMatchObject([
    { name: 'MastermindWorld.countPegs', max_score: 5, output: expect.stringContaining('should return 0') },
  ]);
});
