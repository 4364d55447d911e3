// ESLint sees one file at a time, so cycles are dependency-cruiser's job. Imports of types count too.
import { readdirSync } from 'node:fs';

/** The folders of src/host, the lowest first. None may import a later one, so no two import each other. */
const HOST_FOLDERS = 'commands files board game coach records saveEditor terminal labs live classes'.split(' ');

const unlisted = readdirSync('src/host').filter((name) => !name.includes('.') && !HOST_FOLDERS.includes(name));
if (unlisted.length > 0) throw new Error(`Give ${unlisted.join(', ')} a place in HOST_FOLDERS.`);

export default {
  forbidden: [
    { name: 'no-cycles', severity: 'error', from: {}, to: { circular: true } },
    ...HOST_FOLDERS.slice(0, -1).map((folder, index) => ({
      name: `host-${folder}-imports-a-higher-folder`,
      severity: 'error',
      from: { path: `^src/host/${folder}/` },
      to: { path: `^src/host/(${HOST_FOLDERS.slice(index + 1).join('|')})/` },
    })),
  ],
  options: { includeOnly: '^(src|webview)/', tsPreCompilationDeps: true },
};
