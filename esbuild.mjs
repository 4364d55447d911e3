import { createHash } from 'node:crypto';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { build, context } from 'esbuild';

const watching = process.argv.includes('--watch');
const debugging = watching || process.argv.includes('--debug');

/** @type {import('esbuild').BuildOptions} */
const common = {
  outdir: 'dist',
  bundle: true,
  minify: !debugging,
  sourcemap: debugging,
  target: 'es2022',
  legalComments: 'none',
  logLevel: 'warning',
  metafile: true,
  // jsonc-parser's main file is one that no bundler can follow.
  alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' },
};

/** @type {import('esbuild').BuildOptions[]} */
const bundles = [
  {
    entryPoints: {
      extension: 'src/extension.ts',
      startInNode: 'src/startInNode.ts',
      solver: 'src/host/coach/nodeWorker.ts',
    },
    platform: 'node',
    external: ['vscode', './startInNode.js'],
    // As a require, which is how the extension host knows whose code is asking for its API.
    supported: { 'dynamic-import': false },
  },
  { entryPoints: { cli: 'src/cli/main.ts' }, platform: 'node' },
  { entryPoints: { 'extension.browser': 'src/extension.browser.ts' }, format: 'cjs', external: ['vscode'] },
  { entryPoints: { 'solver.browser': 'src/host/coach/browserWorker.ts' } },
  {
    entryPoints: [
      { in: 'webview/report/reportScript.ts', out: 'report' },
      { in: 'webview/report/report.css', out: 'report' },
    ],
    loader: { '.svg': 'dataurl' },
  },
  { entryPoints: { webview: 'webview/main.ts', page: 'webview/page.css' }, loader: { '.svg': 'dataurl' } },
];

/** @param {string} path */
const read = (path) => readFileSync(path, 'utf8');

/** A picture in the walkthrough may load no other file, so the art that it uses is copied into it. */
function writePictures() {
  for (const file of readdirSync('media/pictures')) {
    const picture = read(`media/pictures/${file}`);
    const names = new Set(Array.from(picture.matchAll(/href="#(\w+)"/g), ([, name]) => name));
    const symbols = [...names].map((name) =>
      read(`media/art/${name}.svg`).replace('<svg', `<symbol id="${name}"`).replace('</svg>', '</symbol>'),
    );
    writeFileSync(`dist/${file}`, picture.replace('</svg>', `${symbols.join('')}</svg>`));
  }
}

/** The editor's schema for mastermind.json in each language, from the definition that validates the file. */
async function writeSchemas() {
  const contents =
    "export { editorSchema } from './src/assignment/jsonSchema'; export { useBundle } from './src/l10n';";
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: '.' },
    bundle: true,
    format: 'esm',
    write: false,
  });
  const { editorSchema, useBundle } = await import(
    `data:text/javascript,${encodeURIComponent(outputFiles[0]?.text ?? '')}`
  );
  writeFileSync('dist/mastermind.schema.json', JSON.stringify(editorSchema()));
  useBundle(JSON.parse(read('media/l10n/bundle.l10n.zh-cn.json')));
  writeFileSync('dist/mastermind.schema.zh-cn.json', JSON.stringify(editorSchema()));
}

/** The user's own JDK compiles these. */
function writeJavaSources() {
  const files = readdirSync('src/java', { recursive: true, encoding: 'utf8' }).filter((file) => file.endsWith('.java'));
  const sources = files.sort().map((file) => [file.replaceAll('\\', '/'), read(`src/java/${file}`)]);
  writeFileSync('dist/java.json', JSON.stringify(Object.fromEntries(sources)));
}

/** A marked class is checked again when any code that decides a mark has changed, a library's included. */
async function writeCheckerVersion() {
  const entries = ['checker/checker', 'marking/download', 'marking/markStudent'];
  const { outputFiles } = await build({
    ...common,
    stdin: { contents: entries.map((entry) => `export * from './src/${entry}';`).join(''), resolveDir: '.' },
    platform: 'node',
    minify: true,
    sourcemap: false,
    write: false,
  });
  const hash = createHash('sha256').update(read('dist/java.json'));
  for (const { contents } of outputFiles) hash.update(contents);
  writeFileSync('dist/checker-version.txt', hash.digest('hex').slice(0, 16));
}

/** @param {string[]} inputs every file that went into a bundle */
function writeNotices(inputs) {
  const packages = new Set(inputs.flatMap((path) => /node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(path)?.[1] ?? []));
  const notices = [...packages].sort().map((name) => {
    const licence = readdirSync(`node_modules/${name}`).find((file) => /^licen[sc]e/i.test(file));
    return `${name}\n\n${read(`node_modules/${name}/${licence}`).trim()}\n`;
  });
  writeFileSync(
    'dist/third-party-notices.txt',
    ['Mastermind bundles these libraries.\n', ...notices].join('\n----\n\n'),
  );
}

process.chdir(import.meta.dirname);
rmSync('dist', { recursive: true, force: true });
mkdirSync('dist');
writePictures();
await writeSchemas();
writeJavaSources();
await writeCheckerVersion();
if (watching) {
  for (const bundle of bundles) await (await context({ ...common, ...bundle })).watch();
} else {
  const results = await Promise.all(bundles.map((bundle) => build({ ...common, ...bundle })));
  writeNotices(results.flatMap(({ metafile }) => Object.keys(metafile?.inputs ?? {})));
}
