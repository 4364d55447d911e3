import { expect, it } from 'vitest';
import { newClassFolderName } from '../../src/marking';
import { assignmentOf } from './editions';

it.each([
  ['Lab: our own Mastermind', 'Lab our own Mastermind Part 2'],
  ['实验：猜密码', '实验 猜密码 Part 2'],
  ['../up', '_._up Part 2'],
])('names the class of %s', (title, folder) => {
  expect(newClassFolderName(assignmentOf({ lab: 'greenfoot', title }), 2, [])).toBe(folder);
});
