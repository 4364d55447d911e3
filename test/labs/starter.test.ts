import fc from 'fast-check';
import { buildSync } from 'esbuild';
import { JAVAC_QUICK_START } from '../tools/javaLint.mjs';
import { javaSources } from '../tools/javaSources.mjs';
import { spawnSync } from 'node:child_process';
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, beforeAll, describe, expect, it } from 'vitest';
import { LAB_IDS } from '../../src/assignment';
import { firstEdition, javaStarter } from '../../src/assignment/starter';
import { assignmentOf, consoleFiles, fixture, greenfootFiles } from '../unit/editions';
import { writeFiles } from './solutions.mjs';

const home = mkdtempSync(join(tmpdir(), 'mastermind-'));
const at = (...parts) => join(home, ...parts);
afterAll(() => rmSync(home, { recursive: true }));

function run(program, ...args) {
  const { status, stdout, stderr } = spawnSync(program, args, {
    cwd: home,
    encoding: 'utf8',
    env: { ...process.env, LC_ALL: 'C' },
  });
  return { status, stdout: stdout.replaceAll('\r', ''), stderr };
}

const jdkTool = (name) => (process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin', name) : name);

/** Gives each starter a package of its own, so that one compiler takes them all. */
function compile(name, starters) {
  const sources = starters.flatMap((files, index) =>
    [...files].map(([file, text]) => [`${name}${index}/${file}`, `package ${name}${index}; ${text}`]),
  );
  writeFiles(home, [...sources, [`${name}.txt`, sources.map(([path]) => path).join('\n')]]);
  const options = ['-encoding', 'US-ASCII', '-sourcepath', resolve('src/java'), '-d', 'classes'];
  expect(run(jdkTool('javac'), JAVAC_QUICK_START, ...options, `@${name}.txt`)).toMatchObject({ status: 0 });
}

describe('generated starters', () => {
  it('compile', () => {
    const files = [
      ...[...LAB_IDS.map(fixture), ...LAB_IDS.map(firstEdition)].map((text) => JSON.parse(text)),
      { lab: 'greenfoot', methods: { 'MastermindWorld.showScore': { name: 'width' } } },
      ...[greenfootFiles, consoleFiles].flatMap((editions) => fc.sample(editions, { seed: 19, numRuns: 20 })),
    ];
    compile(
      'edition',
      files.map((file) => javaStarter(assignmentOf(file))),
    );
  });

  it('draw no peg twice if the edition says so, and provide methods that work', () => {
    const methods = { 'RowOfColors.colorCount': false, 'RowOfColors.numCodeBlack': false };
    const files = javaStarter(
      assignmentOf({ lab: 'console', length: 3, pegs: ['A', 'b', '红'], repeats: false, methods }),
    );
    const trial = `java.util.Set<String> seen = new java.util.HashSet<>();
      for (int draw = 0; draw < 1000; draw++) seen.add(String.join("", new RowOfColors().row));
      RowOfColors typed = new RowOfColors(new String[] {" a", "B", "A"});
      System.out.print(seen.size() + " " + typed.colorCount("A") + " " + typed.numCodeBlack(new RowOfColors(COLORS)));`;
    files.set('RowOfColors.java', files.get('RowOfColors.java').replace('// Try your methods out here.', trial));
    compile('trial', [files]);
    expect(run(jdkTool('java'), '-cp', 'classes', 'trial0.RowOfColors').stdout).toBe('6 2 2');
  });
});

describe('mastermind starter', () => {
  const starter = (...args) => run(process.execPath, at('tool/dist/cli.js'), 'starter', ...args);

  beforeAll(() => {
    const alias = { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' };
    buildSync({
      entryPoints: ['src/cli/main.ts'],
      outfile: at('tool/dist/cli.js'),
      bundle: true,
      platform: 'node',
      alias,
    });
    for (const path of ['package.json', 'media']) cpSync(path, at('tool', path), { recursive: true });
    writeFiles(home, [
      ['tool/dist/java.json', JSON.stringify(javaSources)],
      ['term/spring.json', fixture('greenfoot')],
    ]);
  });

  it('writes a handout’s starter, and never overwrites', () => {
    writeFiles(home, [['handout/.vscode/settings.json', 'mine']]);
    expect(starter('handout', '--lab', 'greenfoot')).toMatchObject({
      status: 0,
      stdout: expect.stringContaining('sourcePaths'),
    });
    expect(readFileSync(at('handout/.vscode/settings.json'), 'utf8')).toBe('mine');
    expect(starter('handout', '--lab', 'console')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('not an empty folder'),
    });
    expect(readFileSync(at('handout/TASKS.md'), 'utf8')).toContain('Write the 17 methods');
  });

  it('writes an edition’s starter, or nothing at all', () => {
    const edition = ['--assignment', 'term/spring.json'];
    expect(starter('out').stderr).toContain('Say which lab');
    expect(starter('out', '--assignment', 'term').stderr).toContain('There is no term');
    expect(starter('out', ...edition, '--lab', 'console').stderr).toContain('of the greenfoot lab, not of console');
    writeFileSync(at('term/kiwi.png'), Buffer.concat([readFileSync('media/icon.png')], 200_001));
    expect(starter('out', ...edition)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('kiwi.png is missing, or larger'),
    });
    expect(existsSync(at('out'))).toBe(false);

    cpSync('media/icon.png', at('term/kiwi.png'));
    expect(starter('out', ...edition).status).toBe(0);
    expect(readFileSync(at('out/mastermind.json'), 'utf8')).toBe(fixture('greenfoot'));
    expect(starter('again', '--assignment', 'out/mastermind.json').status).toBe(0);
    expect(readFileSync(at('again/images/kiwi.png'))).toEqual(readFileSync('media/icon.png'));
  });
});
