// Finds the programs that the tests need, and installs those that are missing.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { chromium } from '@playwright/test';
import { inCache, inRoot, Missing, succeeds, which } from './shell.mjs';

/** The code-server releases that hold the newest and the oldest supported Code. */
const CODE_SERVERS = { 1.114: '4.114.0', 1.99: '4.99.4' };

function condaInstall(prefix, spec, ...more) {
  const args = ['create', '-y', '-q', '-p', prefix, '--override-channels', '-c', 'conda-forge', spec, ...more];
  const conda = which('micromamba', 'mamba', 'conda');
  if (conda) console.log(`Installing ${spec} into ${prefix}`);
  if (!conda || !succeeds(conda, args)) {
    throw new Missing(`${spec} (it needs micromamba, mamba or conda)`, `micromamba ${args.join(' ')}`);
  }
}

const aptInstall = (...names) =>
  process.getuid?.() === 0 &&
  which('apt-get') &&
  succeeds('apt-get', ['update', '-qq']) &&
  succeeds('apt-get', ['install', '-y', '-qq', '--no-install-recommends', ...names], {
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });

/** The command line that starts code-server. Its own launcher script breaks on paths with spaces. */
export function obtainCodeServer(code = '1.114') {
  const prefix = inCache(`code-${code}`);
  const entry = join(prefix, 'share/code-server/out/node/entry.js');
  if (process.platform === 'win32') throw new Missing('code-server, which has no Windows build', 'wsl npm test');
  if (!existsSync(entry)) condaInstall(prefix, `code-server=${CODE_SERVERS[code]}`);
  return [join(prefix, 'bin/node'), entry];
}

export function obtainBrowser() {
  const find = () =>
    process.env.CHROMIUM ??
    // The headless shell takes a tenth less work than the whole browser.
    which('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome') ??
    [chromium.executablePath()].find(existsSync);
  if (!find() && !['chromium-headless-shell', 'chromium'].some((name) => aptInstall(name, 'fonts-liberation'))) {
    succeeds(process.execPath, [inRoot('node_modules/playwright-core/cli.js'), 'install', 'chromium']);
  }
  if (!find())
    throw new Missing(
      'Chromium',
      which('apt-get') ? 'sudo apt-get install chromium' : 'npx playwright install chromium',
    );
  return find();
}

/** What the tests in a browser need. Without code-server, no browser is installed. */
export const obtainWorkbench = () => [obtainCodeServer(), obtainBrowser()];

export const launchBrowser = (jsFlags = '') =>
  chromium.launch({
    executablePath: obtainBrowser(),
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--disable-gpu',
      // A small heap is collected again and again while the workbench starts.
      `--js-flags=--min-semi-space-size=64 --max-semi-space-size=64 --initial-old-space-size=1024 ${jsFlags}`,
    ],
  });

/** A JDK's folder, or undefined if the extension will find one by itself. */
export function obtainJdk() {
  const compilers = ['javac', process.env.JAVA_HOME && join(process.env.JAVA_HOME, 'bin/javac')].filter(Boolean);
  if (compilers.some((javac) => succeeds(javac, ['-version'], { stdio: 'ignore' }))) return undefined;
  const prefix = inCache('jdk');
  const home = process.platform === 'win32' ? join(prefix, 'Library/lib/jvm') : prefix;
  if (!existsSync(join(home, 'bin'))) condaInstall(prefix, 'openjdk=17');
  return home;
}

/** The folder with Windows builds of Node and a JDK, for Wine to run. */
export function obtainWindowsPrograms() {
  if (!which('wine') && !aptInstall('wine', 'wine64')) throw new Missing('Wine', 'sudo apt-get install wine wine64');
  const prefix = inCache('windows');
  if (!existsSync(join(prefix, 'node.exe'))) condaInstall(prefix, 'nodejs=20', 'openjdk=17', '--platform', 'win-64');
  return prefix;
}
