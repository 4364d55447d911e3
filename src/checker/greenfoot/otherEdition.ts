/** Other years' assignments have the same classes, so an edition is recognised by its board and its secret. */
import { parseAssignment, pegLetters, worldSize, type GreenfootAssignment } from '../../assignment';
import { sameCell } from '../../core/cells';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { quote } from '../../wording/problems';
import { classNamed } from '../declarations';
import type { Build } from '../java/build';
import type { Subject } from '../labDefinition';
import type { Project } from '../projects/project';
import { GENERATE_SECRET, INITIALIZE } from './edition';
import { isBlock, isSecret, startItemsOf, type Scene } from './scene';
import { inNewWorld } from './trials';

/** Enough for one peg of another edition to come up. */
const DRAWS = 12;

/** What a new world shows. */
interface Sight extends Scene {
  /** Such as "7 × 8". */
  readonly size: string;
}

/** Undefined if the world cannot be built. */
async function lookAt(subject: Subject, edition: GreenfootAssignment, seed = 0): Promise<Sight | undefined> {
  const { seen } = await inNewWorld(
    { subject, edition },
    (world) => ({ size: world.size(), scene: world.look() }),
    seed,
  );
  const [size, scene] = [seen.size(), seen.scene()];
  return size && scene ? { ...scene, size } : undefined;
}

/** Whether some edition has this world's board and secrets. The file's own schema says what an edition can have. */
async function canBeDescribed(edition: GreenfootAssignment, { size }: Sight, idle: Subject): Promise<boolean> {
  const [width = 0, height = 0] = size.split(' × ').map(Number);
  const secrets = new Set<string>();
  for (let seed = 0; seed < DRAWS; seed++)
    secrets.add((await lookAt(idle.withOwn(GENERATE_SECRET), edition, seed))?.secret ?? '');
  // A secret that never changes has not been drawn, and tells nothing.
  const drawn = secrets.size > 1 ? [...secrets].filter(Boolean) : [];
  const pegs = [...new Set(drawn.join(''))].map((letter, index) => ({ name: `Peg${index}`, letter }));
  const file = {
    version: 1,
    lab: 'greenfoot',
    length: (width - 1) / 2,
    rows: height - 1,
    ...(pegs.length > 1 && { pegs }),
  };
  const parsed = parseAssignment(JSON.stringify(file));
  if (!parsed.ok || parsed.value.lab !== 'greenfoot' || drawn.some(({ length }) => length !== file.length))
    return false;

  const places = startItemsOf(parsed.value).filter(isBlock);
  const blocks = (await lookAt(idle.withOwn(INITIALIZE), edition))?.items.filter(isBlock) ?? [];
  return blocks.every((block) => places.some((place) => sameCell(place, block)));
}

/** `declared` is its world before any of the methods to be written has run. */
async function firstDifference(
  edition: GreenfootAssignment,
  { sources }: Project,
  build: Build,
  idle: Subject,
  declared: Sight | undefined,
): Promise<string | undefined> {
  const { width, height } = worldSize(edition);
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

/**
 * How the project differs from the edition and what can be done about it, or undefined if it does not differ.
 * `idle` runs none of the methods to be written.
 */
export async function differenceFrom(
  edition: GreenfootAssignment,
  project: Project,
  build: Build,
  idle: Subject,
): Promise<string | undefined> {
  const declared = await lookAt(idle, edition);
  // The pegs may be among the files that were not handed in.
  if (!declared && build.errors.some(({ missingFiles }) => missingFiles)) return undefined;
  const difference = await firstDifference(edition, project, build, idle, declared);
  if (difference === undefined || !declared) return difference;
  const advice = (await canBeDescribed(edition, declared, idle))
    ? t('It can be checked with a mastermind.json that describes that edition.')
    : t('The checker knows no such board or secret, so a person has to mark it.');
  return `${difference} ${advice}`;
}
