// The test command on a machine without conda or a JDK. Nothing here reaches the network.
import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { downloadDirToExecutablePath, systemDefaultPlatform } from '@vscode/test-electron/out/util';
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { DESKTOP_VERSION } from '../tools/desktop.mjs';

let cache, proxy;
beforeEach(async () => {
  cache = mkdtempSync(join(tmpdir(), 'a cache '));
  proxy = createServer((socket) => socket.resume().end('HTTP/1.1 503 Offline\r\n\r\n')).listen(0, '127.0.0.1');
  await once(proxy, 'listening');
});
afterEach(() => {
  proxy.close();
  rmSync(cache, { recursive: true, maxRetries: 5 });
});

function finishedDownload(platform, programIn) {
  const folder = join(cache, `vscode-${platform}-${DESKTOP_VERSION}`);
  const program = programIn(folder);
  mkdirSync(dirname(program), { recursive: true });
  writeFileSync(join(folder, 'is-complete'), '');
  return program;
}

const standInForDownload = () =>
  (process.platform === 'win32' ? copyFileSync : symlinkSync)(
    process.execPath,
    finishedDownload(systemDefaultPlatform, (folder) => downloadDirToExecutablePath(folder, systemDefaultPlatform)),
  );

function npmRun(task, more = {}) {
  const env = {
    PATH: cache,
    DISPLAY: 'unused',
    MASTERMIND_CACHE: cache,
    MASTERMIND_PACKAGED: 'not needed',
    npm_config_proxy: `http://127.0.0.1:${proxy.address().port}`,
    NODE_OPTIONS: `--require ${JSON.stringify(resolve('test/fixtures/standInEditor.cjs'))}`,
    STAND_IN_NOTE: join(cache, 'note.json'),
    STAND_IN_SAYS: '[suite] 3 passed, 0 failed',
    ...more,
  };
  return new Promise((done) =>
    execFile(process.execPath, ['test/run.mjs', task], { env }, (error, stdout, stderr) =>
      done({ status: error?.code ?? 0, stdout, stderr, notRun: stderr.match(/(?<=NOT RUN: ).*/g) }),
    ),
  );
}

const launch = () => JSON.parse(readFileSync(join(cache, 'note.json'), 'utf8'));

it('runs the host suite in desktop VS Code, and names what that leaves out', async () => {
  standInForDownload();
  const { status, stdout, notRun } = await npmRun('host');
  expect(stdout).toMatch(/desktop VS Code[^]*3 passed, 0 failed/);
  expect(status).toBe(0);
  expect(notRun).toEqual(['the host suite’s tests that run Java', 'the host suite in the browser host']);
  expect(launch()).toEqual({
    args: expect.arrayContaining([expect.stringMatching(/a lesson$/), expect.stringMatching(/TestsPath=.*suite.cjs$/)]),
    missing: [],
  });
});

it('fails a desktop run that ends well without having run the suite', async () => {
  standInForDownload();
  const { status, stderr } = await npmRun('desktop', { STAND_IN_SAYS: '' });
  expect([status, stderr]).toEqual([1, expect.stringContaining('The suite failed, ending with 0.')]);
});

it('fails with CI set if a download fails or a suite lacks its program, and names it', async () => {
  const runs = await Promise.all(['host', 'editor', 'labs'].map((task) => npmRun(task, { CI: 'true' })));
  expect(runs.map(({ status, notRun }) => [status, notRun.at(-1)])).toEqual([
    [1, 'the host suite'],
    [1, 'the editor tests'],
    [1, 'the lab checker’s tests'],
  ]);
  expect(runs[0].stderr).toContain('Could not obtain desktop VS Code');
});

it('starts the downloaded VS Code for npm start', async () => {
  standInForDownload();
  expect((await npmRun('start')).status).toBe(0);
  expect(launch()).toEqual({ args: expect.arrayContaining([join(cache, 'scratch')]), missing: [] });
});

it('finds the program in a current macOS download, which has no Electron', async () => {
  const program = finishedDownload('darwin-arm64', (folder) =>
    join(folder, 'Visual Studio Code.app/Contents/MacOS/Code'),
  );
  writeFileSync(program, '');
  const reporter = { report() {}, error() {} };
  const options = { version: DESKTOP_VERSION, platform: 'darwin-arm64', cachePath: cache, reporter };
  expect(await downloadAndUnzipVSCode(options)).toBe(program);
});
