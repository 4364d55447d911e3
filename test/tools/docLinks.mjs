// Whatever the manual points to has to be there: pages, headings, pictures, and the source files that it names.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { inRoot, runTool } from './shell.mjs';

const SOURCE_PATH = /(?<=`)(?:src|test|webview|media)\/[\w./-]+(?=`)/g;

export function checkLinks() {
  const inDocs = readdirSync(inRoot('docs')).filter((name) => name.endsWith('.md'));
  const pages = ['README.md', 'CHANGELOG.md', ...inDocs.map((name) => `docs/${name}`)];
  const options = ['--use', 'remark-validate-links=repository:false', '--frail', '--quiet', '--no-stdout'];
  runTool('remark-cli', [...options, ...pages], 'remark');

  const missing = pages.flatMap((page) =>
    (readFileSync(inRoot(page), 'utf8').match(SOURCE_PATH) ?? [])
      .filter((path) => !existsSync(inRoot(path)))
      .map((path) => `${page} names ${path}, which does not exist.`),
  );
  if (missing.length > 0) throw Object.assign(new Error(missing.join('\n')), { expected: true });
}
