/** Everything that a new lab's folder holds. */
import { newGame } from '../../core/game';
import { marksFor } from '../../core/judges';
import { writeSave } from '../../formats/save/writeSave';
import { t } from '../../l10n';
import { className, markedMethods, type GreenfootAssignment } from '../assignment';
import { firstHighscores } from '../greenfootRules';
import { rulesOf } from '../rulesOf';
import { readJavaSources } from '../javaSources';
import type { Edition } from '../loadAssignment';
import { ASSIGNMENT_FILE, CHECKS_FILE } from '../markers';
import { consolePicture, greenfootPicture } from './boardPicture';
import { classImages, type ClassImage, type ReadResource } from './classImages';
import { consoleSheet } from './consoleSheet';
import { greenfootSheet } from './greenfootSheet';
import { javaStarter } from './javaStarter';
import { PICTURE_FILE } from './sheetParts';
import { workedExample } from './workedExample';

export const TASK_SHEET = 'TASKS.md';
export const SETTINGS_FILE = '.vscode/settings.json';

/** In a hidden folder, where neither Greenfoot nor the checker looks. */
const API_FOLDER = '.vscode/api';
const API_CLASSES = 'Actor Color Font Greenfoot GreenfootImage GreenfootSound MouseInfo Stage UserInfo World';

/** Lets a Java extension resolve `import greenfoot.*`. */
const JAVA_SETTINGS = { 'java.project.sourcePaths': ['.', API_FOLDER] };

/** Beside the task sheet on a laptop, the minimap would cover the ends of the tasks' lines. */
const ROOM_FOR_CODE = { '[java]': { 'editor.minimap.enabled': false } };

const settingsFile = (own: object = {}): StarterFile => [
  SETTINGS_FILE,
  `${JSON.stringify({ ...ROOM_FOR_CODE, ...own }, null, 2)}\n`,
];

/** For a folder that has settings of its own. Empty if the starter can do without its settings. */
export const keptSettingsRemark = (files: ReadonlyMap<string, Uint8Array>): string =>
  [...files.keys()].some((path) => path.startsWith(API_FOLDER))
    ? t('For a Java extension, add {0} to {1}.', JSON.stringify(JAVA_SETTINGS).slice(1, -1), SETTINGS_FILE)
    : '';

/** What the system or an editor puts in a folder unasked, such as .git or .DS_Store. */
const UNASKED = /^\.|^(desktop\.ini|thumbs\.db)$/i;

/** Whether a folder with these entries is empty enough for a starter. */
export const holdsNothing = (names: readonly string[]): boolean => names.every((name) => UNASKED.test(name));

type StarterFile = [path: string, contents: string | Uint8Array];

function projectFile(assignment: GreenfootAssignment, images: readonly ClassImage[]): string {
  const lines = [
    '#Greenfoot project file',
    ...images.map(({ owner, path }) => `class.${owner}.image=${path.replace('images/', '')}`).sort(),
    'project.charset=UTF-8',
    'version=3.0.0',
    `world.lastInstantiated=${className(assignment, 'MastermindWorld')}`,
  ];
  return `${lines.join('\n')}\n`;
}

/** Folds the classes that need no editing under the world's base class, and hides what only Greenfoot reads. */
function tidyExplorer(assignment: GreenfootAssignment): object {
  const toWrite = markedMethods(assignment).map(({ owner }) => `${owner}.java`);
  const base = `${className(assignment, 'GWorld')}.java`;
  const provided = [...javaStarter(assignment).keys()].filter((file) => file !== base && !toWrite.includes(file));
  return {
    'explorer.fileNesting.enabled': true,
    'explorer.fileNesting.expand': false,
    'explorer.fileNesting.patterns': {
      [base]: [...provided, 'project.greenfoot'].join(', '),
      [TASK_SHEET]: PICTURE_FILE,
      [ASSIGNMENT_FILE]: CHECKS_FILE,
    },
    'files.exclude': { '.vscode': true, '*.class': true, '*.ctxt': true },
  };
}

/** The task sheet's example, for loadGame to be tried on. */
function sampleSave(assignment: GreenfootAssignment): string {
  const { secret, guess } = workedExample(assignment);
  const game = newGame(rulesOf(assignment), secret);
  const verdict = { marks: marksFor('nice', secret, guess), judge: null };
  return writeSave({ ...game, rows: game.rows.with(0, { pegs: guess, verdict }) });
}

/** What the teacher's solution has given, for their own methods. */
export interface RecordedChecks {
  readonly text: string;
  /** One sentence for each method, by its id. */
  readonly examples: ReadonlyMap<string, string>;
  /** For the teacher. */
  readonly warnings: readonly string[];
  readonly remarks: readonly string[];
}

/** For a teacher who makes a starter that cannot check their own methods. */
export const withoutSolutionRemark = ({ solutionFolder }: GreenfootAssignment): string =>
  t(
    'Do not hand it out yet: your own methods cannot be checked without your solution. Write that in the folder {0} beside mastermind.json, and then make the starter again.',
    solutionFolder,
  );

async function greenfootFiles(
  assignment: GreenfootAssignment,
  read: ReadResource,
  checks?: RecordedChecks,
): Promise<StarterFile[]> {
  const images = await classImages(assignment, read);
  const java = await readJavaSources(read);
  const api = API_CLASSES.split(' ').map((name): StarterFile => [
    `${API_FOLDER}/greenfoot/${name}.java`,
    java[`greenfoot/${name}.java`] ?? '',
  ]);
  return [
    ...api,
    ...images.map(({ path, bytes }): StarterFile => [path, bytes]),
    ['project.greenfoot', projectFile(assignment, images)],
    ['highscore.txt', `${firstHighscores(assignment).join(' ')}\n`],
    ['save.txt', sampleSave(assignment)],
    settingsFile({ ...JAVA_SETTINGS, ...tidyExplorer(assignment) }),
    [TASK_SHEET, greenfootSheet(assignment, checks?.examples)],
    [PICTURE_FILE, await greenfootPicture(assignment, read)],
  ];
}

/** The files by their paths, with the sheet in the language of the moment. Throws CannotCheck for a bad picture. */
export async function starterFiles(
  { assignment, file }: Edition,
  read: ReadResource,
  checks?: RecordedChecks,
): Promise<Map<string, Uint8Array>> {
  const files: StarterFile[] = [...javaStarter(assignment)];
  if (file) files.push([ASSIGNMENT_FILE, file]);
  if (checks) files.push([CHECKS_FILE, checks.text]);
  if (assignment.lab === 'greenfoot') files.push(...(await greenfootFiles(assignment, read, checks)));
  else files.push([TASK_SHEET, consoleSheet(assignment)], [PICTURE_FILE, consolePicture(assignment)], settingsFile());
  return new Map(
    files.map(([path, contents]) => [
      path,
      typeof contents === 'string' ? new TextEncoder().encode(contents) : contents,
    ]),
  );
}
