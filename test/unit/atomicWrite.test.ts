import * as sync from 'node:fs';
import * as fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { CommandQueue } from '../../src/host/commands/commandQueue';
import { writeAtomically } from '../../src/disk/atomicWrite';
import { fileKey, renamedKey } from '../../src/host/files/fileKey';
import { withLock } from '../../src/disk/lock';
import { fileErrorCause } from '../../src/wording/fileErrors';

const NEW = Buffer.from('new');
let folder, file;

beforeEach(() => {
  folder = sync.mkdtempSync(join(tmpdir(), 'mastermind-'));
  file = join(folder, 'save.txt');
  sync.writeFileSync(file, 'old', { mode: 0o640 });
});
afterEach(() => sync.rmSync(folder, { recursive: true }));

/** A file system on which one step fails, after half of the bytes where that applies. */
function failingAt(step, code) {
  const fail = () => Promise.reject(Object.assign(new Error(code), { code }));
  if (step === 'open' || step === 'rename') return { ...fs, [step]: fail };
  const open = async (...args) => {
    const handle = await fs.open(...args);
    return Object.assign(handle, { [step]: () => handle.write('n').then(fail) });
  };
  return { ...fs, open };
}

describe('writing a file', () => {
  it('replaces it, keeps its mode and leaves nothing else behind', async () => {
    const { mode } = sync.statSync(file);
    await writeAtomically(file, NEW);
    expect([sync.readFileSync(file, 'utf8'), sync.statSync(file).mode, sync.readdirSync(folder)]).toEqual([
      'new',
      mode,
      ['save.txt'],
    ]);
  });

  it.each([
    ['open', 'EROFS', /read-only/],
    ['writeFile', 'ENOSPC', /disk is full/],
    ['sync', 'EDQUOT', /disk is full/],
    ['rename', 'EIO', /EIO/],
  ])('keeps the old contents when %s fails with %s', async (step, code, cause) => {
    expect(await writeAtomically(file, NEW, failingAt(step, code)).catch(fileErrorCause)).toMatch(cause);
    expect([sync.readFileSync(file, 'utf8'), sync.readdirSync(folder)]).toEqual(['old', ['save.txt']]);
  });

  it('has both old and new whole on disk if it is cut off before the rename', async () => {
    await new Promise((cutOff) => writeAtomically(file, NEW, { ...fs, rename: () => new Promise(cutOff) }));
    expect(
      sync
        .readdirSync(folder)
        .map((name) => sync.readFileSync(join(folder, name), 'utf8'))
        .sort(),
    ).toEqual(['new', 'old']);
    sync.writeFileSync(join(folder, '.other.txt.0123abcd.tmp'), '');
    await writeAtomically(file, NEW);
    expect(sync.readdirSync(folder)).toEqual(['.other.txt.0123abcd.tmp', 'save.txt']);
  });

  it.each([
    [2, 'by a later rename', false],
    [Infinity, 'in place', true],
  ])('replaces a file that is held open for %d tries %s', async (tries, _, inPlace) => {
    sync.writeFileSync(file, 'longer than the new');
    const { ino } = sync.statSync(file);
    const rename = (...args) => (tries-- > 0 ? failingAt('rename', 'EPERM') : fs).rename(...args);
    await writeAtomically(file, NEW, { ...fs, rename });
    expect([sync.readFileSync(file, 'utf8'), sync.readdirSync(folder), sync.statSync(file).ino === ino]).toEqual([
      'new',
      ['save.txt'],
      inPlace,
    ]);
  });

  it.each([
    [1, ['old']],
    [2, ['nld', 'old']],
  ])('has the old bytes safe after %i failed writes in place', async (failures, contents) => {
    let opened = 0;
    const fails = (flag) => flag === 'r+' && opened++ > 0 && failures-- > 0;
    const open = (path, flag) => (fails(flag) ? failingAt('writeFile', 'ENOSPC') : fs).open(path, flag);
    await expect(writeAtomically(file, NEW, { ...failingAt('rename', 'EPERM'), open })).rejects.toThrow('ENOSPC');
    const found = sync.readdirSync(folder).map((name) => sync.readFileSync(join(folder, name), 'utf8'));
    expect(found.sort()).toEqual(contents);
  });

  it.skipIf(process.platform === 'win32').each(['save.txt', 'not-yet.txt'])(
    'keeps a link to %s a link',
    async (target) => {
      const link = join(folder, 'link.txt');
      sync.symlinkSync(target, link);
      await writeAtomically(link, NEW);
      expect([sync.readlinkSync(link), sync.readFileSync(join(folder, target), 'utf8')]).toEqual([target, 'new']);
    },
  );

  it('refuses a read-only file, even for root', async () => {
    sync.chmodSync(file, 0o444);
    expect(await writeAtomically(file, NEW).catch(fileErrorCause)).toMatch(/read-only/);
    expect(sync.readFileSync(file, 'utf8')).toBe('old');
  });
});

describe('one file', () => {
  it('has one key where the system ignores case', () => {
    const uri = (text) => ({ scheme: text.split(':')[0], toString: () => text });
    const same = (a, b) =>
      ['win32', 'darwin', 'linux'].map((system) => fileKey(uri(a), system) === fileKey(uri(b), system));
    expect(same('file:///%C3%89/Save.txt', 'file:///%C3%A9/save.txt')).toEqual([true, true, false]);
    expect(same('git:/Save.txt', 'git:/save.txt')).toEqual([false, false, false]);
    expect(['/a', '/a/b', '/ab'].map((key) => renamedKey(key, '/a', '/c'))).toEqual(['/c', '/c/b', '/ab']);
  });

  it('has one writer at a time, also after a killed one', async () => {
    const lock = join(folder, 'lock');
    sync.mkdirSync(lock);
    sync.utimesSync(lock, 1, 1);
    const append = async () => fs.writeFile(file, `${await fs.readFile(file, 'utf8')}!`);
    await withLock(lock, append);
    await Promise.all(Array.from({ length: 5 }, () => withLock(lock, append)));
    expect([sync.readFileSync(file, 'utf8'), sync.existsSync(lock)]).toEqual(['old!!!!!!', false]);
  });
});

describe('turns', () => {
  const pause = () => new Promise((resume) => setTimeout(resume));

  it('run commands whole and in order, also after one fails', async () => {
    const queue = new CommandQueue();
    const log = [];
    const command = (name) => async () => {
      log.push(`${name}(`);
      await pause();
      log.push(')');
      if (name === 'a') throw new Error('refused');
    };
    await Promise.allSettled(['a', 'b', 'c'].map((name) => queue.run(command(name))));
    expect(log.join('')).toBe('a()b()c()');
  });

  it('let others pass while one waits for the user', async () => {
    const queue = new CommandQueue();
    let answer;
    const asking = queue.run((lock) => lock.releaseWhile(new Promise((resolve) => (answer = resolve))));
    await queue.run(() => answer('yes'));
    expect(await asking).toBe('yes');
  });
});
