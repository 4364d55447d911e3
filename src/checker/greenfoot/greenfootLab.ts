import { markedMethods, type GreenfootAssignment } from '../../assignment';
import type { Cell } from '../../core/cells';
import { ANIMALS } from '../../core/rules';
import { classNamed } from '../declarations';
import type { Step } from '../java/steps';
import type { Lab } from '../labDefinition';
import {
  checkCheat,
  checkClearAllBalloons,
  checkClearBalloons,
  checkGenerateSecret,
  checkInitialize,
} from './boardChecks';
import {
  CLASS_LETTERS,
  HIGHSCORE_FILE,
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
import { decodeScene, encodeScene, sceneWith, START_ITEMS, withFigureAt, type Scene } from './scene';
import { checkHighscores, checkMaxScore, checkRowScore, checkShowScore } from './scoreChecks';
import { SET_UP, stepsFor, type Check } from './trials';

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

const CHECKS: Record<MethodName, Check> = {
  initialize: checkInitialize,
  generateSecret: checkGenerateSecret,
  clearBalloons: checkClearBalloons,
  clearAllBalloons: checkClearAllBalloons,
  judgeRow: checkJudgeRow,
  judgeCurrentRow: checkJudgeCurrentRow,
  judgeAllRows: checkJudgeAllRows,
  cheat: checkCheat,
  superCheat: checkCheat,
  calculateRowScore: checkRowScore,
  calculateMaxScore: checkMaxScore,
  showScore: checkShowScore,
  saveGame: checkSaveGame,
  loadGame: checkLoadGame,
  updateHighscores: checkHighscores,
};

export const greenfootLab = (assignment: GreenfootAssignment): Lab => ({
  assignment,
  methods: markedMethods(assignment).map((method) => ({
    ...method,
    check: (subject, name) =>
      CHECKS[method.name as MethodName]({
        subject,
        owner: method.owner,
        name,
        expectation: EXPECTATIONS[method.name as MethodName],
      }),
  })),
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

  exampleInput({ owner, parameters }, name) {
    if (name === 'initialize') return { kind: 'construction', owner };
    const played = allJudged(sceneWith('pwd', { 1: 'pdw' }), 'nice');
    const scene = /cheat/i.test(name)
      ? withFigureAt(played, 'naughty', { x: 0, y: 2 })
      : withFigureAt(played, 'judge', { x: ANIMALS.pegs, y: 1 });
    const file =
      name === 'loadGame' ? { name: SAVE_FILE, text: saveText(played) } : { name: HIGHSCORE_FILE, text: '6 3 2' };
    return { kind: 'world', owner, name, scene, file, argument: parameters > 0 ? 1 : undefined };
  },

  stepsToRepeat: (input) => [...SET_UP, ...(input.kind === 'world' ? stepsFor(input) : [])],
});
