/** The images folder of a Greenfoot starter. */
import { lookOf } from '../../core/pegLooks';
import { t } from '../../l10n';
import { className, type AssignedPeg, type GreenfootAssignment } from '../assignment';
import { CannotCheck } from '../cannotCheck';
import { pathInStarter } from '../loadAssignment';
import { discBitmap } from './disc';
import { readPng, shrunk, writePng } from './png';
import { cellSize, pictureSize } from './screenLayout';

/** Gives one of our own files, by its path in the extension. */
export type ReadResource = (path: string) => Promise<Uint8Array>;

export interface ClassImage {
  readonly owner: string;
  /** In the starter. */
  readonly path: string;
  readonly bytes: Uint8Array;
}

const ART = {
  Block: 'block',
  OrangeBalloon: 'exact',
  YellowBalloon: 'misplaced',
  Judge: 'judge',
  NiceJudge: 'nice',
  FriendJudge: 'friend',
  NaughtyGuy: 'naughty',
};

/** How PNG, JPEG and GIF files begin. */
const PICTURE_STARTS = ['\x89PNG', '\xff\xd8\xff', 'GIF8'];

function teachersImage({ name, picture, pictureUrl }: AssignedPeg, pegs: readonly AssignedPeg[]): ClassImage[] {
  if (!picture) return [];
  if (!pictureUrl) throw new CannotCheck(t('The picture {0} is missing, or larger than 200 KB.', picture));
  const data = atob(pictureUrl.slice(pictureUrl.indexOf(',') + 1));
  if (!PICTURE_STARTS.some((start) => data.startsWith(start)))
    throw new CannotCheck(t('{0} is not a PNG, JPEG or GIF picture.', picture));
  const path = pathInStarter(picture);
  const rival = pegs.find(
    (other) =>
      other.picture &&
      pathInStarter(other.picture).toLowerCase() === path.toLowerCase() &&
      other.pictureUrl !== pictureUrl,
  );
  if (rival?.pictureUrl && rival.picture)
    throw new CannotCheck(
      t('The pictures {0} and {1} would both become {2}; rename one.', picture, rival.picture, path),
    );
  return [{ owner: name, path, bytes: Uint8Array.from(data, (byte) => byte.charCodeAt(0)) }];
}

/** Greenfoot's own scaling is jagged, so our art is shrunk here. */
async function artAtSize(read: ReadResource, name: string, size: number): Promise<Uint8Array> {
  const file = await read(`media/labs/images/${name}.png`);
  const bitmap = readPng(file);
  return bitmap.size <= size ? file : writePng(shrunk(bitmap, size));
}

export async function classImages(assignment: GreenfootAssignment, read: ReadResource): Promise<ClassImage[]> {
  const images = assignment.pegs.flatMap((peg) => teachersImage(peg, assignment.pegs));
  const add = (owner: string, name: string, bytes: Uint8Array): void => {
    // The teacher's pictures keep their names, and Windows takes Pig.png and pig.png for one file.
    const isTaken = images.some(({ path }) => path.toLowerCase() === `images/${name}.png`);
    if (isTaken) add(owner, `${name}-2`, bytes);
    else images.push({ owner, path: `images/${name}.png`, bytes });
  };
  const size = pictureSize(assignment);
  for (const [inHandout, name] of Object.entries(ART)) {
    const bytes = await artAtSize(read, name, inHandout === 'Block' ? cellSize(assignment) - 2 : size);
    add(className(assignment, inHandout), name, bytes);
  }
  for (const [index, peg] of assignment.pegs.entries()) {
    const look = lookOf(peg, index);
    if (look.kind === 'animal') add(peg.name, look.name, await artAtSize(read, look.name, size));
    if (look.kind === 'disc') add(peg.name, peg.name.toLowerCase(), writePng(discBitmap(look, size)));
  }
  return images;
}
