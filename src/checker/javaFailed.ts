import { CannotCheck } from '../assignment';
import type { Report } from './result';

/** Java itself could not start or was ended, which says nothing about the student's work. */
export class JavaFailed extends CannotCheck {}

/** Whether the error is ours or the machine's, so that another try may not meet it. */
export const isTemporary = (error: unknown): boolean => error instanceof JavaFailed || !(error instanceof CannotCheck);

/** Whether a JVM was ended in the middle of a check. */
export const lostItsJava = ({ results }: Report): boolean =>
  results.some(({ finding }) => finding?.kind === 'trouble' && finding.trouble.kind === 'lost');
