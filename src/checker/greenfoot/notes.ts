/** What passes here, but fails or misbehaves in real Greenfoot. */
import type { Build } from '../java/build';
import type { Subject } from '../labDefinition';
import type { Project } from '../projects/project';
import type { Note } from '../result';
import { SET_UP } from './trials';

const TAKES_AN_IMAGE = ['setImage', 'setBackground', 'GreenfootImage'];

function missingImages({ outlines }: Build, { files }: Project): Note[] {
  // On the student's Windows, case does not matter.
  const present = new Set(files.map(({ path }) => path.toLowerCase()));
  return outlines.flatMap(({ file, calls }) =>
    calls.flatMap(({ name, arguments: given, line }): Note[] => {
      const image = TAKES_AN_IMAGE.includes(name) && given.length === 1 && /^"([^"\\:]+)"$/.exec(given[0] ?? '')?.[1];
      const isMissing = image && ![image, `images/${image}`].some((path) => present.has(path.toLowerCase()));
      return isMissing ? [{ kind: 'missingImage', image, where: { file, line } }] : [];
    }),
  );
}

/** `opening` are the lab's first methods, which the constructor has to call. */
async function leftOutOfConstructor(subject: Subject, opening: readonly string[]): Promise<Note[]> {
  const { called, trouble } = await subject.run(SET_UP);
  return trouble ? [] : opening.flatMap((name, bit) => ((called >> bit) & 1 ? [] : { kind: 'notInConstructor', name }));
}

export const greenfootNotes = async (build: Build, project: Project, subject: Subject): Promise<Note[]> => [
  ...build.warnings
    .filter(({ message }) => message.includes('greenfoot.GreenfootImage'))
    .map(({ file, line }): Note => ({ kind: 'awtClass', where: { file, line } })),
  ...missingImages(build, project),
  ...(await leftOutOfConstructor(subject, ['initialize', 'generateSecret'])),
];
