/**
 * The checker sets the field `secret` itself. A program that also keeps its secret in another form is then in a state
 * that it could never reach, so its failures count only once its own generateSecret has drawn each secret.
 */
import { methodOf, type GreenfootAssignment } from '../../assignment';
import type { Subject } from '../labDefinition';
import type { Outcome } from '../result';
import { GENERATE_SECRET } from './edition';
import type { Target } from './methodRecord';
import { inNewWorld } from './trials';

/** With more possible secrets than this, drawing each wanted one would take too long. */
const MOST_SECRETS_TO_DRAW = 1500;

async function keepsACopy(
  subject: Subject,
  edition: GreenfootAssignment,
  drawsWith: string,
): Promise<boolean | undefined> {
  return (await inNewWorld({ subject, edition }, (world) => world.keepsCopyOfSecret(drawsWith))).seen();
}

export async function withOwnSecretIfNeeded(
  target: Target,
  check: (target: Target) => Promise<Outcome>,
): Promise<Outcome> {
  const { subject, edition } = target;
  const outcome = await check(target);
  if (outcome.status !== 'failed' || outcome.input?.kind !== 'world') return outcome;

  const drawsWith = methodOf(edition, GENERATE_SECRET).name;
  const own = subject.withOwn(GENERATE_SECRET);
  if (!((await keepsACopy(own, edition, drawsWith)) ?? (await keepsACopy(subject, edition, drawsWith)))) return outcome;
  const canDraw = edition.pegs.length ** edition.length <= MOST_SECRETS_TO_DRAW && !subject.isReplaced(GENERATE_SECRET);
  const drawn = canDraw ? await check({ ...target, subject: own, drawsWith }) : undefined;
  return drawn && drawn.status !== 'notChecked'
    ? drawn
    : { status: 'notChecked', finding: { kind: 'secretCopy', drawsWith } };
}
