import * as sync from 'node:fs';
import * as fs from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it } from 'vitest';
import { Turns } from '../../src/host/commands/turns';
import { writeAtomically } from '../../src/host/files/atomicWrite';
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
    ['rename', 'EBUSY', /another program/],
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
  });

  it.each(['save.txt', 'not-yet.txt'])('keeps a link to %s a link', async (target) => {
    const link = join(folder, 'link.txt');
    sync.symlinkSync(target, link);
    await writeAtomically(link, NEW);
    expect([sync.readlinkSync(link), sync.readFileSync(join(folder, target), 'utf8')]).toEqual([target, 'new']);
  });

  it('refuses a read-only file, even for root', async () => {
    sync.chmodSync(file, 0o444);
    expect(await writeAtomically(file, NEW).catch(fileErrorCause)).toMatch(/read-only/);
    expect(sync.readFileSync(file, 'utf8')).toBe('old');
  });
});

describe('turns', () => {
  const pause = () => new Promise((resume) => setTimeout(resume));

  it('run commands whole and in order, also after one fails', async () => {
    const turns = new Turns();
    const log = [];
    const command = (name) => async () => {
      log.push(`${name}(`);
      await pause();
      log.push(')');
      if (name === 'a') throw new Error('refused');
    };
    await Promise.allSettled(['a', 'b', 'c'].map((name) => turns.run(command(name))));
    expect(log.join('')).toBe('a()b()c()');
  });

  it('let others pass while one waits for the user', async () => {
    const turns = new Turns();
    let answer;
    const asking = turns.run((turn) => turn.wait(new Promise((resolve) => (answer = resolve))));
    await turns.run(() => answer('yes'));
    expect(await asking).toBe('yes');
  });
});
