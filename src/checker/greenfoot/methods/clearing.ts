/** clearBalloons and clearAllBalloons. */
import { isBetween } from '../../../core/values';
import { t } from '../../../l10n';
import { sameScene } from '../comparing';
import { allCleared, cleared } from '../effects';
import { givenRow, onRow, type MethodRecord } from '../methodRecord';
import { skipsLastRow } from './behaviours';
import { leavesBoard } from './findings';
import { seededTrials, toClear, turnsOf } from './turns';

export const clearBalloons: MethodRecord = {
  trials: seededTrials('clearBalloons', (maker) =>
    turnsOf(maker).map((turn) => ({ scene: toClear(maker, turn), args: onRow(turn.row) })),
  ),
  covers: {
    test: (call) => isBetween(givenRow(call), 1, call.scene.edition.rows),
    otherwise: () => t('That is not one of the rows that are played.'),
  },
  looksAt: () => 'no cell',
  assess: (call, { after }) => leavesBoard(cleared(call.scene, givenRow(call) ?? 0), after),
  misconceptions: [
    ['clears-every-row', ({ call, seen }) => sameScene(allCleared(call.scene), seen.after)],
    ['row-seven', skipsLastRow],
  ],
  standIn: ({ scene, values: [row] }) => ({ scene: cleared(scene, Number(row)) }),
};

export const clearAllBalloons: MethodRecord = {
  trials: seededTrials('clearAllBalloons', (maker) =>
    turnsOf(maker, 6).map((turn) => ({ scene: toClear(maker, turn) })),
  ),
  looksAt: () => 'no cell',
  assess: ({ scene }, { after }) => leavesBoard(allCleared(scene), after),
  misconceptions: [['row-seven', skipsLastRow]],
  standIn: ({ scene }) => ({ scene: allCleared(scene) }),
};
