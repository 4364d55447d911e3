// Runs the suite on Windows builds of Node and Java: the machine's own on Windows, and under Wine elsewhere.
import { build } from 'esbuild';
import { spawnSync } from 'node:child_process';
import { closeSync, existsSync, openSync, readFileSync } from 'node:fs';
import { obtainWindowsPrograms } from '../tools/obtain.mjs';
import { inCache, inRoot, Missing, run } from '../tools/shell.mjs';

function underWine(suite) {
  const programs = obtainWindowsPrograms();
  const env = {
    ...process.env,
    WINEPREFIX: inCache('wine'),
    WINEDEBUG: '-all',
    WINEDLLOVERRIDES: 'mscoree,mshtml=',
    LC_ALL: 'C.UTF-8',
    JAVA_HOME: `Z:${programs}/Library/lib/jvm`.replaceAll('/', '\\'),
    NODE_EXTRA_CA_CERTS: undefined,
  };
  if (!existsSync(env.WINEPREFIX)) {
    run('wineboot', ['-i'], { env, stdio: 'ignore' });
    run('wine', ['winecfg', '-v', 'win10'], { env, stdio: 'ignore' });
  }
  // Node under Wine cannot write to a pipe.
  const log = openSync(inCache('windows.log'), 'w');
  const args = [`${programs}/node.exe`, '--test-reporter=spec', suite];
  const { status } = spawnSync('wine', args, { cwd: inRoot(), env, stdio: ['ignore', log, log] });
  closeSync(log);
  console.log(readFileSync(inCache('windows.log'), 'utf8'));
  if (status !== 0) throw Object.assign(new Error('The Windows suite failed.'), { expected: true });
}

export async function runOnWindows() {
  const suite = inCache('windows-suite.cjs');
  await build({
    entryPoints: [inRoot('test/windows/suite.ts')],
    outfile: suite,
    bundle: true,
    platform: 'node',
    mainFields: ['module', 'main'],
  });
  if (process.platform !== 'win32') return underWine(suite);
  if (!process.env.JAVA_HOME) throw new Missing('a JDK', 'set JAVA_HOME=the JDK’s folder');
  run(process.execPath, ['--test-reporter=spec', suite]);
}
