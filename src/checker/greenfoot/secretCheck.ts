/** generateSecret has to print each secret, and draw them all. */
import { lettersOf, type GreenfootAssignment } from '../../assignment';
import { times } from '../../core/values';
import { outcomeOfCrash } from '../labDefinition';
import { codeOfNumber } from '../patterns';
import { PASSED, type Cause, type Outcome } from '../result';
import type { Later, Returned, World } from '../studentCode';
import type { Observation, Observed, Target } from './methodRecord';
import { exampleSecret, isSecret, type Scene } from './scene';
import { callOf, firstFault, inNewWorld, outcomeOfBrokenWorld } from './trials';

const DRAWS_IN_A_RUN = 400;
/** A larger edition has too many secrets to wait for all of them. There, every pair of pegs has to appear in every pair of places. */
const MOST_SECRETS_SOUGHT = 256;
const CHANCE_OF_WRONGING = 1e-9;
/** A right method may draw unevenly, so long as nothing is less than half as likely as it would be. */
const UNEVENNESS = 2;
const ANY_PEG = '?';

/** What has to come up: whole secrets, or secrets of which all but two places are open. */
function soughtIn(edition: GreenfootAssignment): {
  patterns: string[];
  patternsOf: (secret: string) => string[];
  draws: number;
} {
  const { length, pegs } = edition;
  const places = times(length, (place) => place);
  const isSmall = pegs.length ** length <= MOST_SECRETS_SOUGHT;
  const groups = isSmall ? [places] : places.flatMap((a) => places.slice(a + 1).map((b) => [a, b]));
  const fixed = groups[0]?.length ?? length;
  const fillings = times(pegs.length ** fixed, (number) =>
    lettersOf(edition, codeOfNumber(number, fixed, pegs.length)),
  );
  const patterns = groups.flatMap((group) =>
    fillings.map((letters) => places.map((place) => letters[group.indexOf(place)] ?? ANY_PEG).join('')),
  );
  return {
    patterns,
    patternsOf: (secret) =>
      groups.map((group) => places.map((place) => (group.includes(place) ? secret[place] : ANY_PEG)).join('')),
    draws: Math.ceil(UNEVENNESS * fillings.length * Math.log(patterns.length / CHANCE_OF_WRONGING)),
  };
}

/** Each draw starts from the secret before it, as it does for a player. */
async function draw(target: Target, seed: number): Promise<Observed> {
  const { edition, owner, name } = target;
  const start: Scene = { edition, secret: exampleSecret(edition), items: [] };
  const script = (
    world: World,
  ): { arranged: Later<Returned>; draws: (readonly [Later<Returned>, Later<Scene>])[] } => ({
    arranged: world.arrange(start),
    draws: times(DRAWS_IN_A_RUN, () => [world.call({ owner, name }), world.look()] as const),
  });
  const {
    seen: { arranged, draws },
    trouble,
  } = await inNewWorld(target, script, seed);
  if (trouble && !arranged()) return { observations: [], crash: outcomeOfBrokenWorld(target, trouble) };
  const observations: Observation[] = [];
  let scene = start;
  for (const [made, look] of draws) {
    const after = look();
    if (!after) break;
    const call = callOf(target, { scene });
    const seen = { after, printed: made()?.printed ?? '', returned: '', read: '' };
    observations.push({ call, seen, finding: target.record.assess(call, seen) });
    scene = { ...start, secret: after.secret };
  }
  return { observations, crash: trouble && outcomeOfCrash(callOf(target, { scene }), trouble) };
}

function explained(fault: Outcome, observations: readonly Observation[]): Outcome {
  const { finding } = fault;
  if (finding?.kind !== 'secret') return fault;
  const always = (test: (before: string, after: string, one: Observation) => boolean): boolean =>
    observations.every((one) => test(one.call.scene.secret, one.seen.after.secret, one));
  if (always((before, after) => after.length > before.length && after.startsWith(before)))
    return { ...fault, cause: 'secret-appended' };
  // The old secret may simply have been drawn again.
  if (!always((before, after) => before === after))
    return finding.fault === 'unchanged' ? { ...fault, finding: { ...finding, fault: 'unprinted' } } : fault;
  const printsASecret = always((_, __, { seen }) =>
    seen.printed.split(/\W+/).some((word) => isSecret(seen.after.edition, word)),
  );
  return printsASecret ? { ...fault, cause: 'hidden-field' } : fault;
}

function causeOfGaps({ pegs, length }: GreenfootAssignment, drawn: readonly string[]): Cause | undefined {
  if (drawn.length === 1) return undefined;
  if (new Set(drawn.join('')).size === pegs.length - 1) return 'random-range';
  return drawn.every((secret) => new Set(secret).size === length) ? 'no-repeats' : undefined;
}

export async function checkGenerateSecret(target: Target): Promise<Outcome> {
  const { edition } = target;
  const { patterns, patternsOf, draws } = soughtIn(edition);
  const missing = new Set(patterns);
  const drawn = new Set<string>();
  let made = 0;
  let first: Observation | undefined;
  for (; made < draws && missing.size > 0; made += DRAWS_IN_A_RUN) {
    const observed = await draw(target, made);
    const fault = firstFault(observed);
    if (fault) return explained(fault, observed.observations);
    first ??= observed.observations[0];
    for (const { seen } of observed.observations) drawn.add(seen.after.secret);
    for (const pattern of [...drawn].flatMap(patternsOf)) missing.delete(pattern);
  }
  const [never] = missing;
  if (never === undefined) return PASSED;
  const possible = never.includes(ANY_PEG) ? undefined : patterns.length;
  const finding = { kind: 'secrets', draws: made, distinct: drawn.size, possible, never } as const;
  return { status: 'failed', input: first?.call, finding, cause: causeOfGaps(edition, [...drawn]) };
}
