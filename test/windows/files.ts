import assert from 'node:assert/strict';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { test } from 'node:test';
import { pathToFileURL } from 'node:url';
import { writeAtomically } from '../../src/disk/atomicWrite';
import { fileKey } from '../../src/host/files/fileKey';
import { withLock } from '../../src/disk/lock';
import { fileErrorCause } from '../../src/wording/fileErrors';

function scratch(context, name = 'save.txt') {
  const folder = fs.mkdtempSync(join(tmpdir(), 'mastermind 课-'));
  const file = join(folder, name);
  fs.writeFileSync(file, 'the old game');
  context.after(() => fs.rmSync(folder, { recursive: true, maxRetries: 10 }));
  return { folder, file, contents: () => [fs.readFileSync(file, 'utf8'), fs.readdirSync(folder)] };
}

/** Runs `work` while a student's Java has the file open. */
async function whileScanned(file, work) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'mastermind-'));
  fs.writeFileSync(
    join(folder, 'Hold.java'),
    `class Hold { public static void main(String[] arguments) throws Exception {
      var unclosed = new java.util.Scanner(new java.io.File(System.getenv("HELD")));
      System.out.println(unclosed.next());
      System.in.read();
      unclosed.close();
    } }`,
  );
  const java = spawn(join(process.env.JAVA_HOME, 'bin/java.exe'), [join(folder, 'Hold.java')], {
    env: { ...process.env, HELD: file },
  });
  const closed = once(java, 'close');
  try {
    await Promise.race([once(java.stdout, 'data'), closed.then(() => assert.fail('Java ended early'))]);
    await work();
  } finally {
    java.stdin.end();
    await closed;
    fs.rmSync(folder, { recursive: true });
  }
}

test('a file that an unclosed Scanner holds is saved in place', async (context) => {
  const { folder, file, contents } = scratch(context);
  await whileScanned(file, async () => {
    fs.writeFileSync(join(folder, 'probe'), '');
    assert.throws(() => fs.renameSync(join(folder, 'probe'), file), /EPERM/);
    fs.rmSync(join(folder, 'probe'));
    await writeAtomically(file, Buffer.from('new'));
  });
  assert.deepEqual(contents(), ['new', ['save.txt']]);
});

test('a file that another program holds exclusively is said to be in use, and is kept', async (context) => {
  const { file, contents } = scratch(context);
  const UV_FS_O_EXLOCK = 0x10000000;
  const held = fs.openSync(file, UV_FS_O_EXLOCK);
  const cause = await writeAtomically(file, Buffer.from('new')).catch(fileErrorCause);
  fs.closeSync(held);
  assert.match(cause, /another program is using it/);
  assert.deepEqual(contents(), ['the old game', ['save.txt']]);
});

test('a read-only file is said to be read-only', async (context) => {
  const { file } = scratch(context);
  fs.chmodSync(file, 0o444);
  assert.match(await writeAtomically(file, Buffer.from('new')).catch(fileErrorCause), /read-only/);
  fs.chmodSync(file, 0o666);
});

test('Save.txt and save.txt are one file, and a killed Save’s leftover goes', async (context) => {
  const { folder, file, contents } = scratch(context, 'Save.txt');
  const keyOf = (path) => fileKey({ scheme: 'file', toString: () => pathToFileURL(path).href });
  fs.writeFileSync(join(folder, '.save.txt.0123abcd.tmp'), 'half');
  await writeAtomically(join(folder, 'save.txt'), Buffer.from('new'));
  assert.equal(keyOf(file), keyOf(join(folder, 'save.txt')));
  const [text, names] = contents();
  assert.deepEqual([text, names.join().toLowerCase()], ['new', 'save.txt']);
});

test('writers that hold the lock lose nothing', async (context) => {
  const { folder, file } = scratch(context);
  const append = async () => writeAtomically(file, Buffer.concat([await fs.promises.readFile(file), Buffer.from('!')]));
  await Promise.all(Array.from({ length: 8 }, () => withLock(join(folder, 'lock'), append)));
  assert.equal(fs.readFileSync(file, 'utf8'), 'the old game!!!!!!!!');
});
