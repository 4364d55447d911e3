/** What passes here, but fails or misbehaves in real Greenfoot. */
import { markedMethods, type GreenfootAssignment } from '../../assignment';
import type { Build, SourceLine } from '../java/build';
import type { Subject } from '../labDefinition';
import type { Project } from '../projects/project';
import type { Note } from '../result';
import { GENERATE_SECRET, INITIALIZE } from './edition';
import { inNewWorld } from './trials';

const TAKES_AN_IMAGE = ['setImage', 'setBackground', 'GreenfootImage'];

/** Greenfoot checks the case of an image's name itself, so it matters on Windows too. */
function imageNote(image: string, where: SourceLine, { files }: Project): Note[] {
  const paths = [image, `images/${image}`];
  if (files.some(({ path }) => paths.includes(path))) return [];
  const other = files.find(({ path }) => paths.some((wanted) => wanted.toLowerCase() === path.toLowerCase()));
  return [other ? { kind: 'imageCase', image, file: other.path, where } : { kind: 'missingImage', image, where }];
}

const imageNotes = ({ outlines }: Build, project: Project): Note[] =>
  outlines.flatMap(({ file, calls }) =>
    calls.flatMap(({ name, arguments: given, line }) => {
      const image = TAKES_AN_IMAGE.includes(name) && given.length === 1 && /^"([^"\\:]+)"$/.exec(given[0] ?? '')?.[1];
      return image ? imageNote(image, { file, line }, project) : [];
    }),
  );

async function leftOutOfConstructor(edition: GreenfootAssignment, subject: Subject): Promise<Note[]> {
  const { called, trouble } = await inNewWorld({ subject, edition }, () => undefined);
  return markedMethods(edition).flatMap(({ id, name }): Note[] =>
    !trouble && [INITIALIZE, GENERATE_SECRET].includes(id) && !called.includes(id)
      ? [{ kind: 'notInConstructor', name }]
      : [],
  );
}

export const greenfootNotes = async (
  edition: GreenfootAssignment,
  build: Build,
  project: Project,
  subject: Subject,
): Promise<Note[]> => [
  ...build.warnings
    .filter(({ message }) => message.includes('greenfoot.GreenfootImage'))
    .map(({ file, line }): Note => ({ kind: 'awtClass', where: { file, line } })),
  ...imageNotes(build, project),
  ...(await leftOutOfConstructor(edition, subject)),
];
