// A result holds for all the files of the edition that it was checked by.
import { expect, it } from 'vitest';
import { loadEdition } from '../../src/assignment';
import { changesInTeacherFiles } from '../../src/marking';
import { folderInMemory, look, marksIn, teacherFiles } from '../tools/classInMemory';
import { markInto, RIGHT, update, WRONG } from './pretendClass';

const UPLOADS = { ann_101_9001: RIGHT, bo_102_9002: WRONG };
const edition = {
  pegs: [
    { name: 'Kiwi', letter: 'k', picture: 'kiwi.png' },
    { name: 'Fig', letter: 'g' },
  ],
};

function withPicture(folder, picture) {
  const beside = {
    'mastermind.json': JSON.stringify({ version: 1, lab: 'greenfoot', ...edition }),
    'kiwi.png': picture,
  };
  const read = async (path) => beside[path] && Buffer.from(beside[path]);
  return { edition, files: { ...teacherFiles(folder, beside), edition: () => loadEdition('mastermind.json', read) } };
}

it('a change to any file of the edition is announced, and checks everyone again', async () => {
  const folder = folderInMemory();
  const { final } = await markInto(folder, UPLOADS, withPicture(folder, 'one\n'));
  expect((await update(folder, UPLOADS, withPicture(folder, 'one\r\n'))).due).toBe(0);
  expect(await changesInTeacherFiles(final.answers, withPicture(folder, 'two').files)).toEqual([
    'These files of the assignment have changed since this class was marked: images/kiwi.png.',
  ]);
  const cancelled = await update(folder, UPLOADS, { ...withPicture(folder, 'two'), signal: AbortSignal.abort() });
  expect([cancelled.due, marksIn(cancelled.final)]).toEqual([2, { ann: null, bo: null }]);
});

it('a result that was stored before those files counted keeps its mark', async () => {
  const folder = folderInMemory();
  await markInto(folder, UPLOADS, withPicture(folder, 'one'));
  for (const name of await folder.list('.marking/results')) {
    const record = JSON.parse(folder.text(`.marking/results/${name}`));
    delete record.markedWith.files;
    folder.put(`.marking/results/${name}`, JSON.stringify(record));
  }
  const final = await look(folder);
  expect([marksIn(final), final.isFinished]).toEqual([{ ann: 17, bo: 16 }, true]);
});
