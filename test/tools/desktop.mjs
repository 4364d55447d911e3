import { downloadAndUnzipVSCode } from '@vscode/test-electron';
import { inCache, Missing } from './shell.mjs';

/** The same Code as the newest code-server holds. With a fixed version, a later run needs no network. */
export const DESKTOP_VERSION = '1.114.0';

/** The program of a desktop VS Code that is downloaded into the cache. */
export async function obtainDesktop() {
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
    throw new Missing('a display for desktop VS Code', 'xvfb-run -a npm test');
  try {
    return await downloadAndUnzipVSCode({ version: DESKTOP_VERSION, cachePath: inCache() });
  } catch (error) {
    throw new Missing(
      `desktop VS Code (${error.message ?? error})`,
      'npm run test:desktop   # once this machine is online',
    );
  }
}
