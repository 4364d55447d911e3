import type { Cell } from '../../core/cells';
import { JUDGES } from '../../core/judges';
import type { Lab, LabMethod } from '../lab';
import type { Step } from '../machine';
import {
  checkCheat,
  checkClearAllBalloons,
  checkClearBalloons,
  checkGenerateSecret,
  checkInitialize,
} from './boardChecks';
import { allCleared, allJudged, cheated, cleared, judged, saveText, scoreOf, scoreOfRow } from './effects';
import { checkLoadGame, checkSaveGame } from './fileChecks';
import { checkJudgeAllRows, checkJudgeCurrentRow, checkJudgeRow, JUDGE_CLASSES } from './judgeChecks';
import { decodeScene, encodeScene, lettersAt, START_ITEMS, type Scene } from './scene';
import { checkHighscores, checkMaxScore, checkRowScore, checkShowScore } from './scoreChecks';
import { WORLD } from './trials';
import { FIGURE_LETTERS } from '../../formats/save/things';

interface Call {
  readonly scene: Scene;
  readonly row: number;
  /** Where the actor stands whose method was called. */
  readonly self: Cell;
}

/** A new scene, a number to return, or a step to take. */
type Effect = (call: Call) => Scene | number | Step;

const EFFECTS = new Map<LabMethod, Effect>();

function method(
  part: LabMethod['part'],
  owner: string,
  signature: string,
  check: LabMethod['check'],
  effect: Effect = () => 0,
  alias?: string,
): LabMethod {
  const made = {
    part,
    owner,
    name: signature.replace(/\(.*/, ''),
    parameters: signature.endsWith('()') ? 0 : 1,
    check,
    alias,
  };
  EFFECTS.set(made, effect);
  return made;
}

/** The two inherited methods act for whichever judge they are called on. */
const judgeOf = ({ scene, self }: Call): (typeof JUDGES)[number] =>
  JUDGES.find((judge) => lettersAt(scene, self).includes(FIGURE_LETTERS[judge])) ?? 'judge';

const judgeRow = (part: 1 | 2, judge: (typeof JUDGES)[number]): LabMethod =>
  method(part, JUDGE_CLASSES[judge], 'judgeRow(row)', checkJudgeRow(judge), ({ scene, row }) =>
    judged(scene, judge, row),
  );

export const GREENFOOT_LAB: Lab = {
  id: 'greenfoot',
  methods: [
    method(1, WORLD, 'initialize()', checkInitialize, ({ scene }) => ({ ...scene, items: START_ITEMS })),
    method(1, WORLD, 'generateSecret()', checkGenerateSecret, ({ scene }) => ({ ...scene, secret: 'wde' })),
    method(1, WORLD, 'clearBalloons(row)', checkClearBalloons, ({ scene, row }) => cleared(scene, row)),
    method(1, WORLD, 'clearAllBalloons()', checkClearAllBalloons, ({ scene }) => allCleared(scene)),
    judgeRow(1, 'judge'),
    method(1, 'Judge', 'judgeCurrentRow()', checkJudgeCurrentRow, (call) =>
      judged(call.scene, judgeOf(call), call.self.y),
    ),
    method(1, 'Judge', 'judgeAllRows()', checkJudgeAllRows, (call) => allJudged(call.scene, judgeOf(call))),
    judgeRow(2, 'nice'),
    judgeRow(2, 'friend'),
    method(2, 'NaughtyGuy', 'cheat()', checkCheat(false), ({ scene, self }) => cheated(scene, self, false)),
    method(
      2,
      'NaughtyGuy',
      'superCheat()',
      checkCheat(true),
      ({ scene, self }) => cheated(scene, self, true),
      'supercheat',
    ),
    method(2, WORLD, 'calculateRowScore(row)', checkRowScore, ({ scene, row }) => scoreOfRow(scene, row)),
    method(2, WORLD, 'calculateMaxScore()', checkMaxScore, ({ scene }) => scoreOf(scene)),
    method(2, WORLD, 'showScore()', checkShowScore),
    method(2, WORLD, 'saveGame()', checkSaveGame, ({ scene }) => ['write', 'save.txt', saveText(scene)]),
    method(2, WORLD, 'loadGame()', checkLoadGame),
    method('bonus', WORLD, 'updateHighscores()', checkHighscores),
  ],

  prepareStandIn: () => [],

  standIn(asked, [argument, cell = '', scene = '|']) {
    const [x = 0, y = 0] = cell.split(',').map(Number);
    const effect = EFFECTS.get(asked)?.({ scene: decodeScene(scene), row: Number(argument), self: { x, y } }) ?? 0;
    if (typeof effect === 'number') return [['answer', effect]];
    return ['items' in effect ? ['scene', encodeScene(effect)] : effect, ['answer', 0]];
  },
};
