import { createVSIX } from '@vscode/vsce';
import { readFileSync } from 'node:fs';
import { inRoot, run } from './shell.mjs';

const { name, version } = JSON.parse(readFileSync(inRoot('package.json'), 'utf8'));

export const VSIX = inRoot(`${name}-${version}.vsix`);

let packaged;

export function packageVsix() {
  packaged ??= (async () => {
    run(process.execPath, ['esbuild.mjs']);
    await createVSIX({
      cwd: inRoot(),
      packagePath: VSIX,
      dependencies: false,
      allowMissingRepository: true,
      rewriteRelativeLinks: false,
    });
    return VSIX;
  })();
  return packaged;
}
