// Every npm script starts here, so that each works alone on a fresh clone.
import { existsSync, statSync } from 'node:fs';
import { gaps, notOnWindows, reportGaps, unlessMissing } from './tools/gaps.mjs';
import { runInTurn } from './tools/lanes.mjs';
import { inRoot, Missing, run, runTool } from './tools/shell.mjs';

const [task, ...args] = process.argv.slice(2);

function installDependencies() {
  const installed = inRoot('node_modules/.package-lock.json');
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(inRoot('package-lock.json')).mtimeMs) return;
  run('npm', ['ci', '--include=dev'], { shell: process.platform === 'win32' });
}

/** Once for all the tasks that this one starts. */
const pack = async () => (process.env.MASTERMIND_PACKAGED ??= await (await import('./tools/vsix.mjs')).packageVsix());

async function useJdk() {
  const jdk = (await import('./tools/obtain.mjs')).obtainJdk();
  if (jdk) process.env.JAVA_HOME = jdk;
  return true;
}

const vitest = (folder) => runTool('vitest', ['run', '--config', 'test/vitest.config.mjs', '--dir', folder, ...args]);

async function runHostSuite(runner) {
  await pack();
  const hasJava = await unlessMissing('the host suite’s tests that run Java', useJdk);
  await unlessMissing('the host suite', async () => (await import('./host/runners.mjs'))[runner]({ hasJava }, args));
}

const NOT_FORMATTED = ['--ignore-path', '.gitignore', '--ignore-path', 'test/.prettierignore'];

const tasks = {
  async lint() {
    runTool('prettier', ['--check', '.', '--log-level', 'warn', ...NOT_FORMATTED]);
    (await import('./tools/docLinks.mjs')).checkLinks();
    runTool('eslint', ['--max-warnings=0', '.']);
    runTool('dependency-cruiser', ['--config', 'test/cycles.config.mjs', 'src', 'webview'], 'depcruise');
    runTool('typescript-7', ['-p', '.'], 'tsc');
    runTool('typescript-7', ['-p', 'webview'], 'tsc');
    await unlessMissing('the Java compiler’s warnings', async () => {
      await useJdk();
      (await import('./tools/javaLint.mjs')).lintJava();
    });
  },
  unit() {
    notOnWindows('the tests with symbolic links');
    // The simulated window runs what is in dist.
    if (!process.env.MASTERMIND_PACKAGED) run(process.execPath, ['esbuild.mjs']);
    vitest('test/unit');
  },
  labs: () =>
    unlessMissing('the lab checker’s tests', async () => {
      await useJdk();
      notOnWindows('the autograder’s bash scripts');
      vitest('test/labs');
    }),
  async mutants() {
    await useJdk();
    vitest('test/mutants');
  },
  host: () => runHostSuite('runInAnyEditor'),
  desktop: () => runHostSuite('runOnDesktop'),
  editor: () =>
    unlessMissing('the editor tests', async () => {
      (await import('./tools/obtain.mjs')).obtainWorkbench();
      await useJdk();
      await pack();
      runTool('@playwright/test', ['test', '--config', 'test/editor/playwright.config.mjs', ...args], 'playwright');
    }),
  async test() {
    // Nobody looks at this run's pictures, except those of a failure.
    process.env.MASTERMIND_NO_SCREENSHOTS = 'true';
    // Installed here, so that two lanes never install it at once. Each task says what it lacks.
    await useJdk().catch(() => undefined);
    const linting = runInTurn('lint');
    // Packing lists every file in the repository's folder, so it goes before the editor is installed there.
    await pack();
    const lanes = [linting.then(async (lint) => [...lint, ...(await runInTurn('host'))]), runInTurn('unit', 'labs')];
    // The editor tests fill two cores by themselves.
    const results = [...(await Promise.all(lanes)).flat(), ...(await runInTurn('editor'))];
    console.log(['==== Summary ====', ...results.map(({ line }) => line)].join('\n'));
    if (results.some(({ failed }) => failed)) process.exitCode = 1;
  },
  async windows() {
    await (await import('./windows/runner.mjs')).runOnWindows();
  },
  async package() {
    console.log(await pack());
  },
  async start() {
    await (await import('./tools/start.mjs')).start(await pack());
  },
  async debug() {
    run(process.execPath, ['esbuild.mjs', '--debug']);
    (await import('./tools/start.mjs')).scratchFolder();
  },
  async screenshots() {
    await pack();
    if (args.length === 0) await (await import('./tools/pictures.mjs')).renderArt();
    await (await import('./tools/photographs.mjs')).photographAll(args.length > 0 ? args : undefined);
  },
  async bench() {
    await useJdk();
    await pack();
    await (await import('./bench/bench.mjs')).bench(args);
  },
};

try {
  installDependencies();
  await tasks[task]();
} catch (error) {
  console.error(error instanceof Missing || error.expected ? `\n${error.message}` : error);
  process.exitCode = 1;
}

// A task in a lane leaves its gaps to the closing lines of the whole run.
if (process.send) process.send(gaps, () => process.disconnect());
else reportGaps();
