// Whatever can cost a mark in the Greenfoot lab is on its task sheet.
import { describe, expect, it } from 'vitest';
import { GREENFOOT_HANDOUT as HANDOUT } from '../../src/assignment';
import { taskOf } from '../../src/assignment/starter';
import { greenfootSheet } from '../../src/assignment/starter/greenfootSheet';
import { givenRow } from '../../src/checker/greenfoot/methodRecord';
import { recordsOf } from '../../src/checker/greenfoot/records';
import { isEmptyRow, pegsIn, rowsOf } from '../../src/checker/greenfoot/scene';

/** What any method can lose its mark for, and the sheet's words against it. */
const ON_THE_SHEET = {
  'row-seven': /works on every row/,
  'spills-into-rows': /changes only what its task says/,
};

/** The same, where it takes the method's own task. A method that is like another, or builds on it, may rest on that one's. */
const IN_THE_TASK = {
  'clears-every-row': /of one row/,
  'old-balloons-stay': /Replaces a full row’s balloons/,
  'stops-at-empty-row': /empty rows may lie between/,
  'not-going-home': /then returns to \(3, 0\)/,
  'row-out-of-range': /Returns 0 if the row is not 1 to 7/,
  'score-from-pegs': /for each orange balloon in the row/,
  'rows-added-up': /in the row|the best row/,
  'comment-boundary': /from 0, .* from 4, .* from 7/,
  'file-not-closed': /Writes a new save.txt|Keeps the best 3 scores in highscore.txt/,
  'file-appended': /Writes a new save.txt|6 3 2 becomes \d \d \d\./,
  'blocks-saved': /A bare block is written as x/,
  'board-not-cleared': /Replaces the secret and all but the blocks/,
  'line-order-assumed': /in any order/,
  'scores-on-many-lines': /on one line with a space between them/,
  'score-overwritten': /6 3 2 becomes 6 4 3/,
};

/** What its boards can hold that a student may not expect. */
const DEMANDS = [
  [
    'a row outside the board',
    (trial) => givenRow(trial) !== undefined && !rowsOf(HANDOUT).includes(givenRow(trial)),
    /if the row is not/,
  ],
  ['a save in another order', ({ isReordered }) => isReordered, /in any order/],
];

const tasksFor = (method) =>
  [method, ...method.buildsOn.flatMap((id) => HANDOUT.methods.find((other) => other.id === id))]
    .flatMap((one) => (one === method ? taskOf(HANDOUT, one) : tasksFor(one)))
    .join(' ');

describe.each(HANDOUT.methods.map((method) => [method.id, method]))('%s', (_, method) => {
  const record = recordsOf(HANDOUT).of(method);
  const trials = record.trials(HANDOUT);

  it('has words against each misconception that the checker knows for it', () => {
    const unsaid = (record.misconceptions ?? []).filter(([cause]) =>
      cause in ON_THE_SHEET
        ? !ON_THE_SHEET[cause].test(greenfootSheet(HANDOUT))
        : !IN_THE_TASK[cause]?.test(tasksFor(method)),
    );
    expect(unsaid.map(([cause]) => cause)).toEqual([]);
  });

  it('is tried only on what its task covers, and names its file', () => {
    const task = taskOf(HANDOUT, method);
    const calls = trials.map((trial) => ({ ...trial, owner: method.owner }));
    expect(calls.filter((call) => record.covers?.test(call) === false)).toEqual([]);
    expect(DEMANDS.filter(([, holds, words]) => trials.some(holds) && !words.test(task)).map(([what]) => what)).toEqual(
      [],
    );
    expect(task).toContain(record.file ?? '');
  });
});

it('keeps the promise that each row is full or empty', () => {
  const method = HANDOUT.methods.find(({ name }) => name === 'judgeAllRows');
  const isBegun = (scene, y) => pegsIn(scene, y).includes(null) && !isEmptyRow(scene, y);
  const trials = recordsOf(HANDOUT).of(method).trials(HANDOUT);
  expect(taskOf(HANDOUT, method)).toContain('Each is full or empty');
  expect(trials.filter(({ scene }) => rowsOf(HANDOUT).some((y) => isBegun(scene, y)))).toEqual([]);
});

it('says that the methods are also tried together', () =>
  expect(greenfootSheet(HANDOUT)).toContain('judge, save, start a new world, load, judge and score'));
