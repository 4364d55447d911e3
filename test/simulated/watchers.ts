// File watchers that hear of a change as soon as a command or a test has made it, so that no test waits for the disk.
import { existsSync, readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { EventEmitter, Uri } from './values';

const watchers = new Set<() => void>();

export const noticeChangedFiles = () => watchers.forEach((look) => look());

const IN_A_GLOB = { '**/': '(.*/)?', '*': '[^/]*', '{': '(', ',': '|', '}': ')' };

const expressionOf = (glob) =>
  new RegExp(`^${glob.replace(/\*\*\/|[^\w/]/g, (sign) => IN_A_GLOB[sign] ?? `\\${sign}`)}$`);

export function watchFiles(pattern, folders) {
  const roots = pattern.baseUri ? [pattern.baseUri] : folders.map(({ uri }) => uri);
  const wanted = expressionOf(pattern.pattern ?? pattern);
  const stampOf = (path) => {
    const { mtimeMs, size, ino } = statSync(path, { throwIfNoEntry: false }) ?? {};
    return [path, `${mtimeMs} ${size} ${ino}`] as const;
  };
  const filesIn = ({ fsPath }) =>
    (existsSync(fsPath) ? readdirSync(fsPath, { recursive: true }) : [])
      .filter((name) => wanted.test(name.replaceAll('\\', '/')))
      .map((name) => stampOf(join(fsPath, name)));

  const [created, changed, deleted] = [new EventEmitter(), new EventEmitter(), new EventEmitter()];
  let known = new Map(roots.flatMap(filesIn));
  function look() {
    const before = known;
    known = new Map(roots.flatMap(filesIn));
    for (const [path, stamp] of known)
      if (stamp !== before.get(path)) (before.has(path) ? changed : created).fire(Uri.file(path));
    for (const path of before.keys()) if (!known.has(path)) deleted.fire(Uri.file(path));
  }
  watchers.add(look);
  return {
    onDidCreate: created.event,
    onDidChange: changed.event,
    onDidDelete: deleted.event,
    dispose: () => watchers.delete(look),
  };
}
