import { build } from 'esbuild';
import { inCache, inRoot } from './shell.mjs';

/** Turns one of the tests' TypeScript files into a module that plain Node can load, and gives its path. */
export async function bundle(path) {
  const outfile = inCache('bundles', String(process.pid), `${path}.mjs`);
  await build({
    entryPoints: [inRoot('test', `${path}.ts`)],
    outfile,
    bundle: true,
    minify: true,
    platform: 'node',
    format: 'esm',
    alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
    banner: { js: "import { createRequire } from 'node:module'; const require = createRequire(import.meta.url);" },
  });
  return outfile;
}
