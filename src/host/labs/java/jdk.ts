import { execFile } from 'node:child_process';
import { readFile, realpath } from 'node:fs/promises';
import { delimiter, dirname, isAbsolute, join } from 'node:path';
import { promisify } from 'node:util';
import { t } from '../../../l10n';
import { Refusal } from '../../refusal';

const OLDEST = 11;
const EXE = process.platform === 'win32' ? '.exe' : '';

export interface Jdk {
  readonly java: string;
  readonly version: number;
}

/** Without the variables that would add a class path or options of their own. */
export const cleanEnvironment = (): NodeJS.ProcessEnv =>
  Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(CLASSPATH|_?JAVA_(TOOL_)?OPTIONS|JDK_JAVAC?_OPTIONS)$/i.test(name),
    ),
  );

/** A JDK's release file saves starting a JVM just to ask. */
async function versionOf(javac: string): Promise<number> {
  const said = await readFile(join(javac, '../../release'), 'utf8').catch(async () => {
    const { stdout, stderr } = await promisify(execFile)(javac, ['-version'], {
      timeout: 20_000,
      windowsHide: true,
      env: cleanEnvironment(),
    });
    return stdout + stderr;
  });
  return Number(/(?:JAVA_VERSION="|javac )(?:1\.)?(\d+)/.exec(said)?.[1] ?? 0);
}

async function jdkIn(bin: string): Promise<Jdk | undefined> {
  try {
    const javac = await realpath(join(bin, `javac${EXE}`));
    return { java: join(dirname(javac), `java${EXE}`), version: await versionOf(javac) };
  } catch {
    return undefined;
  }
}

/** The setting if it is set, else the first JDK that is new enough in JAVA_HOME or on PATH. */
export async function findJdk(setting: string, env: NodeJS.ProcessEnv = process.env): Promise<Jdk> {
  const home = env.JAVA_HOME ? [join(env.JAVA_HOME, 'bin')] : [];
  const bins = setting
    ? [join(setting, 'bin'), join(setting, 'Contents/Home/bin'), setting]
    : [...home, ...(env.PATH ?? '').split(delimiter)];
  let tooOld: Jdk | undefined;
  // A relative entry would be looked up wherever the editor was started, which may be a student's folder.
  for (const bin of bins.filter((folder) => isAbsolute(folder))) {
    const jdk = await jdkIn(bin);
    if (jdk && jdk.version >= OLDEST) return jdk;
    tooOld ??= jdk;
  }
  const advice = t(
    'Install JDK 11 or later, for example from adoptium.net, then restart VS Code or set mastermind.jdkPath to its folder.',
  );
  if (tooOld)
    throw new Refusal(`${t('The JDK that was found is version {0}, which is too old.', tooOld.version)} ${advice}`);
  throw new Refusal(
    `${setting ? t('The mastermind.jdkPath setting names no JDK.') : t('Checking code needs a JDK, and none was found.')} ${advice}`,
  );
}
