import { spawn } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { copyFileSync, existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { startCodeServer } from './codeServer.mjs';
import { obtainDesktop } from './desktop.mjs';
import { obtainCodeServer } from './obtain.mjs';
import { inCache, inRoot, Missing, run, which } from './shell.mjs';

export function scratchFolder() {
  const folder = inCache('scratch');
  mkdirSync(folder, { recursive: true });
  const save = join(folder, 'save.txt');
  if (!existsSync(save)) copyFileSync(inRoot('test/fixtures/appendix-save.txt'), save);
  return folder;
}

/** Opens the extension in the user's own VS Code, else in code-server, else in a downloaded VS Code. */
export async function start(vsix) {
  const folder = scratchFolder();
  const args = [folder, `--extensionDevelopmentPath=${inRoot()}`];
  const code = which('code');
  // On Windows `code` is a batch file, which only a shell can run.
  if (code && process.platform === 'win32')
    return run(
      `"${code}"`,
      args.map((arg) => `"${arg}"`),
      { shell: true },
    );
  if (code) return run(code, args);

  let command;
  try {
    command = which('code-server') ? [which('code-server')] : obtainCodeServer();
  } catch (missing) {
    if (!(missing instanceof Missing)) throw missing;
    const downloaded = await obtainDesktop().catch((error) => {
      console.error(missing.message);
      throw error;
    });
    // On macOS, the path of a socket in this folder may have only 103 characters.
    const profile = process.platform === 'darwin' ? join(homedir(), '.mastermind-start') : inCache('desktop-profile');
    return run(downloaded, [...args, `--user-data-dir=${profile}`]);
  }
  await serve(command, vsix, folder);
}

async function serve(command, vsix, folder) {
  const password = randomBytes(9).toString('base64url');
  const server = await startCodeServer(command, { install: [vsix], password, profile: inCache('profile') });
  const address = `${server.url}/?folder=${encodeURIComponent(folder)}`;
  console.log(
    `\nOpen      ${address}\nPassword  ${password}\nThen press F1 and run "Mastermind: New Game". Ctrl+C stops the editor.`,
  );
  const opener =
    process.platform === 'darwin' ? 'open' : (process.env.DISPLAY ?? process.env.WAYLAND_DISPLAY) && which('xdg-open');
  if (opener) spawn(opener, [address], { stdio: 'ignore', detached: true }).unref();
  await new Promise((resolve) => ['SIGINT', 'SIGTERM', 'SIGHUP'].forEach((signal) => process.on(signal, resolve)));
  await server.stop();
}
