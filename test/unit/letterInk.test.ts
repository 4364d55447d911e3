import { expect, test } from 'vitest';
import { inkOf } from '../../src/assignment/starter/letterInk';

test('a letter is drawn upright, unmirrored and in the middle of its disc', () => {
  const corners = (letter) => [-4.5, 4.5].flatMap((y) => [-2.5, 2.5].map((x) => inkOf(letter)({ x, y })));
  expect(corners('T')).toEqual([true, true, false, false]);
  expect(corners('L')).toEqual([true, false, true, true]);
});
