// The page that VS Code shows for the installed extension. It can load no picture or file from the VSIX, so it is the
// README without its pictures and developers' parts, followed by the pages that a player needs.
import { readFileSync } from 'node:fs';
import { inRoot } from './shell.mjs';

const PAGES = ['playing', 'files', 'running', 'commands'];

const read = (path) => readFileSync(inRoot(path), 'utf8');

export function detailsPage() {
  const readme = read('README.md')
    .replace(/^## Developing\n[^]*?(?=^## )/m, '')
    .replace(/^## Manual\n\n(\|.*\n)+\n/m, '');
  return [readme, ...PAGES.map((page) => read(`docs/${page}.md`))]
    .join('\n')
    .replace(/^!\[.*\n\n/gm, '')
    .replace(/^## Command line\n[^]*?(?=^## )/m, '')
    .replace(/\[([^\]]+)\]\((?:docs\/)?([\w.]+)(?:#[\w-]+)?\)/g, (_, label, file) => {
      const page = PAGES.find((name) => file === `${name}.md`);
      return page ? `[${label}](#${page})` : label;
    });
}
