import { rmSync } from 'node:fs';
import { build, context } from 'esbuild';

const watching = process.argv.includes('--watch');
const debugging = watching || process.argv.includes('--debug');

/** @type {import('esbuild').BuildOptions} */
const common = {
  absWorkingDir: import.meta.dirname,
  outdir: 'dist',
  bundle: true,
  minify: !debugging,
  sourcemap: debugging,
  target: 'es2022',
  legalComments: 'none',
  logLevel: 'warning',
};

/** @type {import('esbuild').BuildOptions[]} */
const bundles = [
  {
    entryPoints: { extension: 'src/extension.ts', solver: 'src/host/coach/nodeWorker.ts' },
    platform: 'node',
    external: ['vscode'],
  },
  { entryPoints: { webview: 'webview/main.ts', page: 'webview/page.css' }, loader: { '.svg': 'dataurl' } },
];

rmSync(new URL('dist', import.meta.url), { recursive: true, force: true });
await Promise.all(
  bundles.map(async (bundle) => {
    const options = { ...common, ...bundle };
    await (watching ? (await context(options)).watch() : build(options));
  }),
);
