/** What a webview may send. Only the shape is checked here: whether it is a legal move is for the engine to say. */
import * as v from 'valibot';
import { JUDGES, MARKS } from '../core/judges';
import { BOARD_COMMANDS } from './boardCommands';
import { TABS } from './coachViews';

const integer = v.pipe(v.number(), v.safeInteger());
const cell = v.object({ x: integer, y: integer });
const listOf = <Item extends v.GenericSchema>(item: Item): v.GenericSchema<readonly v.InferInput<Item>[]> =>
  v.array(item);

const PAGE = v.variant('type', [
  v.object({ type: v.picklist(['ready', 'drawn', 'clearStatistics']) }),
  v.object({ type: v.literal('hasKeyboard'), question: integer }),
  v.object({ type: v.literal('command'), command: v.picklist(BOARD_COMMANDS) }),
]);

const PLAY = v.variant('type', [
  v.object({ type: v.picklist(['pressCursor', 'enter', 'judgeRow', 'copyRow', 'hold', 'summon', 'dismiss']) }),
  v.object({ type: v.picklist(['press', 'remove']), cell }),
  v.object({ type: v.literal('step'), dx: integer, dy: integer }),
  v.object({ type: v.literal('typePeg'), peg: integer }),
  v.object({ type: v.literal('erase'), back: v.boolean() }),
  v.object({ type: v.literal('dropPeg'), peg: integer, to: cell }),
  v.object({ type: v.literal('drag'), from: cell, to: v.nullable(cell) }),
  v.object({ type: v.literal('chooseJudge'), judge: v.picklist(JUDGES) }),
  v.object({ type: v.literal('crossOut'), peg: v.nullable(integer) }),
  v.object({ type: v.literal('strayKey'), key: v.string() }),
  v.object({ type: v.literal('cheat'), wholeRow: v.boolean() }),
]);

const COACH = v.variant('type', [
  v.object({
    type: v.picklist([
      'coachTakeHint',
      'coachCloseWhy',
      'coachCancel',
      'coachCompare',
      'coachTakeBack',
      'coachStartOver',
    ]),
  }),
  v.object({ type: v.literal('coachTab'), tab: v.picklist(TABS) }),
  v.object({ type: v.literal('coachExplain'), row: integer }),
  v.object({ type: v.literal('coachAnswer'), marks: listOf(v.nullable(v.picklist(MARKS))) }),
  v.object({ type: v.literal('coachReveal'), secret: listOf(integer) }),
]);

const LIVE = v.variant('type', [
  v.object({
    type: v.literal('liveAction'),
    action: v.picklist(['reset', 'secret', 'position', 'again', 'step', 'call', 'compileError', 'stop']),
    row: integer,
  }),
  v.object({ type: v.literal('liveEntry'), action: v.picklist(['line', 'engine', 'restore', 'putBack']), id: integer }),
  v.object({ type: v.literal('livePlace'), letter: v.string(), cell }),
  v.object({ type: v.literal('liveMove'), from: cell, to: v.nullable(cell) }),
  v.object({ type: v.literal('liveMenu'), cell, row: integer }),
  v.object({ type: v.literal('liveCall'), name: v.string(), args: listOf(integer) }),
]);

const LAB = v.variant('type', [
  v.object({
    type: v.literal('labAction'),
    action: v.picklist(['run', 'check', 'handIn', 'zip', 'try', 'line', 'board', 'step']),
  }),
  v.object({ type: v.literal('labMethod'), name: v.string() }),
  v.object({ type: v.literal('labHint'), name: v.string() }),
  v.object({ type: v.literal('labRemedy'), index: integer }),
]);

const INTENT = v.variant('type', [PAGE, PLAY, COACH, LIVE, LAB]);

export type PlayIntent = v.InferInput<typeof PLAY>;
export type CoachIntent = v.InferInput<typeof COACH>;
export type LiveIntent = v.InferInput<typeof LIVE>;
export type LabIntent = v.InferInput<typeof LAB>;
export type Intent = v.InferInput<typeof INTENT>;

export const isIntent = (message: unknown): message is Intent => v.is(INTENT, message);
export const isForBoard = (intent: Intent): intent is PlayIntent => v.is(PLAY, intent);
export const isForCoach = (intent: Intent): intent is CoachIntent => v.is(COACH, intent);
export const isForLiveWorld = (intent: Intent): intent is LiveIntent => v.is(LIVE, intent);
export const isForLab = (intent: Intent): intent is LabIntent => v.is(LAB, intent);
