import { ALL_CELLS } from '../../formats/save/cellForm';
import { cellKey } from '../../formats/save/reading';
import { t } from '../../l10n';
import { quote } from '../../wording/problems';
import type { Failure, LabMethod } from '../lab';
import { allJudged, saveText } from './effects';
import { describeScene } from './mismatch';
import { sceneWith, START_ITEMS, withFigureAt, type Scene } from './scene';
import { unflushedCause } from './scoreChecks';
import { leaves, runTrials, sceneFailure, WORLD } from './trials';

const FILE = 'save.txt';
const UNTOUCHED = 'not saved';

const BUSY = allJudged(sceneWith('wde', { 1: 'wde', 2: 'dwe', 4: 'p.p', 7: 'ede' }), 'friend');

const SCENES: readonly Scene[] = [
  sceneWith('pwd'),
  allJudged(sceneWith('ewe', { 1: 'ewd' }), 'nice'),
  withFigureAt(withFigureAt(BUSY, 'nice', { x: 3, y: 2 }), 'naughty', { x: 1, y: 5 }),
];

/** Stricter than Load, because this file has to suit any Greenfoot solution; only the order of the cells is free. */
function assessSave(scene: Scene, text: string, attempt: string): Failure | null {
  const [secret = '', ...lines] = text
    .trim()
    .split('\n')
    .map((line) => line.trim());
  const [, ...expected] = saveText(scene).trim().split('\n');
  const wrong = (what: string, likelyCause?: string): Failure => ({
    message: t('{0} is wrong: {1}.', attempt, what),
    likelyCause,
  });
  if (text === UNTOUCHED) return wrong(t('save.txt should hold 57 lines but was not written'));
  if (text === '') return wrong(t('save.txt should hold 57 lines but is empty'), unflushedCause());
  if (secret !== scene.secret) {
    const appends = text.startsWith(UNTOUCHED) ? t('It adds to the old file instead of replacing it.') : undefined;
    return wrong(t('the first line should be {0} but is {1}', quote(scene.secret), quote(secret)), appends);
  }
  const stray = lines.find((line) => !expected.includes(line));
  const lacking = expected.find((line) => !lines.includes(line));
  if (stray === undefined && lacking === undefined) {
    return lines.length === expected.length
      ? null
      : wrong(t('save.txt should hold 57 lines but holds {0}', lines.length + 1));
  }
  if (stray === undefined) return wrong(t('the line {0} is missing', quote(lacking)));
  const right = expected.find((line) => line.slice(1) === stray.slice(1));
  const written = lines.flatMap((line) =>
    ALL_CELLS.filter((cell) => line.slice(2) === cellKey(cell) && !'xb'.includes(line.charAt(0))).map((cell) => ({
      ...cell,
      letter: line.charAt(0),
    })),
  );
  return {
    ...sceneFailure(attempt, scene, {
      secret,
      items: [...START_ITEMS.filter(({ letter }) => letter === 'b'), ...written],
    }),
    ...wrong(
      right
        ? t('a line should be {0} but is {1}', quote(right), quote(stray))
        : t('the line {0} is not a letter, x and y of a cell', quote(stray)),
      stray.startsWith('b ') ? t('Blocks are not saved; a bare block is written as x.') : undefined,
    ),
  };
}

export const checkSaveGame: LabMethod['check'] = (bench, name) =>
  runTrials(
    bench,
    WORLD,
    name,
    SCENES.map((scene) => ({
      scene,
      before: ['write', FILE, UNTOUCHED],
      read: ['read', FILE],
      assess: ({ read }, attempt) => assessSave(scene, read, attempt()),
    })),
  );

/** It loads the student's own save where that is right, since its order of lines is the student's choice. */
export const checkLoadGame: LabMethod['check'] = async (bench, name) => {
  const own: string[] = [];
  if (!bench.isReplaced(`${WORLD}.saveGame`)) {
    const keep = ({ read }: { read: string }): null => {
      own.push(read);
      return null;
    };
    await runTrials(
      bench,
      WORLD,
      'saveGame',
      SCENES.map((scene) => ({ scene, read: ['read', FILE], assess: keep })),
    );
  }
  const trials = [sceneWith('ddd'), BUSY].flatMap((scene) =>
    SCENES.map((saved, index) => ({
      scene,
      before: ['write', FILE, own[index] ?? saveText(saved)],
      given: t('{0} on the board and a save of {1}', describeScene(scene), describeScene(saved)),
      assess: leaves(saved, (actual) =>
        actual.items.length > saved.items.length ? t('The old board is not cleared first.') : undefined,
      ),
    })),
  );
  const failure = await runTrials(bench, WORLD, name, trials);
  const cannotRead = failure?.where && own.length > 0 ? t('It cannot read the file that saveGame writes.') : undefined;
  return failure && { ...failure, likelyCause: failure.likelyCause ?? cannotRead };
};
