/** NaughtyGuy's cheat and superCheat. */
import { rulesOf } from '../../../assignment';
import { sameCell, zoneOf, type Cell } from '../../../core/cells';
import { t } from '../../../l10n';
import type { BoardMaker } from '../boardMaker';
import { sameScene } from '../comparing';
import { cheated } from '../effects';
import type { Behaviour, MethodRecord, Trial } from '../methodRecord';
import { edit, pegsIn, standOf, withFigureAt } from '../scene';
import { expectedAfter, skipsLastRow } from './behaviours';
import { leavesBoard } from './findings';
import { seededTrials, surroundings, turnsOf, type Turn } from './turns';

const naughtysCell = ({ scene }: Trial): Cell => standOf(scene, 'naughty');

function toCheatOn(maker: BoardMaker, turn: Turn, isWholeRow: boolean): Trial {
  const { row, round, crowding } = turn;
  const cell = { x: (round + row - 1) % maker.edition.length, y: row };
  const scene = maker.withRows(surroundings(maker, turn), isWholeRow ? [] : [row], crowding, ['full', 'partlyFilled']);
  const emptied = edit(scene, (item) => sameCell(item, cell));
  return { scene: withFigureAt(maker.withJudgesMoved(emptied, crowding / 3), 'naughty', cell) };
}

const staysAway: Behaviour = (observation) => {
  const { call, seen } = observation;
  return sameScene(withFigureAt(expectedAfter(observation), 'naughty', standOf(call.scene, 'naughty')), seen.after);
};

const cheating = (seed: string, isWholeRow: boolean, otherwise: () => string): MethodRecord => ({
  trials: seededTrials(seed, (maker) => turnsOf(maker).map((turn) => toCheatOn(maker, turn, isWholeRow))),
  example: (played) => ({ scene: withFigureAt(played, 'naughty', { x: 0, y: 2 }) }),
  // The handout leaves open what happens to pegs that are there.
  covers: {
    test(call) {
      const cell = naughtysCell(call);
      const pegs = pegsIn(call.scene, cell.y).filter((_, x) => isWholeRow || x === cell.x);
      return zoneOf(rulesOf(call.scene.edition), cell) === 'play' && pegs.every((peg) => peg === null);
    },
    otherwise,
  },
  looksAt: (call) => naughtysCell(call).y,
  assess: (call, { after }) => leavesBoard(cheated(call.scene, naughtysCell(call), isWholeRow), after),
  misconceptions: [
    ['not-going-home', staysAway],
    ['row-seven', skipsLastRow],
  ],
  standIn: ({ scene, self }) => ({ scene: cheated(scene, self, isWholeRow) }),
});

export const cheat = cheating('cheat', false, () => t('He has to stand in an empty cell for a peg. Drag him there.'));

export const superCheat = cheating('superCheat', true, () => t('He has to stand in an empty row. Drag him there.'));
