import { commands, env, Uri, workspace } from 'vscode';
import { LAB_IDS, labTitle, type LabId } from '../../assignment';
import { t } from '../../l10n';
import { fileErrorCause } from '../../wording/fileErrors';
import { quote } from '../../wording/problems';
import { objectArgument, uriArgument } from '../commands/arguments';
import { askFolder, pick } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import type { Command } from '../commands/run';
import { encode, nameOf, statOf } from '../files/disk';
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

const API_CLASSES = 'Actor Color Font Greenfoot GreenfootImage GreenfootSound MouseInfo Stage UserInfo World'.split(
  ' ',
);
/** In a hidden folder, where neither Greenfoot nor the checker looks. */
const API_FOLDER = '.vscode/api';
const SETTINGS = '.vscode/settings.json';

/** Each file's place in the new lab, and in the extension. */
function filesOf(lab: LabId): [to: string, from: string][] {
  const starter = `media/labs/starters/${lab}`;
  const api = javaFiles(...(lab === 'greenfoot' ? API_CLASSES : []));
  return [
    ...STARTERS[lab].map((file): [string, string] => [file, `${starter}/${file}`]),
    ...api.map((file): [string, string] => [`${API_FOLDER}/greenfoot/${file}`, `dist/java/greenfoot/${file}`]),
    ['TASKS.md', `${starter}/${env.language === 'zh-cn' ? 'TASKS.zh-cn.md' : 'TASKS.md'}`],
    ['board.svg', `dist/${lab}.svg`],
  ];
}

/** Lets a Java extension resolve `import greenfoot.*`. Gives a remark if the folder has settings of its own. */
async function writeSettings(folder: Uri): Promise<string> {
  const [uri, settings] = [Uri.joinPath(folder, SETTINGS), { 'java.project.sourcePaths': ['.', API_FOLDER] }];
  if (await statOf(uri))
    return t('For a Java extension, add {0} to {1}.', JSON.stringify(settings).slice(1, -1), SETTINGS);
  await workspace.fs.writeFile(uri, encode(`${JSON.stringify(settings, null, 2)}\n`));
  return '';
}

/** What the system or an editor puts in a folder unasked, such as .git or .DS_Store. */
const UNASKED = /^\.|^(desktop\.ini|thumbs\.db)$/i;

const isEmpty = async (folder: Uri): Promise<boolean> =>
  !(await statOf(folder)) || (await workspace.fs.readDirectory(folder)).every(([name]) => UNASKED.test(name));

/** The open folder if it is empty, else a new folder in it. */
async function likelyFolder(lock: CommandLock, lab: LabId): Promise<Uri> {
  const open = workspace.workspaceFolders?.[0]?.uri;
  const likely = open && ((await isEmpty(open)) ? open : Uri.joinPath(open, `${lab}-lab`));
  const here =
    likely &&
    (await isEmpty(likely)) &&
    (await pick(lock, t('Where shall the lab go?'), [
      { value: true, label: nameOf(likely), description: likely.fsPath },
      { value: false, label: t('Another empty folder…') },
    ]));
  return here ? likely : askFolder(lock, t('Choose an empty folder for the lab'));
}

export const newLab =
  (extensionUri: Uri): Command =>
  async (given, lock) => {
    const wanted = objectArgument(given, '{ "lab": "greenfoot", "folder": Uri }');
    const details = {
      greenfoot: t('The animal game: 17 methods'),
      console: t('The classic game: RowOfColors and Game'),
    };
    const id =
      wanted.lab ??
      (await pick(
        lock,
        t('Which lab?'),
        LAB_IDS.map((value) => ({ value, label: labTitle(value), detail: details[value] })),
      ));
    const lab = LAB_IDS.find((candidate) => candidate === id);
    if (!lab) throw new Refusal(t('{0} is not a lab; use greenfoot or console.', quote(id)));
    const folder = wanted.folder === undefined ? await likelyFolder(lock, lab) : uriArgument(wanted.folder);
    let remark = '';
    try {
      if (!(await isEmpty(folder)))
        throw new Refusal(t('{0} is not empty, and New Lab never overwrites; choose an empty folder.', nameOf(folder)));
      for (const [to, from] of filesOf(lab))
        await workspace.fs.writeFile(
          Uri.joinPath(folder, to),
          await workspace.fs.readFile(Uri.joinPath(extensionUri, from)),
        );
      if (lab === 'greenfoot') remark = await writeSettings(folder);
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
      `${t('The lab is ready in {0}. Write its methods, then run Check My Code.', nameOf(folder))} ${remark}`.trim(),
      ...(workspace.getWorkspaceFolder(folder) ? [] : [open]),
    );
  };
