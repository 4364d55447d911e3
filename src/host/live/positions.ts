/** The positions from which a live world can start. */
import { Uri } from 'vscode';
import { rulesOf, type GreenfootAssignment } from '../../assignment';
import { edit, isBlock, isMirrored, sceneOfSave, type Scene } from '../../checker/live';
import { describeScene } from '../../checker/render';
import { hasBalloons, sameRules } from '../../core/rules';
import { isError } from '../../formats/save/parseResult';
import { readSave } from '../../formats/save/readSave';
import { writeSave } from '../../formats/save/writeSave';
import { t } from '../../l10n';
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

/** A save holds no blocks, so they stay as the student's code has made them. */
export function positionOfSave(edition: GreenfootAssignment, text: string, name: string): Position {
  const rules = rulesOf(edition);
  const { game, problems } = readSave(text, rules);
  if (!game) throw new Refusal(t('Cannot load {0}: {1}', name, listProblems(problems.filter(isError))));
  if (!hasBalloons(game.rules)) throw new Refusal(t('{0} is a game of colours, but this world has balloons.', name));
  const asWritten = readSave(writeSave(game), rules).game;
  if (!asWritten || !sameRules(asWritten.rules, rules))
    throw new Refusal(t('{0} is a game of other rules than this world’s.', name));
  const scene = sceneOfSave(edition, writeSave(game));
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
