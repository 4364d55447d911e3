import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { inCache, inRoot, run } from './shell.mjs';

/** One run of javac is over before the optimising compiler would pay off. */
export const JAVAC_QUICK_START = '-J-XX:TieredStopAtLevel=1';

/** Compiles src/java for the oldest JDK that we support. Any warning fails. */
export function lintJava() {
  const javac = process.env.JAVA_HOME ? join(process.env.JAVA_HOME, 'bin/javac') : 'javac';
  const sources = readdirSync(inRoot('src/java'), { recursive: true }).filter((file) => file.endsWith('.java'));
  const options = ['-Xlint:all', '-Werror', '--release', '11', '-encoding', 'UTF-8', '-d', inCache('java-lint')];
  run(javac, [JAVAC_QUICK_START, ...options, ...sources], { cwd: inRoot('src/java') });
}
