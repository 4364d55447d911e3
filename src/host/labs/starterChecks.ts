/** What a starter needs from the teacher's solution. */
import { Uri, window, workspace } from 'vscode';
import { CHECKS_FILE, type Edition } from '../../assignment';
import type { RecordedChecks } from '../../assignment/starter';
import { recordChecks, updateSolution, type SolutionFolder } from '../../checker';
import { t } from '../../l10n';
import type { CommandLock } from '../commands/commandQueue';
import { encode, nameOf, statOf, unsavedDocument, writeBytes } from '../files/disk';
import type { FilePlatform } from '../files/filePlatform';
import { withProgress } from '../progress';
import { Refusal } from '../refusal';
import { bodyOf } from './methodLines';
import type { SharedChecker } from './sharedChecker';

const solutionAt = (folder: Uri, platform: FilePlatform): SolutionFolder => ({
  async read(path) {
    const uri = Uri.joinPath(folder, path);
    if ((await unsavedDocument(uri)?.save()) === false) throw new Refusal(t('{0} could not be saved.', nameOf(uri)));
    return (await statOf(uri)) && workspace.fs.readFile(uri);
  },
  async write(path, bytes) {
    await workspace.fs.createDirectory(Uri.joinPath(folder, path, '..'));
    await writeBytes(platform, Uri.joinPath(folder, path), bytes);
  },
});

/** `folder` is the solution’s. It gets the checks too, so that its side bar shows what a student’s will. */
export const starterChecks =
  (shared: SharedChecker, platform: FilePlatform) =>
  async (edition: Edition, folder: Uri, lock: CommandLock): Promise<RecordedChecks> => {
    const { assignment } = edition;
    if (assignment.lab !== 'greenfoot') throw new Error('Only the Greenfoot lab has new methods.');
    const solution = solutionAt(folder, platform);
    const { added, sentences } = await updateSolution(edition, solution);
    const [first] = added;
    if (first) {
      const open = async (): Promise<void> => {
        const document = await workspace.openTextDocument(Uri.joinPath(folder, `${first.owner}.java`));
        await window.showTextDocument(document, { preview: false, selection: bodyOf(document.getText(), first) });
      };
      throw new Refusal([t('No starter was made.'), ...sentences].join(' '), {
        title: t('Write {0}', first.name),
        run: open,
      });
    }
    const checks = await withProgress(lock, t('Checking the solution'), (progress) =>
      shared.use((checker) => recordChecks(checker, assignment, progress)),
    );
    await solution.write(CHECKS_FILE, encode(checks.text));
    return { ...checks, remarks: sentences };
  };
