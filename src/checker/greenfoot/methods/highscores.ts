/** updateHighscores. */
import { firstHighscores, rulesOf } from '../../../assignment';
import { withHighscore } from '../../../core/highscores';
import { highestScore } from '../../../core/score';
import { times } from '../../../core/values';
import { t } from '../../../l10n';
import type { WorldCall } from '../../result';
import { talliesOf, type BoardMaker } from '../boardMaker';
import { HIGHSCORE_FILE } from '../edition';
import { scoreOf } from '../effects';
import type { Behaviour, MethodRecord, Trial } from '../methodRecord';
import type { Scene } from '../scene';
import { appendsToFile, leavesFileEmpty } from './behaviours';
import { spacedOnce } from './findings';
import { scoredBoards, WRONG_SCORES } from './scoring';
import { seededTrials } from './turns';

/** The score belongs in each place in turn, and also in none. The others are all different where they can be. */
function highscoreTrials(maker: BoardMaker): Trial[] {
  const { edition } = maker;
  const trial = (scene: Scene, scores: number[]): Trial => ({
    scene,
    file: { name: HIGHSCORE_FILE, text: scores.sort((a, b) => b - a).join(' ') },
  });
  const drawn = (count: number, least: number, most: number): number[] => {
    const pool = times(Math.max(0, most - least + 1), (index) => least + index);
    return times(count, () => pool.splice(maker.below(pool.length), 1)[0] ?? Math.max(0, most));
  };
  const scenes = scoredBoards(maker).map(({ scene }) => scene);
  return [
    ...scenes
      .slice(1, 1 + talliesOf(edition).length)
      .reverse()
      .map((scene) => trial(scene, firstHighscores(edition))),
    ...scenes.map((scene, index) => {
      const score = scoreOf(scene);
      const above = index % (edition.highscores + 1);
      const leastAbove = maker.below(4) === 0 ? score : score + 1;
      return trial(scene, [
        ...drawn(above, leastAbove, highestScore(rulesOf(edition))),
        ...drawn(edition.highscores - above, 0, score - 1),
      ]);
    }),
  ];
}

const highscoresIn = ({ file }: WorldCall): number[] => file?.text?.trim().split(' ').map(Number) ?? [];

const overwritesBeatenScore: Behaviour = ({ call, seen }) => {
  const found = highscoresIn(call);
  const beaten = found.findIndex((other) => other < scoreOf(call.scene));
  return seen.read.trim() === (beaten < 0 ? found : found.with(beaten, scoreOf(call.scene))).join(' ');
};

const writesManyLines: Behaviour = ({ call, seen }, { assess }) =>
  seen.read.trim().includes('\n') && !assess(call, { ...seen, read: spacedOnce(seen.read) });

export const updateHighscores: MethodRecord = {
  trials: seededTrials('updateHighscores', highscoreTrials),
  covers: {
    test: (call) =>
      /^\d+( \d+)*$/.test(call.file?.text?.trim() ?? '') && highscoresIn(call).length === call.scene.edition.highscores,
    otherwise: () => t('highscore.txt has to hold one number for each place, and nothing else.'),
  },
  file: HIGHSCORE_FILE,
  leaves: 'file',
  assess(call, { read }, score = scoreOf(call.scene)) {
    const expected = withHighscore(highscoresIn(call), score).join(' ');
    return read.trim() === expected ? null : { kind: 'highscores', expected, actual: read.trim() };
  },
  misconceptions: [
    ['scores-on-many-lines', writesManyLines],
    ...WRONG_SCORES,
    ['score-overwritten', overwritesBeatenScore],
    ['file-not-closed', leavesFileEmpty],
    ['file-appended', appendsToFile],
  ],
};
