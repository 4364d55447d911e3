// Checks a correct solution of one lab twice, and prints how long the second check took.
import { deepStrictEqual } from 'node:assert';
import { LARGEST, solved } from '../labs/editions';
import { openChecker, projectOf } from '../labs/projects';
import { solution } from '../labs/solutions.mjs';

const [lab, count, cache] = process.argv.slice(2);
const checker = await openChecker(cache && { cache });
for (let done = 0; done < Number(count); done++) {
  const start = performance.now();
  const { results } = await checker.check(await projectOf(lab === 'largest' ? solved(LARGEST) : solution(lab)));
  deepStrictEqual(new Set(results.map(({ status, sampled }) => sampled ?? status)), new Set(['passed']));
  if (done === 1) console.log(performance.now() - start);
}
await checker.close();
