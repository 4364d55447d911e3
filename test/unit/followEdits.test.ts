import { expect, it } from 'vitest';
import { followLines } from '../../src/host/labs/followEdits';

it.each([
  ['a\nb\nc', 1],
  ['a\r\nb\r\nc', 1],
  ['new\na\nb\nc', 2],
  ['a!\n\nb\nc!', 2],
  ['a\nb!\nc', undefined],
  ['a\nc', undefined],
])('follows the middle line of a, b and c into %j', (after, line) => {
  expect(followLines('a\nb\nc', after)(1)).toBe(line);
});
