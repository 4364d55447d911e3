/** saveGame. */
import type { Finding, SaveFault, WorldCall } from '../../result';
import type { BoardMaker } from '../boardMaker';
import { SAVE_FILE } from '../edition';
import { saveText } from '../effects';
import type { MethodRecord, Seen, Trial } from '../methodRecord';
import { exampleSecret, lettersAt, rowsOf, sceneOfSave, sceneWith, withFigureAt, type Scene } from '../scene';
import { appendsToFile, leavesFileEmpty } from './behaviours';
import { seededTrials, toClear, turnsOf } from './turns';

const NOT_SAVED = 'not saved';

export function boardsToSave(maker: BoardMaker): Scene[] {
  const { edition } = maker;
  const plain = sceneWith(edition, exampleSecret(edition));
  const played = turnsOf(maker, 4).map((turn) => {
    const scene = maker.withJudgesMoved(toClear(maker, turn), turn.crowding / 2);
    const cell = { x: maker.below(edition.length), y: maker.oneOf(rowsOf(edition)) };
    return turn.crowding > 0 && lettersAt(scene, cell).length === 0 ? withFigureAt(scene, 'naughty', cell) : scene;
  });
  return [plain, ...played];
}

/** The old file is in turn a short text, a longer save, and not there. */
function saveTrials(maker: BoardMaker): Trial[] {
  const longer = `${saveText(maker.start())}${NOT_SAVED}\n`;
  const oldTexts = [NOT_SAVED, longer, undefined];
  return boardsToSave(maker).map((scene, index) => ({
    scene,
    file: { name: SAVE_FILE, text: oldTexts[index % oldTexts.length] },
  }));
}

/** Stricter than Load, because this file has to suit any Greenfoot solution; only the order of the cells is free. */
function assessSave({ scene, file }: WorldCall, { read }: Seen): Finding | null {
  const [secret = '', ...lines] = read
    .trim()
    .split('\n')
    .map((line) => line.trim());
  const [, ...wanted] = saveText(scene).trim().split('\n');
  const wrong = (fault: SaveFault, expected = '', actual = ''): Finding => ({
    kind: 'save',
    fault,
    expected,
    actual,
    lines: wanted.length + 1,
  });
  const stray = lines.find((line) => !wanted.includes(line));
  const lacking = wanted.find((line) => !lines.includes(line));
  const isRight = secret === scene.secret && stray === undefined && lacking === undefined;
  if (isRight)
    return lines.length === wanted.length ? null : wrong('length', String(wanted.length + 1), String(lines.length + 1));
  if (file && read === (file.text ?? '')) return wrong('unwritten');
  if (read === '') return wrong('empty');
  if (secret !== scene.secret) return wrong('secret', scene.secret, secret);
  if (stray === undefined) return wrong('lacksLine', lacking);
  const right = wanted.find((line) => line.slice(1) === stray.slice(1));
  const fault = right ? 'wrongLine' : 'strayLine';
  return {
    kind: 'save',
    fault,
    expected: right ?? '',
    actual: stray,
    lines: wanted.length + 1,
    written: sceneOfSave(scene.edition, read),
  };
}

export const saveGame: MethodRecord = {
  trials: seededTrials('saveGame', saveTrials),
  file: SAVE_FILE,
  leaves: 'file',
  assess: assessSave,
  misconceptions: [
    ['file-not-closed', leavesFileEmpty],
    ['file-appended', appendsToFile],
    [
      'blocks-saved',
      ({ call, seen }, { assess }) => !assess(call, { ...seen, read: seen.read.replace(/^b /gm, 'x ') }),
    ],
  ],
};
