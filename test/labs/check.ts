import { expect } from 'vitest';
import { noteSentence, publicResults } from '../../src/checker/render/summary';
import { projectOf } from './projects';
import { sharedChecker } from './sharedChecker';

export const check = async (files, options?) => sharedChecker().check(await projectOf(files), options);

export const notesIn = (report) => report.notes.map(noteSentence);

/** Asserts that exactly these methods do not pass, each with its message. A status other than failed leads that. */
export async function expectFailures(files, expected) {
  const report = await check(files);
  const open = publicResults(report.results).filter(({ passed }) => !passed);
  const said = ({ status, message }) => (status === 'failed' ? message : `${status}: ${message}`);
  expect(Object.fromEntries(open.map((result) => [result.name, said(result)]))).toEqual(
    Object.fromEntries(Object.entries(expected).map(([name, message]) => [name, expect.stringMatching(message)])),
  );
  for (const { name, status } of open) if (status !== 'failed') expect(String(expected[name])).toContain(status);
  return report;
}
