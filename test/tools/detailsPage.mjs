// The page that VS Code shows for the installed extension. It can load no picture or file from the VSIX, so it is the
// README without its pictures and developers' parts, followed by the pages that a player or a student needs.
import { readFileSync } from 'node:fs';
import { inRoot } from './shell.mjs';

const PAGES = ['playing', 'studying', 'rules'];

const read = (path) => readFileSync(inRoot(path), 'utf8');

const anchorOf = (page) =>
  /^# (.*)/
    .exec(read(`docs/${page}.md`))[1]
    .toLowerCase()
    .replaceAll("'", '')
    .replaceAll(' ', '-');

export function detailsPage() {
  const readme = read('README.md')
    .replace(/^In a clone[^]*?(?=^## )/m, '')
    .replace(/^## Developing\n[^]*?(?=^## )/m, '')
    .replace(/^## Manual\n\n(\|.*\n)+\n/m, '');
  return [readme, ...PAGES.map((page) => read(`docs/${page}.md`))]
    .join('\n')
    .replace(/^!\[.*\n\n/gm, '')
    .replace(/\[([^\]]+)\]\((?:docs\/)?([\w.]+)(?:#[\w-]+)?\)/g, (_, label, file) => {
      const page = PAGES.find((name) => file === `${name}.md`);
      return page ? `[${label}](#${anchorOf(page)})` : label;
    });
}
