import { readFile } from 'node:fs/promises';
import { join } from 'node:path';

/** The build makes it from all the code that decides a mark. */
export const loadCheckerVersion = (dist: string): Promise<string> =>
  readFile(join(dist, 'checker-version.txt'), 'utf8');
