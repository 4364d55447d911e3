// Every npm script starts here, so that each works alone on a fresh clone.
import { existsSync, statSync } from 'node:fs';
import { runInLanes } from './tools/lanes.mjs';
import { inRoot, Missing, run, runTool } from './tools/shell.mjs';

const [task, ...args] = process.argv.slice(2);

function installDependencies() {
  const installed = inRoot('node_modules/.package-lock.json');
  if (existsSync(installed) && statSync(installed).mtimeMs >= statSync(inRoot('package-lock.json')).mtimeMs) return;
  run('npm', ['ci', '--include=dev'], { shell: process.platform === 'win32' });
}

const pack = async () => process.env.MASTERMIND_PACKAGED ?? (await import('./tools/vsix.mjs')).packageVsix();

async function withJdk() {
  const jdk = (await import('./tools/obtain.mjs')).obtainJdk();
  if (jdk) process.env.JAVA_HOME = jdk;
}

const tasks = {
  lint() {
    runTool('eslint', ['--max-warnings=0', '.']);
    runTool('typescript', ['-p', '.'], 'tsc');
    runTool('typescript', ['-p', 'webview'], 'tsc');
  },
  unit() {
    runTool('vitest', ['run', '--config', 'test/unit/vitest.config.mjs', ...args]);
  },
  async host() {
    await pack();
    await (await import('./host/runners.mjs')).runInCodeServer(args);
  },
  async editor() {
    await pack();
    runTool('@playwright/test', ['test', '--config', 'test/editor/playwright.config.mjs', ...args], 'playwright');
  },
  async test() {
    await pack();
    const { obtainBrowser, obtainCodeServer } = await import('./tools/obtain.mjs');
    obtainBrowser();
    obtainCodeServer();
    // Two lanes, because the editor's tests spend much of their time waiting.
    await runInLanes([['editor'], ['lint', 'unit', 'host']]);
  },
  async desktop() {
    await pack();
    await (await import('./host/runners.mjs')).runOnDesktop();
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
    await (await import('./tools/pictures.mjs')).makePictures();
  },
  async bench() {
    await pack();
    await (await import('./bench/bench.mjs')).bench(args);
  },
};

try {
  installDependencies();
  if (['test', 'unit', 'host', 'editor', 'desktop', 'bench'].includes(task)) await withJdk();
  await tasks[task]();
} catch (error) {
  console.error(error instanceof Missing || error.expected ? `\n${error.message}` : error);
  process.exitCode = 1;
}
