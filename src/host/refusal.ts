import { CannotCheck } from '../assignment';
import type { Problem } from '../core/problem';
import type { Result } from '../core/result';
import { t } from '../l10n';
import { describeProblem } from '../wording/problems';
import type { Action } from './notify';

/** Thrown to end a command with `{ ok: false, message }`. */
export class Refusal extends Error {
  readonly actions: Action[];

  constructor(message: string, ...actions: Action[]) {
    super(message);
    this.actions = actions;
  }
}

/** Something that the user can put right at once, after which the same work is worth another try. */
export class Mendable extends Refusal {
  constructor(
    message: string,
    readonly actionsWith: (tryAgain: () => unknown) => Action[],
  ) {
    super(message);
  }
}

/** The user backed out, and needs no notification about it. */
export class Cancelled extends Refusal {
  constructor() {
    super(t('Cancelled.'));
  }
}

/** Whether the error says why something cannot be done. Any other is a fault of our own. */
export const isRefusal = (error: unknown): error is Refusal | CannotCheck =>
  error instanceof Refusal || error instanceof CannotCheck;

export function orRefuse<T>(result: Result<T, Problem>): T {
  if (!result.ok) throw new Refusal(describeProblem(result.problem));
  return result.value;
}
