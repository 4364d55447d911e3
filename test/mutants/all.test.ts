import { afterAll, describe, expect, it } from 'vitest';
import { mutantsOfProgram, PROGRAMS } from './programs';
import { SURVIVORS } from './survivors';
import { allowedFor, verdictOn } from './verdicts';

// The other edition's solution is the second Greenfoot one with other numbers, so the sample is enough for it.
const mutants = Object.keys(PROGRAMS)
  .filter((program) => program !== 'spring')
  .flatMap(mutantsOfProgram);
const counts = {};

describe.concurrent('each mutant is caught in its method alone, or is a listed survivor', () => {
  for (const mutant of mutants) {
    it(`${mutant.program}, ${mutant.title}`, async () => {
      const verdict = await verdictOn(mutant);
      counts[verdict] = (counts[verdict] ?? 0) + 1;
      expect(allowedFor(mutant), verdict).toContain(verdict);
    });
  }
});

it('lists no survivor that is not a mutant', () => {
  const titles = Object.keys(PROGRAMS)
    .flatMap(mutantsOfProgram)
    .map(({ program, title }) => `${program}, ${title}`);
  expect(
    Object.values(SURVIVORS)
      .flat()
      .filter((title) => !titles.includes(title)),
  ).toEqual([]);
});

afterAll(() => console.log(counts));
