import { describe, expect, it } from 'vitest';
import { shuffled } from '../../src/checker/patterns';
import { seededBy } from '../../src/core/chance';
import { mutantsOfProgram, PROGRAMS } from '../mutants/programs';
import { allowedFor, verdictOn } from '../mutants/verdicts';

const FROM_EACH = 4;

// `npm run test:mutants` checks them all.
describe.each(Object.keys(PROGRAMS))('a seeded sample of the mutants of %s', (program) => {
  const sample = shuffled(mutantsOfProgram(program), seededBy(program)).slice(
    0,
    program === 'spring' ? 2 * FROM_EACH : FROM_EACH,
  );

  it('is caught in the mutated method alone, or survives for a listed reason', async () => {
    const verdicts = await Promise.all(sample.map(verdictOn));
    sample.forEach((mutant, at) =>
      expect(allowedFor(mutant), `${mutant.title}: ${verdicts[at]}`).toContain(verdicts[at]),
    );
    expect(verdicts).toContain('caught');
  });
});
