import { existsSync } from 'node:fs';
import { mkdir, readdir, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { CannotCheck, HANDOUTS, type Edition, type LabId } from '../assignment';
import { holdsNothing, JAVA_SETTINGS, SETTINGS_FILE, starterFiles } from '../assignment/starter';
import { withoutControls } from '../checker/render';
import { t } from '../l10n';
import { fileErrorCause } from '../wording/fileErrors';
import { readEdition } from './assignmentFile';
import { readResource } from './shared';

export interface StarterArguments {
  readonly lab?: LabId;
  readonly assignment?: string;
}

async function editionIn({ lab, assignment }: StarterArguments): Promise<Edition> {
  if (assignment === undefined) {
    if (!lab) throw new CannotCheck(t('Say which lab: --lab greenfoot, --lab console or --assignment FILE.'));
    return { assignment: HANDOUTS[lab] };
  }
  const edition = await readEdition(assignment);
  if (lab && lab !== edition.assignment.lab)
    throw new CannotCheck(t('{0} is an edition of the {1} lab, not of {2}.', assignment, edition.assignment.lab, lab));
  return edition;
}

const isEmpty = async (folder: string): Promise<boolean> =>
  !existsSync(folder) || ((await stat(folder)).isDirectory() && holdsNothing(await readdir(folder)));

export async function starter(folder: string, options: StarterArguments): Promise<void> {
  const files = await starterFiles(await editionIn(options), readResource);
  try {
    if (!(await isEmpty(folder)))
      throw new CannotCheck(
        t('{0} is not an empty folder, and nothing is overwritten; name an empty or new one.', folder),
      );
    for (const [name, bytes] of files) {
      const path = join(folder, name);
      await mkdir(dirname(path), { recursive: true });
      // An empty folder may have hidden files of its own.
      if (!existsSync(path)) await writeFile(path, bytes, { flag: 'wx' });
      else if (name === SETTINGS_FILE)
        console.log(t('For a Java extension, add {0} to {1}.', JSON.stringify(JAVA_SETTINGS).slice(1, -1), name));
    }
  } catch (error) {
    throw error instanceof CannotCheck
      ? error
      : new CannotCheck(t('Cannot write {0}: {1}.', folder, fileErrorCause(error)));
  }
  console.log(withoutControls(t('The starter is in {0}.', folder)));
}
