import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { inRoot, run } from './shell.mjs';

const QUIET_SETTINGS = {
  'workbench.startupEditor': 'none',
  'workbench.tips.enabled': false,
  'workbench.welcomePage.walkthroughs.openOnInstall': false,
  'workbench.secondarySideBar.defaultVisibility': 'hidden',
  'chat.disableAIFeatures': true,
  'git.enabled': false,
  'remote.autoForwardPorts': false,
  'files.autoSave': 'off',
  'terminal.integrated.gpuAcceleration': 'off',
  'terminal.integrated.enableMultiLinePasteWarning': 'never',
  'telemetry.telemetryLevel': 'off',
};

export const temporaryFolder = () => realpathSync(mkdtempSync(join(tmpdir(), 'mastermind-')));

/**
 * Starts a clean code-server on loopback, with the given VSIX files installed. Without a password anyone on
 * this machine gets a shell from it, so only throw-away test runs leave it out. A `profile` is a folder that is kept.
 */
export async function startCodeServer(
  command,
  { install = [], scripts = false, settings = {}, password, trust = false, flags = [], profile },
) {
  const home = profile ?? temporaryFolder();
  // The browser keeps the workspace's state by the server's address, so a profile keeps its port.
  const portFile = join(home, 'port');
  const port = existsSync(portFile) ? readFileSync(portFile, 'utf8') : 0;
  const [program, ...programArgs] = command;
  const extensions = join(home, 'extensions');
  const userData = join(home, 'data');
  const scriptsSocket = join(home, 'scripts.sock');
  const isolated = [...programArgs, '--user-data-dir', userData, '--extensions-dir', extensions];
  const env = {
    ...process.env,
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
    EXTENSIONS_GALLERY: '{}',
    PASSWORD: password,
    MASTERMIND_SCRIPTS: scriptsSocket,
  };
  // Each of these would redirect the new server: to an outer editor, another port or another password.
  for (const name of ['VSCODE_IPC_HOOK_CLI', 'PORT', 'CODE_SERVER_HOST', 'HASHED_PASSWORD']) delete env[name];
  mkdirSync(join(userData, 'User'), { recursive: true });
  const settingsFile = join(userData, 'User/settings.json');
  if (!existsSync(settingsFile)) writeFileSync(settingsFile, JSON.stringify({ ...QUIET_SETTINGS, ...settings }));
  if (scripts) cpSync(inRoot('test/fixtures/scripts'), join(extensions, 'local.scripts-1.0.0'), { recursive: true });
  if (install.length > 0) {
    run(program, [...isolated, ...install.flatMap((vsix) => ['--install-extension', vsix]), '--force'], {
      env,
      stdio: 'ignore',
    });
  }

  const serving = ['--bind-addr', `127.0.0.1:${port}`, '--auth', password ? 'password' : 'none', ...flags];
  const offline = ['--disable-telemetry', '--disable-update-check', '--disable-proxy', '--ignore-last-opened'];
  const args = [...isolated, ...serving, ...offline, ...(trust ? [] : ['--disable-workspace-trust'])];
  const server = spawn(program, args, { env, detached: true, stdio: ['ignore', 'pipe', 'pipe'] });
  const kill = () => {
    try {
      process.kill(-server.pid, 'SIGKILL');
    } catch {
      // It has ended already.
    }
  };
  process.once('exit', kill);
  const exited = once(server, 'exit');
  const url = await new Promise((resolve, reject) => {
    let log = '';
    const read = (chunk) => {
      log += chunk;
      const found = /listening on (http:\/\/127\.0\.0\.1:\d+)/.exec(log);
      if (found) resolve(found[1]);
    };
    server.stdout.on('data', read);
    server.stderr.on('data', read);
    exited.then(() => reject(new Error(`code-server ended early:\n${log}`)), reject);
  });

  writeFileSync(portFile, new URL(url).port);

  return {
    url,
    home,
    userData,
    scriptsSocket,
    installedFolder: () =>
      join(
        extensions,
        readdirSync(extensions).find((name) => name.startsWith('local.mastermind-')),
      ),
    async stop() {
      kill();
      await exited;
      if (!profile) rmSync(home, { recursive: true, force: true, maxRetries: 5 });
    },
  };
}
