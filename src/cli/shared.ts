import { createReadStream } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { CannotCheck, readJavaSources, type Assignment, type Part } from '../assignment';
import { Checker, editionsSought, parsePoints, type Points } from '../checker';
import { decodeText, MAX_FILE_BYTES } from '../formats/decode';
import { t } from '../l10n';
import { fileErrorCause } from '../wording/fileErrors';
import { readAssignment } from './assignmentFile';

export const COULD_NOT_RUN = 2;

/** The bundle is in its dist folder. */
export const PACKAGE = join(__dirname, '..');

export const readResource = (path: string): Promise<Buffer> => readFile(join(PACKAGE, path));

export interface SharedArguments {
  readonly part?: '1' | '2';
  readonly points?: string;
  readonly assignment?: string;
  readonly jdk?: string;
}

export const partIn = ({ part }: SharedArguments): Part | undefined => part && (Number(part) as Part);

export const assignmentIn = async ({ assignment }: SharedArguments): Promise<Assignment | undefined> =>
  assignment === undefined ? undefined : readAssignment(assignment);

/** It stops one byte past the limit, which is enough for whoever parses it to refuse it. */
export const readGiven = (path: string, mostBytes: number): Promise<Buffer> =>
  buffer(createReadStream(path, { end: mostBytes })).catch((error: unknown) => {
    const isAbsent = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new CannotCheck(
      isAbsent ? t('There is no {0}.', path) : t('Cannot read {0}: {1}.', path, fileErrorCause(error)),
    );
  });

export async function pointsIn({ points }: SharedArguments, assignment: Assignment | undefined): Promise<Points> {
  if (points === undefined) return new Map();
  const bytes = await readGiven(points, MAX_FILE_BYTES);
  if (bytes.length > MAX_FILE_BYTES)
    throw new CannotCheck(
      t('{0} is over 1 MiB, far too large for a Mastermind file; check that it is the right one.', points),
    );
  return parsePoints(decodeText(bytes), points, editionsSought(assignment));
}

/** Ctrl+C or a closed terminal aborts the signal, so that the work can end tidily. */
export async function withChecker<T>(
  { jdk }: Pick<SharedArguments, 'jdk'>,
  work: (checker: Checker, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const javaSources = await readJavaSources(readResource);
  const checker = await Checker.open({ javaSources, jdk: { chosen: jdk && resolve(jdk) } });
  const interrupted = new AbortController();
  const interrupt = (): void => interrupted.abort(new CannotCheck(t('Cancelled.')));
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt).once('SIGHUP', interrupt);
  try {
    return await work(checker, interrupted.signal);
  } finally {
    await checker.close();
  }
}
