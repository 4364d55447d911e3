import { readFileSync, writeFileSync } from 'node:fs';
import { detailsPage } from './detailsPage.mjs';
import { inRoot, run } from './shell.mjs';

const { name, version } = JSON.parse(readFileSync(inRoot('package.json'), 'utf8'));

export const VSIX = inRoot(`${name}-${version}.vsix`);

let packaged;

export function packageVsix() {
  packaged ??= (async () => {
    run(process.execPath, ['esbuild.mjs']);
    writeFileSync(inRoot('dist/readme.md'), detailsPage());
    // Loaded late, since most who import this file only want the path.
    const { createVSIX } = await import('@vscode/vsce');
    await createVSIX({
      cwd: inRoot(),
      packagePath: VSIX,
      readmePath: 'dist/readme.md',
      dependencies: false,
      allowMissingRepository: true,
      rewriteRelativeLinks: false,
    });
    return VSIX;
  })();
  return packaged;
}
