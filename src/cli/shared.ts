import { readFile } from 'node:fs/promises';
import { join, resolve } from 'node:path';
import { CannotCheck, type Assignment, type Part } from '../assignment';
import { Checker, editionsSought, parsePoints, type Points } from '../checker';
import { decodeText } from '../formats/decode';
import { t } from '../l10n';
import { fileErrorCause } from '../wording/fileErrors';
import { readAssignment } from './assignmentFile';

export const COULD_NOT_RUN = 2;

/** The bundle is in its dist folder. */
export const PACKAGE = join(__dirname, '..');

export interface SharedArguments {
  readonly part?: '1' | '2';
  readonly points?: string;
  readonly assignment?: string;
  readonly jdk?: string;
}

export const partIn = ({ part }: SharedArguments): Part | undefined => part && (Number(part) as Part);

export const assignmentIn = async ({ assignment }: SharedArguments): Promise<Assignment | undefined> =>
  assignment === undefined ? undefined : readAssignment(assignment);

export async function pointsIn({ points }: SharedArguments, assignment: Assignment | undefined): Promise<Points> {
  if (points === undefined) return new Map();
  const bytes = await readFile(points).catch((error: unknown) => {
    const isAbsent = (error as NodeJS.ErrnoException).code === 'ENOENT';
    throw new CannotCheck(
      isAbsent ? t('There is no {0}.', points) : t('Cannot read {0}: {1}.', points, fileErrorCause(error)),
    );
  });
  return parsePoints(decodeText(bytes), points, editionsSought(assignment));
}

/** Ctrl+C aborts the signal, so that the work can end tidily. */
export async function withChecker<T>(
  { jdk }: SharedArguments,
  work: (checker: Checker, signal: AbortSignal) => Promise<T>,
): Promise<T> {
  const checker = await Checker.open({ javaSources: join(PACKAGE, 'dist/java'), jdk: { chosen: jdk && resolve(jdk) } });
  const interrupted = new AbortController();
  const interrupt = (): void => interrupted.abort(new CannotCheck(t('Cancelled.')));
  process.once('SIGINT', interrupt).once('SIGTERM', interrupt);
  try {
    return await work(checker, interrupted.signal);
  } finally {
    await checker.close();
  }
}
