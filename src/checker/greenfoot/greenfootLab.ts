import type { Cell } from '../../core/cells';
import { classNamed } from '../declarations';
import type { Step } from '../java/steps';
import type { Lab, LabMethod } from '../labDefinition';
import type { Part } from '../result';
import {
  checkCheat,
  checkClearAllBalloons,
  checkClearBalloons,
  checkGenerateSecret,
  checkInitialize,
} from './boardChecks';
import {
  ALIASES,
  CLASS_LETTERS,
  PROVIDED_CLASSES,
  PROVIDED_LINES,
  PROVIDED_METHODS,
  SAVE_FILE,
  WORLD,
} from './edition';
import { allCleared, allJudged, cheated, cleared, judged, saveText, scoreOf, scoreOfRow } from './effects';
import { EXPECTATIONS, judgeOf, type MethodName } from './expectations';
import { checkLoadGame, checkSaveGame } from './fileChecks';
import { checkJudgeAllRows, checkJudgeCurrentRow, checkJudgeRow } from './judgeChecks';
import { greenfootNotes } from './notes';
import { decodeScene, encodeScene, START_ITEMS, type Scene } from './scene';
import { checkHighscores, checkMaxScore, checkRowScore, checkShowScore } from './scoreChecks';
import type { Check } from './trials';

interface Call {
  readonly scene: Scene;
  readonly row: number;
  /** The class that declares the method, and that of the actor on whom it was called. */
  readonly owner: string;
  readonly receiver: string;
  /** Where that actor stands. */
  readonly self: Cell;
}

/** What the engine does in a replaced method's place: a new scene, a number to return, or a step to take. */
const STAND_INS: Readonly<Record<string, (call: Call) => Scene | number | Step>> = {
  initialize: ({ scene }) => ({ ...scene, items: START_ITEMS }),
  generateSecret: ({ scene }) => ({ ...scene, secret: 'wde' }),
  clearBalloons: ({ scene, row }) => cleared(scene, row),
  clearAllBalloons: ({ scene }) => allCleared(scene),
  judgeRow: ({ scene, owner, row }) => judged(scene, judgeOf(owner), row),
  judgeCurrentRow: ({ scene, receiver, self }) => judged(scene, judgeOf(receiver), self.y),
  judgeAllRows: ({ scene, receiver }) => allJudged(scene, judgeOf(receiver)),
  cheat: ({ scene, self }) => cheated(scene, self, false),
  superCheat: ({ scene, self }) => cheated(scene, self, true),
  calculateRowScore: ({ scene, row }) => scoreOfRow(scene, row),
  calculateMaxScore: ({ scene }) => scoreOf(scene),
  saveGame: ({ scene }) => ['write', SAVE_FILE, saveText(scene)],
} satisfies Partial<Record<MethodName, (call: Call) => Scene | number | Step>>;

const TAKE_A_ROW: readonly MethodName[] = ['clearBalloons', 'judgeRow', 'calculateRowScore'];

const method = (part: Part, owner: string, name: MethodName, check: Check): LabMethod => ({
  part,
  owner,
  name,
  aliases: ALIASES[name],
  parameters: TAKE_A_ROW.includes(name) ? 1 : 0,
  check: (subject, spelling) => check({ subject, owner, name: spelling, expectation: EXPECTATIONS[name] }),
});

export const GREENFOOT_LAB: Lab = {
  id: 'greenfoot',
  methods: [
    method(1, WORLD, 'initialize', checkInitialize),
    method(1, WORLD, 'generateSecret', checkGenerateSecret),
    method(1, WORLD, 'clearBalloons', checkClearBalloons),
    method(1, WORLD, 'clearAllBalloons', checkClearAllBalloons),
    method(1, 'Judge', 'judgeRow', checkJudgeRow),
    method(1, 'Judge', 'judgeCurrentRow', checkJudgeCurrentRow),
    method(1, 'Judge', 'judgeAllRows', checkJudgeAllRows),
    method(2, 'NiceJudge', 'judgeRow', checkJudgeRow),
    method(2, 'FriendJudge', 'judgeRow', checkJudgeRow),
    method(2, 'NaughtyGuy', 'cheat', checkCheat),
    method(2, 'NaughtyGuy', 'superCheat', checkCheat),
    method(2, WORLD, 'calculateRowScore', checkRowScore),
    method(2, WORLD, 'calculateMaxScore', checkMaxScore),
    method(2, WORLD, 'showScore', checkShowScore),
    method(2, WORLD, 'saveGame', checkSaveGame),
    method(2, WORLD, 'loadGame', checkLoadGame),
    { ...method(2, WORLD, 'updateHighscores', checkHighscores), bonus: true },
  ],
  classes: [WORLD, ...Object.keys(CLASS_LETTERS)],
  hasFixedSignatures: true,
  providedLines: PROVIDED_LINES,
  provided: [...PROVIDED_CLASSES, ...PROVIDED_METHODS],
  prepareStandIn: () => [],

  standIn({ name, owner }, [argument, receiver = '', cell = '', scene = '|']) {
    const [x = 0, y = 0] = cell.split(',').map(Number);
    const call = { scene: decodeScene(scene), row: Number(argument), owner, receiver, self: { x, y } };
    const effect = STAND_INS[name]?.(call) ?? 0;
    if (typeof effect === 'number') return [['answer', effect]];
    return ['items' in effect ? ['scene', encodeScene(effect)] : effect, ['answer', 0]];
  },

  // Reading the wrong cell leaves no trace on the board, but it shows in the call.
  causeInSource(build, owner, { parameters: [row], line, lastLine }) {
    const calls = classNamed(build, owner)?.calls.filter((call) => call.line >= line && call.line <= lastLine) ?? [];
    const isSwapped = calls.some(({ name, arguments: [x] }) =>
      row === undefined
        ? name === 'judgeRow' && x?.endsWith('getX()')
        : /^(getObjectChar|removeBalloons)$/.test(name) && x === row,
    );
    return isSwapped ? 'x-y-swapped' : undefined;
  },

  notes: greenfootNotes,
};
