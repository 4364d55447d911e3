import { commands, env, Uri, workspace } from 'vscode';
import { LAB_IDS, labTitle, type LabId } from '../../checker/markers';
import { t } from '../../l10n';
import { fileErrorCause } from '../../wording/fileErrors';
import { quote } from '../../wording/problems';
import { objectArgument, uriArgument } from '../commands/arguments';
import { askFolder, pick } from '../commands/ask';
import type { Command } from '../commands/run';
import type { Turn } from '../commands/turns';
import { nameOf, statOf } from '../files/disk';
import { notify } from '../notify';
import { Refusal } from '../refusal';

const javaFiles = (...classes: string[]): string[] => classes.map((name) => `${name}.java`);

/** Listed here because the browser host can read an extension's files but not list them. */
const STARTERS: Record<LabId, string[]> = {
  console: javaFiles('RowOfColors', 'Game'),
  greenfoot: [
    ...javaFiles(
      'MastermindWorld',
      'GWorld',
      'SpecialCharacter',
      'Judge',
      'NiceJudge',
      'FriendJudge',
      'NaughtyGuy',
      'Block',
      'Message',
    ),
    ...javaFiles('Peg', 'Wombat', 'Dolphin', 'Pig', 'Elephant', 'Balloon', 'OrangeBalloon', 'YellowBalloon'),
    ...'block wombat dolphin pig elephant exact misplaced judge nice friend naughty'
      .split(' ')
      .map((name) => `images/${name}.png`),
    'project.greenfoot',
    'highscore.txt',
  ],
};

/** Hidden files such as .git or .DS_Store do not count; no starter has one. */
const isEmpty = async (folder: Uri): Promise<boolean> =>
  !(await statOf(folder)) || (await workspace.fs.readDirectory(folder)).every(([name]) => name.startsWith('.'));

/** The open folder if it is empty, else a new folder in it. */
async function likelyFolder(turn: Turn, lab: LabId): Promise<Uri> {
  const open = workspace.workspaceFolders?.[0]?.uri;
  const likely = open && ((await isEmpty(open)) ? open : Uri.joinPath(open, `${lab}-lab`));
  const here =
    likely &&
    (await isEmpty(likely)) &&
    (await pick(turn, t('Where shall the lab go?'), [
      { value: true, label: nameOf(likely), description: likely.fsPath },
      { value: false, label: t('Another empty folder…') },
    ]));
  return here ? likely : askFolder(turn, t('Choose an empty folder for the lab'));
}

export const newLab =
  (extensionUri: Uri): Command =>
  async (given, turn) => {
    const wanted = objectArgument(given, '{ "lab": "greenfoot", "folder": Uri }');
    const details = {
      greenfoot: t('The animal game: 17 methods'),
      console: t('The classic game: RowOfColors and Game'),
    };
    const id =
      wanted.lab ??
      (await pick(
        turn,
        t('Which lab?'),
        LAB_IDS.map((value) => ({ value, label: labTitle(value), detail: details[value] })),
      ));
    const lab = LAB_IDS.find((candidate) => candidate === id);
    if (!lab) throw new Refusal(t('{0} is not a lab; use greenfoot or console.', quote(id)));
    const folder = wanted.folder === undefined ? await likelyFolder(turn, lab) : uriArgument(wanted.folder);
    const starter = Uri.joinPath(extensionUri, 'media/labs/starters', lab);
    const sheet = env.language === 'zh-cn' ? 'TASKS.zh-cn.md' : 'TASKS.md';
    try {
      if (!(await isEmpty(folder)))
        throw new Refusal(t('{0} is not empty, and New Lab never overwrites; choose an empty folder.', nameOf(folder)));
      for (const file of [...STARTERS[lab], sheet]) {
        await workspace.fs.writeFile(
          Uri.joinPath(folder, file === sheet ? 'TASKS.md' : file),
          await workspace.fs.readFile(Uri.joinPath(starter, file)),
        );
      }
    } catch (error) {
      throw error instanceof Refusal
        ? error
        : new Refusal(t('Cannot write {0}: {1}.', nameOf(folder), fileErrorCause(error)));
    }
    await commands
      .executeCommand('vscode.openWith', Uri.joinPath(folder, 'TASKS.md'), 'vscode.markdown.preview.editor')
      .then(undefined, () => undefined);
    const open = { title: t('Open Folder'), run: () => commands.executeCommand('vscode.openFolder', folder) };
    notify(
      'info',
      t('The lab is ready in {0}. Write its methods, then run Check My Code.', nameOf(folder)),
      ...(workspace.getWorkspaceFolder(folder) ? [] : [open]),
    );
  };
