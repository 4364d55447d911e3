// Checks a correct solution of one lab, as many times as asked.
import { deepStrictEqual } from 'node:assert';
import { javaChecker } from '../../src/host/labs/java/checker';
import { labOf } from '../../src/labs/labs';
import { Project } from '../../src/labs/project';
import { solution } from '../labs/solutions.mjs';

const [lab, count = 1] = process.argv.slice(2);
const files = solution(lab);
const checker = await javaChecker('media/labs')('');
for (let done = 0; done < Number(count); done++) {
  const project = new Project(labOf([...files.keys()]), files);
  const { results } = await checker.check(project, { signal: new AbortController().signal });
  deepStrictEqual(
    results.filter(({ failure }) => failure),
    [],
  );
}
await checker.close();
