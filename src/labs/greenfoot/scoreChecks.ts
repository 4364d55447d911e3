import { enterScore, placesIn, scoresOf } from '../../core/highscores';
import { scoreMessage } from '../../core/score';
import { t } from '../../l10n';
import { quote } from '../../wording/problems';
import type { LabMethod } from '../lab';
import { allJudged, scoreOf, scoreOfRow } from './effects';
import { boardsOf } from './mismatch';
import { edit, markItems, ROWS, sceneWith, type Scene } from './scene';
import { rowSevenCause, runTrials, WORLD, type Trial } from './trials';

/** Against wde, these score 0, 1, 2, 3, 3, 4, 5, 6 and 9. */
const GUESSES = ['ppp', 'eep', 'dwp', 'dew', 'ppe', 'pdw', 'dwe', 'ede', 'wde'];

const board = (guesses: Record<number, string>): Scene => allJudged(sceneWith('wde', guesses), 'friend');

const returns = (
  scene: Scene,
  expected: number,
  argument?: number,
  cause?: (actual: number) => string | undefined,
): Trial => ({
  scene,
  argument,
  assess: ({ call }, attempt) =>
    Number(call.value) === expected
      ? null
      : {
          message: t('{0} should return {1} but returned {2}.', attempt(), expected, call.value),
          likelyCause: cause?.(Number(call.value)),
          boards: boardsOf(scene, scene, String(expected), call.value),
        },
});

export const checkRowScore: LabMethod['check'] = (bench, name) => {
  const trial = (scene: Scene, row: number, cause?: string): Trial =>
    returns(scene, scoreOfRow(scene, row), row, () => cause);
  return runTrials(bench, WORLD, name, [
    ...ROWS.flatMap((row) => GUESSES.map((guess) => trial(board({ [row]: guess }), row, rowSevenCause(row)))),
    trial(board({ 1: 'wde', 3: 'wde' }), 2),
    trial(sceneWith('wde', { 1: 'wde' }), 1, t('The score comes from the balloons on the board, not from the pegs.')),
    ...[0, 8, -1, 100].map((row) => trial(board({ 1: 'wde', 7: 'wde' }), row, t('A row outside 1 to 7 scores 0.'))),
  ]);
};

export const checkMaxScore: LabMethod['check'] = (bench, name) => {
  const trial = (scene: Scene, cause?: (actual: number) => string | undefined): Trial =>
    returns(scene, scoreOf(scene), undefined, cause);
  const adds = (actual: number): string | undefined =>
    actual === 7 ? t('It adds the rows up instead of taking the best.') : undefined;
  return runTrials(bench, WORLD, name, [
    trial(board({})),
    ...ROWS.map((row) => trial(board({ [row]: 'eep' }), () => rowSevenCause(row))),
    trial(board({ 1: 'eep', 2: 'ede' }), adds),
    trial(board({ 1: 'ede', 2: 'eep' }), adds),
    trial(board({ 1: 'dwe', 2: 'eep', 3: 'wde', 4: 'dwp' })),
    trial(board({})),
  ]);
};

export const checkShowScore: LabMethod['check'] = (bench, name) => {
  // No judge awards 7, but a save file can hold it.
  const seven = edit(sceneWith('wde', { 1: 'ede' }), () => false, markItems(1, ['exact', 'exact', 'misplaced']));
  return runTrials(
    bench,
    WORLD,
    name,
    [...GUESSES.map((guess) => board({ 1: guess })), seven].map((scene) => ({
      scene,
      read: ['texts'],
      assess({ read }, attempt) {
        const expected = scoreMessage(scoreOf(scene));
        const texts = read.split('\n').map((text) => text.trim().replace(/\s+/g, ' '));
        if (texts.includes(expected)) return null;
        const shown = texts.at(-1) ?? '';
        const onlyComment =
          shown.startsWith(expected.replace(/! .*/, '! ')) && shown.toLowerCase() !== expected.toLowerCase();
        return {
          message: t(
            '{0} should show {1} but showed {2}.',
            attempt(),
            quote(expected),
            shown ? quote(shown) : t('nothing'),
          ),
          likelyCause: onlyComment && scoreOf(scene) > 0 ? t('A boundary between the comments is off.') : undefined,
          boards: boardsOf(scene, scene, expected, shown.slice(0, 40)),
        };
      },
    })),
  );
};

export const checkHighscores: LabMethod['check'] = (bench, name) => {
  const trial = (found: number[], scene: Scene): Trial => ({
    scene,
    before: ['write', 'highscore.txt', found.join(' ')],
    read: ['read', 'highscore.txt'],
    given: t('a score of {0} and {1} in highscore.txt', scoreOf(scene), quote(found.join(' '))),
    assess({ read }, attempt) {
      const expected = scoresOf(enterScore(placesIn(found, []), '', scoreOf(scene))).join(' ');
      if (read.trim() === expected) return null;
      const overwrites =
        read.trim() ===
        found
          .map((score, place) =>
            place === found.findIndex((other) => other < scoreOf(scene)) ? scoreOf(scene) : score,
          )
          .join(' ');
      return {
        message: t('{0} should leave {1} in the file but left {2}.', attempt(), quote(expected), quote(read.trim())),
        likelyCause:
          read === ''
            ? unflushedCause()
            : overwrites && read.trim() !== found.join(' ')
              ? t('The beaten score is overwritten instead of moving down.')
              : undefined,
      };
    },
  });
  const files = [
    [6, 3, 2],
    [0, 0, 0],
    [9, 5, 5],
  ];
  return runTrials(
    bench,
    WORLD,
    name,
    files.flatMap((found) => GUESSES.toReversed().map((guess) => trial(found, board({ 1: guess })))),
  );
};

export const unflushedCause = (): string =>
  t('The file is empty. What is written reaches it only when the writer is closed or flushed.');
