/** The Java that we run. It is shipped as source, compiled once by the user's JDK, and kept in a cache folder. */
import { createHash } from 'node:crypto';
import { access, cp, mkdir, mkdtemp, rename, rm, writeFile } from 'node:fs/promises';
import { delimiter, dirname, join } from 'node:path';
import type { JavaSources } from '../../assignment';
import type { Jdk } from './jdk';

const JAVAC_OPTIONS = ['-encoding', 'UTF-8', '-proc:none', '-nowarn', '-XDstringConcat=inline', '-d', 'kit'];

/** On Windows, Java's arguments pass through the system's code page, which may lack the letters of a user's name. */
const isSafeArgument = (path: string): boolean => /^[ -~]*$/.test(path) && !path.includes(delimiter);

export interface Kit {
  /** The folder of its classes, as seen from the scratch folder. */
  readonly classes: string;
  /** What starts the compiler in the scratch folder. It compiles the kit first if the cache has none. */
  readonly compilerArguments: readonly string[];
  readonly isCompiled: boolean;
  /** Once it is compiled, puts it in the cache for the next time. */
  keep(): Promise<void>;
}

export async function prepareKit(jdk: Jdk, sources: JavaSources, cache: string, scratch: string): Promise<Kit> {
  const hash = createHash('sha256').update(JSON.stringify(sources));
  const cached = join(cache, `kit-${jdk.version}-${hash.digest('hex').slice(0, 16)}`);
  const isCompiled = await access(join(cached, 'labchecker/Runner.class')).then(
    () => true,
    () => false,
  );
  const inScratch = join(scratch, 'kit');
  if (isCompiled) {
    const isUsedInPlace = isSafeArgument(cached);
    if (!isUsedInPlace) await cp(cached, inScratch, { recursive: true });
    const path = isUsedInPlace ? cached : 'kit';
    const compilerArguments = ['-cp', path, 'labchecker.compiler.Compiler', path];
    return { classes: path, compilerArguments, isCompiled, keep: () => Promise.resolve() };
  }

  const paths: string[] = [];
  for (const [file, text] of Object.entries(sources)) {
    const path = join('java', file);
    await mkdir(dirname(join(scratch, path)), { recursive: true });
    await writeFile(join(scratch, path), text);
    if (file !== 'Bootstrap.java') paths.push(path);
  }
  // A cache that cannot be written costs only time.
  const keep = (): Promise<void> => copyWhole(inScratch, cached).catch(() => undefined);
  return {
    classes: 'kit',
    compilerArguments: [join('java', 'Bootstrap.java'), ...JAVAC_OPTIONS, ...paths],
    isCompiled,
    keep,
  };
}

/** Another process sees all of the copy or none. */
async function copyWhole(from: string, to: string): Promise<void> {
  await mkdir(dirname(to), { recursive: true });
  const draft = await mkdtemp(`${to}-`);
  try {
    await cp(from, draft, { recursive: true });
    await rename(draft, to);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
}
