/** The positions from which a live world can start. */
import { Uri } from 'vscode';
import {
  classLetters,
  NOTHING_LETTER,
  pegLetters,
  rulesOf,
  sharesSaveWithGame,
  type GreenfootAssignment,
} from '../../assignment';
import {
  edit,
  isBlock,
  isMirrored,
  isSecret,
  sceneOfSave,
  startItemsOf,
  withItems,
  type Scene,
} from '../../checker/live';
import { describeScene } from '../../checker/render';
import { zoneOf } from '../../core/cells';
import { isAnimals } from '../../core/rules';
import { splitLines } from '../../formats/lines';
import { isError } from '../../formats/save/parseResult';
import { readSave } from '../../formats/save/readSave';
import { writeSave } from '../../formats/save/writeSave';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { listProblems } from '../../wording/saveFile';
import { answered, openDialog, pick, type Choice } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import { nameOf, requireText } from '../files/disk';
import { labKey, treeAt, type LabFolder } from '../labs/folders';
import type { CheckedTest } from '../labs/testTree';
import { Refusal } from '../refusal';

export interface Position {
  readonly name: string;
  readonly from: (now: Scene) => Scene;
}

/** The game's own reader forgives much, and explains the rest. */
function sceneOfGameSave(edition: GreenfootAssignment, text: string, name: string): Scene {
  const { game, problems } = readSave(text);
  if (!game) throw new Refusal(t('Cannot load {0}: {1}', name, listProblems(problems.filter(isError))));
  if (!isAnimals(game.rules)) throw new Refusal(t('{0} is a game of colours, but this world has animals.', name));
  return sceneOfSave(edition, writeSave(game));
}

/** The secret, and a line for any of the cells. A character that is left out is at home. */
function sceneOfLabSave(edition: GreenfootAssignment, text: string, name: string): Scene {
  const refuse = (index: number, why: string): never => {
    throw new Refusal(t('{0}, line {1}: {2}', name, index + 1, why));
  };
  const letters = [NOTHING_LETTER, ...classLetters(edition).map(([, letter]) => letter)];
  const [first, ...cells] = splitLines(text).filter(({ tokens }) => tokens.length > 0);
  const secret = first?.tokens.map(({ raw }) => raw).join('') ?? '';
  if (!isSecret(edition, secret))
    refuse(
      first?.index ?? 0,
      t('The secret has to be {0} letters from {1}.', edition.length, listOf(pegLetters(edition))),
    );
  const lines = cells.map(({ index, tokens }) => {
    const [letter = '', x, y] = tokens.map(({ raw }) => raw);
    const isCell = tokens.length === 3 && zoneOf(rulesOf(edition), { x: Number(x), y: Number(y) }) !== 'outside';
    if (!isCell || !letters.includes(letter)) refuse(index, t('This is not a letter, x and y of this lab’s board.'));
    return `${letter} ${Number(x)} ${Number(y)}`;
  });
  const scene = sceneOfSave(edition, [secret, ...lines].join('\n'));
  const absent = startItemsOf(edition).filter(({ letter }) => !scene.items.some((item) => item.letter === letter));
  return withItems(scene, absent);
}

/** A save holds no blocks, so they stay as the student's code has made them. */
export function positionOfSave(edition: GreenfootAssignment, text: string, name: string): Position {
  const scene = (sharesSaveWithGame(edition) ? sceneOfGameSave : sceneOfLabSave)(edition, text, name);
  return { name, from: (now) => edit(scene, isBlock, now.items.filter(isBlock)) };
}

export async function askPosition(
  lock: CommandLock,
  lab: LabFolder,
  edition: GreenfootAssignment,
  failures: readonly CheckedTest[],
): Promise<Position> {
  const ofFile = async (uri: Uri): Promise<Position> => positionOfSave(edition, await requireText(uri), nameOf(uri));
  const dialog = (): Thenable<Uri | undefined> =>
    openDialog({ defaultUri: lab.uri, filters: { [t('Mastermind saves')]: ['txt'] } });
  const files = (await treeAt(lab.uri).list('')).filter(
    ({ name }) => isMirrored(name) && !/^(highscore|readme)\./i.test(name),
  );
  const choices: Choice<() => Position | Promise<Position>>[] = [
    ...failures.flatMap(({ folder, result: { name, input } }) =>
      labKey(folder) === labKey(lab) && input?.kind === 'world'
        ? {
            label: name,
            description: t('failed'),
            detail: describeScene(input.scene),
            value: () => ({ name, from: () => input.scene }),
          }
        : [],
    ),
    ...files.map(({ name }) => ({ label: name, value: () => ofFile(Uri.joinPath(lab.uri, name)) })),
    { label: t('Another save file…'), value: async () => ofFile(await answered(lock, dialog())) },
  ];
  return (await pick(lock, t('Start from which position?'), choices))();
}
