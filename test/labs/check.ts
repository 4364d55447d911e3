import { afterAll, beforeAll, expect } from 'vitest';
import { javaChecker } from '../../src/host/labs/java/checker';
import { publicResults } from '../../src/host/labs/report';
import { labOf } from '../../src/labs/labs';
import { Project } from '../../src/labs/project';

export const openChecker = () => javaChecker('media/labs')('');

export const projectOf = (files) => new Project(labOf([...files.keys()]), files);

// One checker serves a whole test file, as it does a whole class's submissions.
let checker;
beforeAll(async () => {
  checker = await openChecker();
});
afterAll(() => checker.close());

export const check = (files) => checker.check(projectOf(files), { signal: new AbortController().signal });

/** Asserts that exactly these methods fail, each with its message. */
export async function expectFailures(files, expected) {
  const failed = publicResults(await check(files)).filter(({ passed }) => !passed);
  expect(Object.fromEntries(failed.map(({ name, message }) => [name, message]))).toEqual(
    Object.fromEntries(Object.entries(expected).map(([name, message]) => [name, expect.stringMatching(message)])),
  );
}
