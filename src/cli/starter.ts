import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, stat, writeFile } from 'node:fs/promises';
import { dirname, join, relative } from 'node:path';
import { CannotCheck, CHECKS_FILE, HANDOUTS, newMethodsOf, type Edition, type LabId } from '../assignment';
import {
  holdsNothing,
  keptSettingsRemark,
  SETTINGS_FILE,
  starterFiles,
  withoutSolutionRemark,
  type RecordedChecks,
} from '../assignment/starter';
import { recordChecks, updateSolution, type SolutionFolder } from '../checker';
import { withoutControls } from '../checker/render';
import { writeAtomically } from '../disk/atomicWrite';
import { t } from '../l10n';
import { fileErrorCause } from '../wording/fileErrors';
import { readEdition } from './assignmentFile';
import { readResource, withChecker } from './shared';

export interface StarterArguments {
  readonly lab?: LabId;
  readonly assignment?: string;
  readonly jdk?: string;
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

const say = (sentence: string): void => console.log(withoutControls(sentence));

const solutionAt = (folder: string): SolutionFolder => ({
  read: async (name) => (existsSync(join(folder, name)) ? readFile(join(folder, name)) : undefined),
  async write(name, bytes) {
    const path = join(folder, name);
    try {
      await mkdir(dirname(path), { recursive: true });
      await writeAtomically(path, bytes);
    } catch (error) {
      throw new CannotCheck(t('Cannot write {0}: {1}.', path, fileErrorCause(error)));
    }
  },
});

export async function starter(folder: string, options: StarterArguments): Promise<void> {
  const edition = await editionIn(options);
  const { assignment } = edition;
  if (assignment.lab === 'console' || !assignment.solution) {
    await requireEmpty(folder);
    await writeStarter(folder, edition);
    if (assignment.lab === 'greenfoot' && newMethodsOf(assignment).length > 0) say(withoutSolutionRemark(assignment));
    return;
  }
  const solutionPath = join(dirname(options.assignment ?? ''), assignment.solutionFolder);
  const isSolution = relative(folder, solutionPath) === '';
  if (!isSolution) await requireEmpty(folder);
  const solution = solutionAt(solutionPath);
  const { added, sentences } = await updateSolution(edition, solution);
  if (isSolution) {
    say(sentences.join(' ') || t('The solution in {0} has all the methods already.', folder));
    return;
  }
  if (added.length > 0) throw new CannotCheck([t('No starter was made.'), ...sentences].join(' '));
  sentences.forEach(say);
  const checks = await withChecker(options, (checker, signal) => recordChecks(checker, assignment, { signal }));
  await solution.write(CHECKS_FILE, Buffer.from(checks.text));
  await writeStarter(folder, edition, checks);
  for (const warning of checks.warnings) console.error(withoutControls(t('Warning: {0}', warning)));
}

async function requireEmpty(folder: string): Promise<void> {
  const isFree = await isEmpty(folder).catch((error: unknown) => {
    throw new CannotCheck(t('Cannot write {0}: {1}.', folder, fileErrorCause(error)));
  });
  if (!isFree)
    throw new CannotCheck(
      t('{0} is not an empty folder, and nothing is overwritten; name an empty or new one.', folder),
    );
}

async function writeStarter(folder: string, edition: Edition, checks?: RecordedChecks): Promise<void> {
  const files = await starterFiles(edition, readResource, checks);
  const remark = keptSettingsRemark(files);
  try {
    for (const [name, bytes] of files) {
      const path = join(folder, name);
      await mkdir(dirname(path), { recursive: true });
      // An empty folder may have hidden files of its own.
      if (!existsSync(path)) await writeFile(path, bytes, { flag: 'wx' });
      else if (name === SETTINGS_FILE && remark) console.log(remark);
    }
  } catch (error) {
    throw new CannotCheck(t('Cannot write {0}: {1}.', folder, fileErrorCause(error)));
  }
  say(t('The starter is in {0}.', folder));
}
