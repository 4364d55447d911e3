import { expect, it } from 'vitest';
import { check, notesIn } from './check';
import { solution } from './solutions.mjs';

it.each([
  [[], true],
  [[{ name: 'Tests in main' }], false],
])('with %j marked by hand, the notes say that no marks were lost: %s', async (byHand, isPromised) => {
  const file = JSON.stringify({ version: 1, lab: 'console', byHand });
  const report = await check(new Map([...solution('console'), ['mastermind.json', file]]));
  expect(notesIn(report).map((note) => note.includes('No marks were lost'))).toEqual([isPromised, isPromised]);
});
