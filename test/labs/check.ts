import { expect } from 'vitest';
import { javaRunner } from '../../src/host/labs/java/runner';
import { publicResults } from '../../src/host/labs/report';
import { labOf } from '../../src/labs/labs';
import { Project } from '../../src/labs/project';

export const check = (files, options = {}) =>
  javaRunner('media/labs/kit')(new Project(labOf([...files.keys()]), files), {
    jdkPath: '',
    signal: new AbortController().signal,
    ...options,
  });

/** Asserts that exactly these methods fail, each with its message. */
export async function expectFailures(files, expected) {
  const failed = publicResults(await check(files)).filter(({ passed }) => !passed);
  expect(Object.fromEntries(failed.map(({ name, message }) => [name, message]))).toEqual(
    Object.fromEntries(Object.entries(expected).map(([name, message]) => [name, expect.stringMatching(message)])),
  );
}
