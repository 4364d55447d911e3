import { describe, expect, it } from 'vitest';
import { GREENFOOT_HANDOUT } from '../../src/assignment';
import { HandIns, hashOfCode } from '../../src/host/labs/handedIn';
import { readStoredWorld, toResume, toStore } from '../../src/host/live/storedWorld';
import stored from '../fixtures/lab-state-v1.json';

describe('what a workspace keeps of its labs', () => {
  it('gives a live world its position back, but not on another edition’s board', () => {
    const world = readStoredWorld(stored.liveWorld);
    const resumed = toResume(world, GREENFOOT_HANDOUT);
    expect(resumed.position).toMatchObject(stored.liveWorld.position);
    expect(toStore(world.folder, GREENFOOT_HANDOUT, resumed)).toEqual(stored.liveWorld);
    expect(toResume(world, { ...GREENFOOT_HANDOUT, rows: 9 })).toBeUndefined();
    expect(readStoredWorld({ ...stored.liveWorld, position: 'damaged' })).toBeUndefined();
  });

  it('keeps each lab’s hand-in, and knows its code in any order of the files', async () => {
    const state = new Map(Object.entries(stored));
    const handIns = new HandIns({ get: (key) => state.get(key), update: async (key, value) => state.set(key, value) });
    const earlier = handIns.of('console file:///lab');
    expect(earlier.code).toBe(hashOfCode(new Map(Object.entries({ 'B.java': 'b', 'A.java': 'a' }))));
    await handIns.keep('greenfoot file:///other', { ...earlier, isWell: false });
    expect([handIns.of('console file:///lab'), handIns.of('greenfoot file:///other').isWell]).toEqual([earlier, false]);
  });
});
