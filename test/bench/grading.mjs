import { execFileSync, spawn } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { zipOf } from '../labs/downloads.mjs';
import { javaFilesIn, solution, writeFiles } from '../labs/solutions.mjs';
import { temporaryFolder } from '../tools/codeServer.mjs';
import { inRoot } from '../tools/shell.mjs';
import { median, memoryOf, report, timeProcess } from './measure.mjs';
import { benchReport } from './report.mjs';

const seconds = (milliseconds) => `${(milliseconds / 1000).toFixed(1)} s`;

/** Each class of each copy has a field of its own, so that no two compile to the same bytes. */
function writeClass(folder, sources, count) {
  for (let student = 0; student < count; student++) {
    const own = [...sources].map(([name, text]) => [name, text.replace(/\}(?=[^}]*$)/, `int student${student}; }`)]);
    writeFiles(join(folder, `student ${student}`), own);
  }
  return folder;
}

/** The results go beside the download. */
async function run(folder, options) {
  const out = `${folder} results`;
  if (!options.includes('--update')) rmSync(out, { recursive: true, force: true });
  const start = performance.now();
  const child = spawn(process.execPath, [inRoot('dist/cli.js'), 'grade', folder, '--out', out, ...options]);
  let peak = 0;
  const sampling = setInterval(() => (peak = Math.max(peak, memoryOf(child.pid))), 250);
  await new Promise((done) => child.on('close', done));
  const time = performance.now() - start;
  clearInterval(sampling);
  return { time, peak, marks: readFileSync(join(out, 'results.json'), 'utf8') };
}

async function grade(folder, ...options) {
  const graded = await run(folder, options);
  if (graded.marks.includes('"needsReview": true')) throw new Error('A submission was not checked.');
  return graded;
}

export async function benchUploadsWithoutLab() {
  const [home, upload] = [temporaryFolder(), await zipOf([['essay.txt', 'No lab.']])];
  const peaks = [];
  for (const count of [300, 3000]) {
    const names = Array.from({ length: count }, (_, at) => `student_${1000 + at}_${9000 + at}_essay.zip`);
    writeFileSync(join(home, `${count}.zip`), await zipOf(names.map((name) => [name, upload])));
    peaks.push((await run(join(home, `${count}.zip`), [])).peak);
  }
  const [small, large] = peaks;
  const figure = `${small.toFixed(0)} MB, ${large.toFixed(0)} MB: ${(large / small).toFixed(1)} times`;
  report('peak memory for 300 and 3,000 without a lab', figure, 'under 3 times', large < 3 * small);
  rmSync(home, { recursive: true });
}

function timeJavacLoop(folder, api) {
  const [out, start] = [temporaryFolder(), performance.now()];
  for (const student of readdirSync(folder)) {
    const cwd = join(folder, student);
    execFileSync('javac', ['-encoding', 'UTF-8', '-cp', api, '-d', out, ...javaFilesIn(cwd).keys()], {
      cwd,
      stdio: 'pipe',
    });
  }
  rmSync(out, { recursive: true });
  return performance.now() - start;
}

/** `project` is a folder with a Greenfoot project to use in place of the tests' own solution. */
export async function benchGrading({ project }) {
  execFileSync(process.execPath, ['esbuild.mjs'], { cwd: inRoot() });
  const [home, sources] = [temporaryFolder(), project ? javaFilesIn(project) : solution('greenfoot')];
  const [api, stubs] = [join(home, 'api'), inRoot('src/java/greenfoot')];
  mkdirSync(api);
  execFileSync('javac', ['-d', api, ...readdirSync(stubs)], { cwd: stubs, stdio: 'pipe' });

  const twenty = writeClass(join(home, '20'), sources, 20);
  const alone = await grade(twenty, '--jobs', '1');
  const rounds = [];
  for (let round = 0; round < 3; round++) rounds.push({ loop: timeJavacLoop(twenty, api), ...(await grade(twenty)) });
  const [loop, ours] = [median(rounds.map((run) => run.loop)), median(rounds.map((run) => run.time))];
  report('javac on each of 20 in turn', seconds(loop));
  report('marking them', `${seconds(ours)}, ${(ours / loop).toFixed(2)} of that`, 'at most 0.4', ours <= 0.4 * loop);
  const isSame = rounds.every(({ marks }) => marks === alone.marks);
  report('  with --jobs 1', `${seconds(alone.time)}, ${isSame ? 'the same' : 'other'} marks`, 'the same', isSame);

  const one = writeClass(join(home, '1'), sources, 1);
  const pairs = Array.from({ length: 7 }, () => {
    const { time } = timeProcess(process.execPath, [inRoot('dist/cli.js'), 'check', join(one, 'student 0')]);
    return time / timeJavacLoop(one, api);
  });
  report(
    'one check from the command line',
    `${median(pairs).toFixed(2)} times one javac`,
    'at most 1.6',
    median(pairs) <= 1.6,
  );

  const [small, large] = [
    await grade(writeClass(join(home, '30'), sources, 30)),
    await grade(writeClass(join(home, '300'), sources, 300)),
  ];
  report('30, then 300', `${seconds(small.time)}, ${seconds(large.time)}`, 'linear', large.time <= 10.5 * small.time);
  const share = large.time / (15 * loop);
  report('  300 against javac at that pace', share.toFixed(2), 'at most 0.4', share <= 0.4);
  report(
    '  peak memory of all processes',
    `${small.peak.toFixed(0)} MB, ${large.peak.toFixed(0)} MB`,
    'flat',
    large.peak < 1.25 * small.peak,
  );

  writeFiles(join(home, '300', 'newcomer'), sources);
  const { time } = await grade(join(home, '300'), '--update');
  report(
    'an update with one new submission',
    `${seconds(time)}, ${((100 * time) / large.time).toFixed(1)}% of the first run`,
    'under 5%',
    time < large.time / 20,
  );
  await benchReport(home, '300 results/results.json');
  rmSync(home, { recursive: true });
}
