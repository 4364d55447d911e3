import { execFile } from 'node:child_process';
import { readdir, readFile, realpath } from 'node:fs/promises';
import { delimiter, isAbsolute, join } from 'node:path';
import { promisify } from 'node:util';
import { CannotCheck } from '../../assignment';
import { t } from '../../l10n';

const OLDEST = 11;
const JAVA = process.platform === 'win32' ? 'java.exe' : 'java';

export class NoJdk extends CannotCheck {
  constructor(
    readonly reason: string,
    advice: string,
  ) {
    super(`${reason} ${advice}`);
  }
}

export interface Jdk {
  readonly java: string;
  readonly version: number;
}

export interface JdkSearch {
  /** The user's own choice, which rules out all others. */
  readonly chosen?: string | undefined;
  /** More folders to try, in which `*` stands for any name. */
  readonly homes?: readonly string[];
  readonly env?: NodeJS.ProcessEnv;
  /** Where the system's own folders start, for tests. */
  readonly root?: string;
}

/** What a JVM needs in order to start, and to tell the time. */
const KEPT_VARIABLES = /^(PATH|SystemRoot|SystemDrive|windir|TE?MP|TMPDIR|TZ|(DY)?LD_LIBRARY_PATH)$/i;

/** No other variable of the user's reaches Java, be it a secret or one that adds options of its own. */
export const cleanEnvironment = (): NodeJS.ProcessEnv =>
  Object.fromEntries(Object.entries(process.env).filter(([name]) => KEPT_VARIABLES.test(name)));

/** A release file saves starting a JVM just to ask. Java 8 lists no modules, and is too old either way. */
async function describe(java: string): Promise<{ version: number; canCompile: boolean }> {
  const release = await readFile(join(java, '../../release'), 'utf8').catch(() => '');
  const version = Number(/JAVA_VERSION="(?:1\.)?(\d+)/.exec(release)?.[1]);
  if (version < OLDEST || release.includes('MODULES='))
    return { version, canCompile: release.includes('jdk.compiler') };
  const options = { timeout: 60_000, windowsHide: true, env: cleanEnvironment() };
  const { stdout } = await promisify(execFile)(java, ['--list-modules'], options);
  return { version: Number(/java\.base@(\d+)/.exec(stdout)?.[1]), canCompile: stdout.includes('jdk.compiler') };
}

/** It needs no javac program, which Greenfoot's JDK on macOS lacks, but only the compiler's module. */
async function jdkIn(bin: string): Promise<Jdk | undefined> {
  try {
    const java = await realpath(join(bin, JAVA));
    const { version, canCompile } = await describe(java);
    return canCompile || version < OLDEST ? { java, version } : undefined;
  } catch {
    return undefined;
  }
}

async function expand(pattern: string): Promise<string[]> {
  const [, folder, prefix = '', rest = ''] = /^([^*]*[\\/])([^*\\/]*)\*(.*)$/.exec(pattern) ?? [];
  if (folder === undefined) return [pattern];
  const names = (await readdir(folder).catch(() => [])).filter((name) => name.startsWith(prefix));
  const newestFirst = names.sort((a, b) => b.localeCompare(a, 'en', { numeric: true }));
  return (await Promise.all(newestFirst.map((name) => expand(join(folder, name + rest))))).flat();
}

/** Where Greenfoot, BlueJ, the Red Hat Java extension and the usual installers leave one. */
function usualHomes(env: NodeJS.ProcessEnv, root: string): string[] {
  const under = (folder: string | undefined, ...paths: string[]): string[] =>
    folder ? paths.map((path) => join(folder, path)) : [];
  const home = env.HOME ?? env.USERPROFILE;
  const programs = [env.ProgramFiles, env['ProgramFiles(x86)'], ...under(env.LOCALAPPDATA, 'Programs', '.')];
  const applications = [join(root, 'Applications'), ...under(home, 'Applications')];
  const inApp = ['JDK', 'JDK/Contents/Home', 'PlugIns/*/Contents/Home'].map((path) => `Contents/${path}`);
  return [
    ...['Greenfoot', 'BlueJ'].flatMap((tool) => [
      ...programs.flatMap((folder) => under(folder, `${tool}/jdk`)),
      join(root, `usr/share/${tool.toLowerCase()}/jdk`),
      ...applications.flatMap((folder) =>
        inApp.flatMap((path) => under(folder, `${tool}*/${path}`, `${tool}*/${tool}.app/${path}`)),
      ),
    ]),
    ...under(home, '.vscode*/extensions/redhat.java-*/jre/*'),
    ...under(env.ProgramFiles, 'Eclipse Adoptium/*', 'Java/*', 'Microsoft/jdk*'),
    ...under(home, 'Library/Java/JavaVirtualMachines/*/Contents/Home'),
    ...under(root, 'Library/Java/JavaVirtualMachines/*/Contents/Home', 'usr/lib/jvm/*'),
  ];
}

/** The chosen one, else the first that is new enough in JAVA_HOME, on PATH or in a usual place. */
export async function findJdk({ chosen, homes = [], env = process.env, root = '/' }: JdkSearch = {}): Promise<Jdk> {
  // Without a JDK, macOS's /usr/bin/java only opens a dialog.
  const onPath = (env.PATH ?? '').split(delimiter).filter((bin) => process.platform !== 'darwin' || bin !== '/usr/bin');
  const binOf = (home: string): string => join(home, 'bin');
  const patterns = chosen
    ? [...['.', 'Contents/Home', 'jdk'].map((inside) => join(chosen, inside, 'bin')), chosen]
    : [binOf(env.JAVA_HOME ?? ''), ...onPath, ...[...homes, ...usualHomes(env, root)].map(binOf)];
  let tooOld: Jdk | undefined;
  // A relative entry would be looked up wherever the program was started, which may be a student's folder.
  for (const pattern of patterns.filter((folder) => isAbsolute(folder))) {
    for (const bin of await expand(pattern)) {
      const jdk = await jdkIn(bin);
      if (jdk && jdk.version >= OLDEST) return jdk;
      tooOld ??= jdk;
    }
  }
  const reason = tooOld
    ? t('The JDK that was found is version {0}, which is too old.', tooOld.version)
    : chosen
      ? t('There is no JDK in {0}.', chosen)
      : t('Checking code needs a JDK, and none was found.');
  const advice = t(
    'Install JDK 11 or later, for example from adoptium.net, or name its folder in the mastermind.jdkPath setting or with --jdk.',
  );
  throw new NoJdk(reason, advice);
}
