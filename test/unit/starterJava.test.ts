import { describe, expect, it } from 'vitest';
import { HANDOUTS, LAB_IDS } from '../../src/assignment';
import { javaStarter } from '../../src/assignment/starter';
import { javaFilesIn } from '../labs/solutions.mjs';

describe('the starter’s Java', () => {
  it.each(LAB_IDS)('is the released %s starter for the handout', (lab) => {
    const released = javaFilesIn(`test/fixtures/labs/starter-v1/${lab}`);
    expect(Object.fromEntries(javaStarter(HANDOUTS[lab]))).toEqual(Object.fromEntries(released));
  });
});
