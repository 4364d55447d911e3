/** Other years' assignments have the same classes, so an edition is recognised by its board and its secret. */
import { pegLetters, worldSize, type GreenfootAssignment } from '../../assignment';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { quote } from '../../wording/problems';
import { classNamed } from '../declarations';
import type { Build } from '../java/build';
import type { Subject } from '../labDefinition';
import type { Project } from '../projects/project';
import { GENERATE_SECRET } from './edition';
import { isSecret } from './scene';
import { inNewWorld } from './trials';

/** Enough for one peg of another edition to come up. */
const DRAWS = 12;

/** Undefined if the world cannot be built. */
async function lookAt(
  subject: Subject,
  edition: GreenfootAssignment,
  seed = 0,
): Promise<{ size: string; secret: string } | undefined> {
  const { seen } = await inNewWorld(
    { subject, edition },
    (world) => ({ size: world.size(), scene: world.look() }),
    seed,
  );
  const [size, scene] = [seen.size(), seen.scene()];
  return size && scene ? { size, secret: scene.secret } : undefined;
}

/** How the project differs from the edition, or undefined if it does not. `idle` runs none of the methods to be written. */
export async function differenceFrom(
  edition: GreenfootAssignment,
  { sources }: Project,
  build: Build,
  idle: Subject,
): Promise<string | undefined> {
  const { width, height } = worldSize(edition);
  const declared = await lookAt(idle, edition);
  if (declared && declared.size !== `${width} × ${height}`)
    return t('Its board is {0} cells instead of {1}.', declared.size, `${width} × ${height}`);

  const names = edition.pegs.map(({ name }) => name);
  if (![...sources.values()].some((text) => names.some((name) => text.includes(name))))
    return t('It has none of the pegs {0}.', listOf(names));

  // A secret of the wrong kind may be a slip in generateSecret, unless the rest of the project agrees with it.
  const lacksAPeg = names.some((name) => !classNamed(build, name));
  if (!declared || (!lacksAPeg && isSecret(edition, declared.secret))) return undefined;
  const drawing = idle.withOwn(GENERATE_SECRET);
  const isMeant = (secret: string): boolean =>
    secret !== declared.secret && (lacksAPeg || secret.length === declared.secret.length);
  let drawn: string | undefined;
  for (let seed = 0; seed < DRAWS && drawn === undefined; seed++) {
    const secret = (await lookAt(drawing, edition, seed))?.secret ?? declared.secret;
    if (isMeant(secret) && !isSecret(edition, secret)) drawn = secret;
  }
  if (drawn === undefined) return undefined;
  return t(
    'Its secret is {0} instead of {1} letters from {2}.',
    quote(drawn),
    edition.length,
    listOf(pegLetters(edition)),
  );
}
