/** loadGame. */
import { methodOf } from '../../../assignment';
import { seededBy } from '../../../core/chance';
import { t } from '../../../l10n';
import { shuffled } from '../../patterns';
import type { BoardMaker } from '../boardMaker';
import { sameScene } from '../comparing';
import { SAVE_FILE, SAVE_GAME } from '../edition';
import { saveText } from '../effects';
import type { Behaviour, MethodRecord, Target, Trial } from '../methodRecord';
import { isBlock, withItems } from '../scene';
import { observe } from '../trials';
import { expectedAfter } from './behaviours';
import { leavesBoard } from './findings';
import { boardsToSave, saveGame } from './saving';
import { seededTrials } from './turns';

/** The last are saves whose lines are in another order, as those of another student's program are. */
function loadTrials(maker: BoardMaker): Trial[] {
  const boards = boardsToSave(maker);
  const trials = boards.map((saved, index) => ({
    saved,
    scene: index <= maker.edition.rows ? maker.start() : maker.oneOf(boards),
  }));
  return [...trials, ...trials.filter((_, index) => index % 5 === 0).map((trial) => ({ ...trial, isReordered: true }))];
}

function reordered(save: string): string {
  const [secret, ...cells] = save.trim().split('\n');
  return `${[secret, ...shuffled(cells, seededBy('another order'))].join('\n')}\n`;
}

const hasOwnSave = ({ edition, subject }: Target): boolean =>
  methodOf(edition, SAVE_GAME).isMarked && !subject.isReplaced(SAVE_GAME);

/** It gets the student's own save where that is right. */
async function withSaveFiles(target: Target, trials: readonly Trial[]): Promise<Trial[]> {
  const toSave = trials.map(({ saved, scene }) => ({ scene: saved ?? scene }));
  const saving = { ...target, record: saveGame, name: methodOf(target.edition, SAVE_GAME).name };
  const own = hasOwnSave(target) ? (await observe(saving, toSave)).observations : [];
  return trials.map((trial, index) => {
    const text = own[index]?.finding === null ? own[index].seen.read : saveText(trial.saved ?? trial.scene);
    return { ...trial, file: { name: SAVE_FILE, text: trial.isReordered ? reordered(text) : text } };
  });
}

const keepsOldBoard: Behaviour = (observation) => {
  const left = observation.call.scene.items.filter((item) => !isBlock(item));
  return sameScene(withItems(expectedAfter(observation), left), observation.seen.after);
};

export const loadGame: MethodRecord = {
  trials: seededTrials('loadGame', loadTrials),
  complete: withSaveFiles,
  example: (played) => ({ scene: played, file: { name: SAVE_FILE, text: saveText(played) } }),
  covers: {
    test: ({ saved }) => saved !== undefined,
    otherwise: () => t('save.txt has to hold the secret, and then one plain line for each cell.'),
  },
  looksAt: () => 'no cell',
  file: SAVE_FILE,
  assess: ({ saved, scene }, { after }) => leavesBoard(saved ?? scene, after),
  misconceptions: [
    ['board-not-cleared', keepsOldBoard],
    ['line-order-assumed', ({ call, finding }) => (finding !== null) === (call.isReordered === true)],
  ],
  causeOfThrow: (target, _, before) =>
    hasOwnSave(target) && before?.observations.length === 0 ? 'cannot-read-own-save' : undefined,
};
