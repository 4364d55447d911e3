// Runs the one extension-host suite against the packaged extension, in code-server or in desktop VS Code.
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { PassThrough } from 'node:stream';
import { UNOPTIMISED, Workbench } from '../editor/workbench.mjs';
import { temporaryFolder } from '../tools/codeServer.mjs';
import { obtainDesktop } from '../tools/desktop.mjs';
import { unlessMissing } from '../tools/gaps.mjs';
import { obtainWorkbench } from '../tools/obtain.mjs';
import { inRoot, PATIENCE } from '../tools/shell.mjs';

const ALL_TARGETS = ['1.114-node', '1.114-browser', '1.99-node', '1.99-browser'];
/** Both versions and both hosts, in half the time. */
const USUAL_TARGETS = ['1.114-node', '1.99-browser'];

const bundleSuite = (outfile, { hasJava, runsEveryTest }) =>
  build({
    entryPoints: [inRoot('test/host/suite.ts')],
    outfile,
    bundle: true,
    format: 'cjs',
    external: ['vscode'],
    define: { HAS_JAVA: String(Boolean(hasJava)), RUNS_EVERY_TEST: String(runsEveryTest) },
  });

/** Prints the suite's own lines. An editor can end with 0 without having run it, so its last line decides too. */
function listenToSuite(onSilence) {
  let passed = false;
  // Only silence ends the wait, so that a busy machine is merely slow.
  const silence = setTimeout(onSilence, 4 * PATIENCE).unref();
  return {
    hear(text) {
      const line = /\[suite\] (.*)/s.exec(text)?.[1];
      if (!line) return false;
      console.log(`  ${line}`);
      silence.refresh();
      passed ||= /^[1-9]\d* passed, 0 failed/.test(line);
      return true;
    },
    end(exit) {
      clearTimeout(silence);
      if (exit !== 0 || !passed)
        throw Object.assign(new Error(`The suite failed, ending with ${exit}.`), { expected: true });
    },
  };
}

export async function runInAnyEditor(options, only) {
  if (!(await unlessMissing('the host suite in the browser host', obtainWorkbench))) return runOnDesktop(options);
  for (const target of only.includes('all') ? ALL_TARGETS : only.length > 0 ? only : USUAL_TARGETS) {
    const [code, host] = target.split('-');
    console.log(`\nExtension-host suite: Code ${code}, ${host} host`);
    // The browser host runs the solver in the browser, and that needs the optimiser.
    const jsFlags = host === 'node' ? UNOPTIMISED : '';
    const workbench = await Workbench.start({ code, jsFlags, context: { viewport: { width: 480, height: 320 } } });
    try {
      await runInCodeServer(workbench, host, { ...options, runsEveryTest: only.length > 0 });
    } finally {
      await workbench.stop();
    }
  }
}

async function runInCodeServer({ server, page, folder }, host, options) {
  const extension = join(server.home, 'under-test');
  cpSync(server.installedFolder(), extension, { recursive: true });
  await bundleSuite(join(extension, 'suite.js'), options);
  if (host === 'browser') {
    // Without `main`, the editor has to run it in the web worker, as vscode.dev does.
    const manifest = JSON.parse(readFileSync(join(extension, 'package.json'), 'utf8'));
    delete manifest.main;
    writeFileSync(join(extension, 'package.json'), JSON.stringify(manifest));
  }

  let finish;
  const finished = new Promise((resolve) => (finish = resolve));
  const suite = listenToSuite(() => finish('a time-out'));
  await page.exposeFunction('codeAutomationExit', finish);
  await page.exposeFunction('codeAutomationLog', (_, args) => void suite.hear(args.join(' ')));
  const remote = `vscode-remote://${new URL(server.url).host}${extension}`;
  const payload = JSON.stringify([
    ['extensionDevelopmentPath', remote],
    ['extensionTestsPath', `${remote}/suite.js`],
  ]);
  await page.goto(`${server.url}/?${new URLSearchParams({ folder, payload })}`, { waitUntil: 'commit' });
  // Nobody looks, and laying out the window is a quarter of the work.
  await page.addStyleTag({ content: 'body { display: none }' });
  suite.end(await finished);
}

export async function runOnDesktop(options) {
  const vscodeExecutablePath = await obtainDesktop();
  console.log('\nExtension-host suite: desktop VS Code');
  const home = temporaryFolder();
  const [folder, extensionTestsPath] = [join(home, 'a lesson'), join(home, 'suite.cjs')];
  // test-electron gives no handle on its editor, but ends it at the second Ctrl+C.
  const suite = listenToSuite(() => process.emit('SIGINT') && process.emit('SIGINT'));
  const stdout = new PassThrough();
  createInterface(stdout).on('line', (line) => suite.hear(line) || console.log(line));
  try {
    mkdirSync(folder);
    await bundleSuite(extensionTestsPath, { ...options, runsEveryTest: true });
    const launchArgs = [
      folder,
      `--user-data-dir=${join(home, 'data')}`,
      `--extensions-dir=${join(home, 'extensions')}`,
    ];
    const ending = runTests({
      vscodeExecutablePath,
      extensionDevelopmentPath: inRoot(),
      extensionTestsPath,
      launchArgs,
      stdout,
    });
    suite.end(await ending.catch((error) => error.code ?? error.signal));
  } finally {
    rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}
