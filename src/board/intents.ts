import { TABS, type CoachIntent } from '../coach/views';
import { JUDGES } from '../core/judges';
import { isListOf, isOneOf, isRecord, isText, type Check } from '../core/values';
import { ENTRY_ACTIONS, LIVE_ACTIONS, type LiveIntent } from '../liveProtocol';
import { BOARD_COMMANDS, type Intent } from '../protocol';

type Shapes = { [I in Intent as I['type']]: Record<Exclude<keyof I, 'type'>, Check> };

const integer: Check = Number.isSafeInteger;
const flag: Check = (value) => typeof value === 'boolean';
const cell: Check = (value) => isRecord(value) && integer(value.x) && integer(value.y);
const judge: Check = (value) => isOneOf(JUDGES, value);

const SHAPES: Shapes = {
  ready: {},
  command: { command: (value) => isOneOf(BOARD_COMMANDS, value) },
  step: { dx: integer, dy: integer },
  press: { cell },
  pressCursor: {},
  typePeg: { peg: integer },
  erase: { back: flag },
  remove: { cell },
  enter: {},
  judgeRow: {},
  copyRow: {},
  dropPeg: { peg: integer, to: cell },
  drag: { from: cell, to: (value) => value === null || cell(value) },
  chooseJudge: { judge },
  hold: {},
  crossOut: { peg: (value) => value === null || integer(value) },
  strayKey: { key: isText },
  clearStatistics: {},
  summon: {},
  cheat: { wholeRow: flag },
  dismiss: {},
  coachTab: { tab: (value) => isOneOf(TABS, value) },
  coachTakeHint: {},
  coachExplain: { row: integer },
  coachCloseWhy: {},
  coachCancel: {},
  coachCompare: {},
  coachAnswer: { marks: isListOf((value) => isOneOf(['exact', 'misplaced', null], value)) },
  coachReveal: { secret: isListOf(integer) },
  coachTakeBack: {},
  coachStartOver: {},
  liveAction: { action: (value) => isOneOf(LIVE_ACTIONS, value), row: integer },
  liveEntry: { action: (value) => isOneOf(ENTRY_ACTIONS, value), id: integer },
  livePlace: { letter: isText, cell },
  liveMove: { from: cell, to: (value) => value === null || cell(value) },
  liveMenu: { cell, row: integer },
  liveCall: { name: isText, args: isListOf(integer) },
};

/** Checks the shape of what a webview sent. Whether it is a legal move is for the engine to say. */
export function isIntent(message: unknown): message is Intent {
  if (!isRecord(message) || typeof message.type !== 'string' || !Object.hasOwn(SHAPES, message.type)) return false;
  const shape: Record<string, Check> = SHAPES[message.type as Intent['type']];
  return Object.entries(shape).every(([field, check]) => check(message[field]));
}

export const isForCoach = (intent: Intent): intent is CoachIntent => intent.type.startsWith('coach');

export const isForLiveWorld = (intent: Intent): intent is LiveIntent => intent.type.startsWith('live');
