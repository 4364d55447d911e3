import { build } from 'esbuild';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { findJdk } from '../../src/checker/java/jdk';
import { openChecker, projectOf } from './projects';
import { solution } from './solutions.mjs';
import { stalledCheck } from './stalledCheck';

let folder;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'mastermind-'));
});
afterEach(() => {
  vi.unstubAllEnvs();
  rmSync(folder, { recursive: true });
});

function isAlive(pid) {
  try {
    // An orphan that has ended stays listed until the system collects it.
    return process.kill(pid, 0) && !(existsSync('/proc') && /\) Z/.test(readFileSync(`/proc/${pid}/stat`, 'utf8')));
  } catch {
    return false;
  }
}

const failedIn = ({ results }) => results.filter(({ status }) => status !== 'passed').map(({ name }) => name);

describe('running Java', () => {
  it('leaves no process and no folder behind when it is cancelled', async () => {
    const stop = new AbortController();
    const { checker, running, pids, folder: work } = await stalledCheck(stop.signal);
    // The compiler and the runner.
    expect([pids.map(isAlive), existsSync(work)]).toEqual([[true, true], true]);
    stop.abort();
    await expect(running).rejects.toThrow(/abort/i);
    await checker.close();
    expect([pids.map(isAlive), existsSync(work)]).toEqual([[false, false], false]);
  });

  it('ends its processes when their parent is killed in the middle of a call', async () => {
    const contents = `import { stalledCheck } from './test/labs/stalledCheck';
      stalledCheck().then(({ pids }) => console.log(JSON.stringify(pids)));`;
    await build({
      stdin: { contents, resolveDir: '.' },
      bundle: true,
      platform: 'node',
      mainFields: ['module', 'main'],
      outfile: join(folder, 'parent.cjs'),
    });
    const parent = spawn(process.execPath, [join(folder, 'parent.cjs')], {
      env: { ...process.env, TMPDIR: folder },
    });
    const pids = JSON.parse((await once(parent.stdout, 'data'))[0]);
    expect(pids.map(isAlive)).toEqual([true, true]);
    parent.kill('SIGKILL');
    await vi.waitFor(() => expect(pids.map(isAlive)).toEqual([false, false]), { timeout: 30_000 });
  });

  it('checks twice with its folders under a name that the locale lacks', async () => {
    const home = join(folder, '王');
    mkdirSync(home);
    vi.stubEnv('LC_ALL', 'C').stubEnv('TMPDIR', home);
    const writer = 'java.nio.file.Files.newBufferedWriter(java.nio.file.Paths.get("save.txt"))';
    const project = await projectOf(solution('greenfoot', ['MastermindWorld.saveGame', '"save.txt"', writer]));
    for (const turn of ['first', 'second']) {
      const checker = await openChecker({ cache: join(home, 'cache') });
      expect(failedIn(await checker.check(project).finally(() => checker.close())), turn).toEqual([]);
    }
  });

  it('keeps checks apart that run at once, from a cold start, also when one is cancelled', async () => {
    const checker = await openChecker({ cache: folder });
    const stop = new AbortController();
    const projects = await Promise.all(
      [
        solution('greenfoot', ['MastermindWorld.saveGame', 'out.close();', '']),
        solution('console'),
        solution('console', ['RowOfColors.colorCount', 'i < LENGTH', 'i < LENGTH - 1']),
        solution('greenfoot'),
      ].map(projectOf),
    );
    const runs = projects.map((project, index) =>
      checker.check(project, index === 1 ? { signal: stop.signal } : {}).then(failedIn, String),
    );
    stop.abort();
    expect(await Promise.all(runs)).toEqual([
      ['MastermindWorld.saveGame'],
      expect.stringMatching(/abort/i),
      ['RowOfColors.colorCount'],
      [],
    ]);
    await checker.close();
    expect(readdirSync(folder)).toEqual([expect.stringMatching(/^kit-/)]);
  });
});

describe('finding a JDK', () => {
  const JAVA = process.platform === 'win32' ? 'java.exe' : 'java';
  function install(home, version = 21, modules = 'java.base jdk.compiler') {
    mkdirSync(join(folder, home, 'bin'), { recursive: true });
    writeFileSync(join(folder, home, 'bin', JAVA), '');
    writeFileSync(join(folder, home, 'release'), `JAVA_VERSION="${version}"\nMODULES="${modules}"\n`);
  }
  const search = (more?) =>
    findJdk({
      root: folder,
      env: { HOME: join(folder, 'home'), ProgramFiles: join(folder, 'Program Files') },
      ...more,
    });

  it('takes the chosen one, JAVA_HOME or PATH, and says how to get one', async () => {
    const jdk = await findJdk();
    const bin = dirname(jdk.java);
    expect([
      await search({ chosen: dirname(bin) }),
      await search({ env: { JAVA_HOME: dirname(bin) } }),
      await search({ env: { PATH: bin } }),
    ]).toEqual([jdk, jdk, jdk]);
    await expect(search()).rejects.toThrow(/needs a JDK.*Install JDK 11 or later/);
    await expect(findJdk({ chosen: folder })).rejects.toThrow(/There is no JDK in/);
  });

  it.each([
    'Program Files/Greenfoot/jdk',
    'Program Files/BlueJ/jdk',
    'usr/share/greenfoot/jdk',
    'Applications/Greenfoot 3.7.1/Greenfoot.app/Contents/JDK',
    'Applications/Greenfoot.app/Contents/PlugIns/aarch64/Contents/Home',
    'home/Applications/BlueJ.app/Contents/PlugIns/x64/Contents/Home',
    'home/Library/Java/JavaVirtualMachines/temurin-25/Contents/Home',
    'home/.vscode/extensions/redhat.java-1.40.0-win32-x64/jre/21.0.6-win32-x86_64',
  ])('finds the one in %s, though it has no javac', async (home) => {
    install(home);
    expect((await search()).java).toContain(join(home, 'bin'));
  });

  it('passes over a bare runtime, and names a JDK that is too old', async () => {
    install('usr/lib/jvm/runtime', 21, 'java.base');
    install('Program Files/Greenfoot/jdk', '1.8.0_60');
    await expect(search()).rejects.toThrow(/version 8, which is too old/);
  });
});
