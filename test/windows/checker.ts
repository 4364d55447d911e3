import assert from 'node:assert/strict';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { findLabs, openPath, readProject } from '../../src/checker';
import { findJdk } from '../../src/checker/java/jdk';
import { CONFINEMENT } from '../labs/confinement';
import { openChecker, projectOf } from '../labs/projects';
import { javaFilesIn, solution, writeFiles } from '../labs/solutions.mjs';
import { stalledCheck } from '../labs/stalledCheck';

function scratch(context) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'mastermind-'));
  context.after(() => fs.rmSync(folder, { recursive: true, maxRetries: 10 }));
  return folder;
}

const unpassed = ({ results }) =>
  results.filter(({ status }) => status !== 'passed').map(({ name, cause }) => `${name} ${cause}`);

test('both labs are checked from folders with spaces, accents and Chinese in their names', async (context) => {
  const folder = join(scratch(context), '陈 大文');
  const accented = [...javaFilesIn('test/fixtures/labs/cases/accented-class')].map(([name, text]) => [
    name.replace('Ecran', 'Écran'),
    text,
  ]);
  writeFiles(join(folder, 'console'), accented);
  writeFiles(
    join(folder, 'greenfoot'),
    solution(
      'greenfoot',
      ['MastermindWorld.loadGame', 'in.close();', ''],
      ['MastermindWorld.saveGame', '"save.txt"', '"Save.txt"'],
      ['MastermindWorld.clearAllBalloons', 'row++', 'row += 0'],
    ),
  );
  const checker = await openChecker({ cache: join(folder, '../cache') });
  const { files } = await openPath(folder);
  const labs = await findLabs(files);
  const reports = await Promise.all(labs.map(async (found) => checker.check(await readProject(found, files, labs))));
  await checker.close();
  assert.deepEqual(reports.map(unpassed), [['MastermindWorld.clearAllBalloons endless-loop'], []]);
});

test('a cache and a temporary folder whose name is outside the code page serve a first and a second check', async (context) => {
  const home = join(scratch(context), '王');
  fs.mkdirSync(home);
  const before = { TEMP: process.env.TEMP, TMP: process.env.TMP };
  Object.assign(process.env, { TEMP: home, TMP: home });
  context.after(() => Object.assign(process.env, before));
  const throughNio = [
    'MastermindWorld.saveGame',
    '"save.txt"',
    'java.nio.file.Files.newBufferedWriter(java.nio.file.Paths.get("save.txt"))',
  ];
  for (const turn of ['first', 'second']) {
    const checker = await openChecker({ cache: join(home, 'cache') });
    const report = await checker
      .check(await projectOf(solution('greenfoot', throughNio)))
      .finally(() => checker.close());
    assert.deepEqual(unpassed(report), [], turn);
  }
});

test('a cancelled check ends, and takes its processes with it', async () => {
  const stop = new AbortController();
  const { checker, running, pids, folder } = await stalledCheck(stop.signal);
  assert.equal(pids.length, 2);
  stop.abort();
  await assert.rejects(running, /abort/i);
  await checker.close();
  for (const pid of pids) assert.throws(() => process.kill(pid, 0), /ESRCH/);
  assert.equal(fs.existsSync(folder), false);
});

test('a student’s code is confined', async (context) => {
  const checker = await openChecker();
  for (const [name, check] of Object.entries(CONFINEMENT)) await context.test(name, () => check(checker));
  await checker.close();
});

test('Greenfoot’s JDK is found in Program Files', async (context) => {
  const programs = scratch(context);
  fs.mkdirSync(join(programs, 'Greenfoot/jdk/bin'), { recursive: true });
  fs.writeFileSync(join(programs, 'Greenfoot/jdk/bin/java.exe'), '');
  fs.copyFileSync(join(process.env.JAVA_HOME, 'release'), join(programs, 'Greenfoot/jdk/release'));
  assert.match(
    (await findJdk({ env: { ProgramFiles: programs }, root: programs })).java,
    /Greenfoot\\jdk\\bin\\java.exe$/,
  );
});
