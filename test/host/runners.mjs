// Runs the one extension-host suite against the packaged extension, in code-server or in desktop VS Code.
import { runTests } from '@vscode/test-electron';
import { build } from 'esbuild';
import { cpSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Workbench } from '../editor/workbench.mjs';
import { temporaryFolder } from '../tools/codeServer.mjs';
import { inCache, inRoot } from '../tools/shell.mjs';

const ALL_TARGETS = ['1.114-node', '1.114-browser', '1.99-node', '1.99-browser'];
/** Both versions and both hosts, in half the time. */
const USUAL_TARGETS = ['1.114-node', '1.99-browser'];
const TIME_LIMIT = 240_000;

const bundleSuite = (outfile) =>
  build({ entryPoints: [inRoot('test/host/suite.ts')], outfile, bundle: true, format: 'cjs', external: ['vscode'] });

export async function runInCodeServer(only) {
  for (const target of only.includes('all') ? ALL_TARGETS : only.length > 0 ? only : USUAL_TARGETS) {
    const [code, host] = target.split('-');
    console.log(`\nExtension-host suite: Code ${code}, ${host} host`);
    const workbench = await Workbench.start({ code });
    try {
      await runSuite(workbench, host);
    } finally {
      await workbench.stop();
    }
  }
}

async function runSuite({ server, page, folder }, host) {
  const extension = join(server.home, 'under-test');
  cpSync(server.installedFolder(), extension, { recursive: true });
  await bundleSuite(join(extension, 'suite.js'));
  if (host === 'browser') {
    // Without `main`, the editor has to run it in the web worker, as vscode.dev does.
    const manifest = JSON.parse(readFileSync(join(extension, 'package.json'), 'utf8'));
    delete manifest.main;
    writeFileSync(join(extension, 'package.json'), JSON.stringify(manifest));
  }

  let finish;
  let passed = false;
  const finished = new Promise((resolve) => (finish = resolve));
  const timer = setTimeout(finish, TIME_LIMIT, 'a time-out');
  const print = (text) => {
    const line = /\[suite\] (.*)/s.exec(text)?.[1];
    if (line) console.log(`  ${line}`);
    passed ||= /^[1-9]\d* passed, 0 failed$/.test(line);
  };
  await page.exposeFunction('codeAutomationExit', finish);
  await page.exposeFunction('codeAutomationLog', (_, args) => print(args.join(' ')));
  const remote = `vscode-remote://${new URL(server.url).host}${extension}`;
  const payload = JSON.stringify([
    ['extensionDevelopmentPath', remote],
    ['extensionTestsPath', `${remote}/suite.js`],
  ]);
  await page.goto(`${server.url}/?${new URLSearchParams({ folder, payload })}`);
  const exit = await finished;
  clearTimeout(timer);
  if (exit !== 0 || !passed)
    throw Object.assign(new Error(`The suite failed, ending with ${exit}.`), { expected: true });
}

export async function runOnDesktop() {
  const home = temporaryFolder();
  const suite = inCache('suite.cjs');
  mkdirSync(join(home, 'lesson'));
  await bundleSuite(suite);
  try {
    await runTests({
      cachePath: inCache(),
      extensionDevelopmentPath: inRoot(),
      extensionTestsPath: suite,
      launchArgs: [join(home, 'lesson'), '--disable-extensions', `--user-data-dir=${join(home, 'data')}`],
    });
  } finally {
    rmSync(home, { recursive: true, force: true });
  }
}
