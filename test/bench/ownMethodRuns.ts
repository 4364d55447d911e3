// Prints the median times of a check without and with six methods of a teacher's own, taken in turns.
import { deepStrictEqual } from 'node:assert';
import { findLabs, readProject } from '../../src/checker';
import { solved } from '../labs/editions';
import { studentsFiles, teachersEdition } from '../labs/ownMethods';
import { filesOf, projectOf } from '../labs/projects';
import { sharedChecker } from '../labs/sharedChecker';
import { BODIES } from '../labs/solutions.mjs';
import { median } from './measure.mjs';

const ROUNDS = 15;
const plain = solved({ version: 1, lab: 'greenfoot' }, BODIES.greenfoot);
const student = await studentsFiles();

async function inAClass(contents, assignment) {
  const files = filesOf(contents);
  const labs = await findLabs(files, { assignment });
  return readProject(labs[0], files, labs);
}

const inAClassOfThe = {
  handout: await inAClass(plain, (await projectOf(plain)).assignment),
  edition: await inAClass(student, (await teachersEdition()).assignment),
};
// A student's own check reads its edition anew, and a class shares one.
const projects = [
  () => projectOf(plain),
  () => projectOf(student),
  () => inAClassOfThe.handout,
  () => inAClassOfThe.edition,
];
const times = projects.map(() => []);
for (let round = 0; round < ROUNDS; round++) {
  for (const [index, project] of projects.entries()) {
    const start = performance.now();
    const { results } = await sharedChecker().check(await project());
    times[index].push(performance.now() - start);
    deepStrictEqual(new Set(results.map(({ status }) => status)), new Set(['passed']));
  }
}
console.log(JSON.stringify(times.map(median)));
await sharedChecker().close();
