// The fixtures were written by the releases themselves.
import { describe, expect, it } from 'vitest';
import { classesIn, folderOfMarking, openZippedDownload } from '../../src/marking';
import {
  copyOf,
  fixtureInMemory,
  keep,
  look,
  marksIn,
  markWith,
  rowOf,
  teacherFiles,
  type,
  urlOf,
} from '../tools/classInMemory';
import { pretendChecker, RIGHT, update } from './pretendClass';

const resultsIn = (text) =>
  JSON.parse(text).students.map(({ student, id, lab, project, points, outOf, results }) => ({
    student,
    id,
    lab,
    project,
    points,
    outOf,
    results,
  }));
const boardsOn = (page) => page.match(/<div class="pair">.*/g);
const contentsOf = (folder) => new Set([...folder.files.values()].map((bytes) => bytes.toString('base64')));

describe.each(['first-release', 'results-only', 'moodle-v1', 'numbered'])('the class %s', (name) => {
  it('keeps every result and every file that a teacher could see', async () => {
    const [old, folder] = [fixtureInMemory(name), fixtureInMemory(name)];
    await look(folder);
    expect(resultsIn(folder.text('results.json'))).toEqual(resultsIn(old.text('results.json')));
    const now = contentsOf(folder);
    const lost = [...old.files].filter(([path, bytes]) => !path.startsWith('.') && !now.has(bytes.toString('base64')));
    expect(lost.map(([path]) => path)).toEqual([]);
    for (const page of await old.list('feedback'))
      expect(boardsOn(folder.text(`feedback/${page}`))).toEqual(boardsOn(old.text(`feedback/${page}`)));
  });

  it('is converted once, and the same after a kill at any point', async () => {
    const statesOf = async (folder) => {
      await look(folder);
      const classes = await classesIn(folder, teacherFiles(folder));
      return Promise.all(
        classes.map(async (found) => [
          found.folder.url.href,
          marksIn(await look(found.folder)),
          found.folder.text('decisions.csv'),
        ]),
      );
    };
    const whole = fixtureInMemory(name);
    let writes = 0;
    whole.disk.beforeWrite = () => writes++;
    const expected = await statesOf(whole);
    const all = writes;
    await statesOf(whole);
    expect(writes).toBe(all);
    for (let last = 0; last < all; last++) {
      const folder = fixtureInMemory(name);
      let left = last;
      folder.disk.beforeWrite = () => left-- > 0 || expect.fail('killed');
      await expect(statesOf(folder)).rejects.toThrow('killed');
      folder.disk.beforeWrite = () => undefined;
      expect(await statesOf(folder), `after ${last} writes`).toEqual(expected);
    }
  });
});

describe('a class from before .marking', () => {
  it('keeps everyone, their points and their pages when the late work comes alone', async () => {
    const [old, folder] = [fixtureInMemory('first-release'), fixtureInMemory('first-release')];
    const { final } = await update(folder, { extra_104_9004: RIGHT });
    expect(marksIn(final)).toEqual({ broken: null, extra: 11, right: 11, seven: 9 });
    for (const page of await old.list('feedback'))
      expect(folder.text(`feedback/${page}`)).toBe(old.text(`feedback/${page}`));
    expect(folder.text('canvas.csv')).toContain('"seven",102,"",9');
  });

  it('takes decisions, which hold when the same uploads are checked again', async () => {
    const folder = fixtureInMemory('first-release');
    await type(folder, 'seven', 'points', '10');
    await type(folder, 'right', 'points', '10.5');
    expect(folder.text('feedback/seven_102_9002_feedback.html')).toContain('10 of 11 points');
    const { final } = await update(folder, { seven_LATE_102_9002: RIGHT, right_101_9010: RIGHT });
    expect(marksIn(final)).toMatchObject({ seven: 10, right: null });
  });

  it('stops where nothing says which points it had, until that file is given', async () => {
    const folder = fixtureInMemory('results-only');
    await folder.remove('points.csv');
    await expect(look(folder)).rejects.toThrow(/does not say which points/);
    expect(
      marksIn((await update(folder, { extra_104_9004: RIGHT }, { points: 'Judge.judgeRow,4' })).final),
    ).toMatchObject({ seven: 9 });
  });
});

describe('numbered markings', () => {
  it('get a folder each, and a decision that may be the other’s needs review in both', async () => {
    const folder = fixtureInMemory('numbered');
    const oldResults = folder.text('results-2.json');
    const second = await folderOfMarking(folder, 'results-2.json', teacherFiles(folder));
    expect(second.url.href).toBe(urlOf('class/Greenfoot lab Part 2').href);
    expect((await folder.list('')).filter((name) => /-2/.test(name))).toEqual([]);
    expect(marksIn(await look(folder))).toEqual({ broken: 5, right: 7, seven: null });
    expect(marksIn(await look(second))).toEqual({ newcomer: 8.2, right: 10, seven: null });
    expect(resultsIn(second.text('results.json'))).toEqual(resultsIn(oldResults));
    expect([(await look(folder)).problems, rowOf(await look(second), 'seven').warnings[0]]).toEqual([
      [],
      expect.stringMatching(/another marking/),
    ]);

    for (const field of ['points', 'minutes late', 'comment']) await type(second, 'seven', field, '');
    expect([rowOf(await keep(folder, 'seven'), 'seven').mark, rowOf(await look(second), 'seven').mark]).toEqual([
      5.8, 10,
    ]);
  });

  it.each(['.marking-2', '.marking/class.json', '.marking-2/students', 'decisions.csv'])(
    'wait while %s is missing',
    async (path) => {
      const folder = fixtureInMemory('numbered');
      await folder.remove(path);
      const before = copyOf(folder);
      await expect(look(folder)).rejects.toThrow(/is missing/);
      expect(folder.files).toEqual(before.files);
    },
  );
});

describe('.marking version 1', () => {
  it('counts as on time, but for those whom its worksheet calls late', async () => {
    const folder = fixtureInMemory('moodle-v1');
    expect(marksIn(await look(folder))).toEqual({ 'On Time': 3, 'Twenty Late': 3.2 });
    expect(folder.text('history.csv')).toMatch(/"Twenty Late","console","mark",4,3.2/);
  });

  it('keeps a decision with its work, and approves none without a sign of which work that was', async () => {
    expect(marksIn(await look(fixtureInMemory('store-v1')))).toEqual({ right: 10, seven: 9.5, typed: null });
    for (const damage of [(text) => text.replace('3126d9', '000000'), () => '']) {
      const folder = fixtureInMemory('store-v1');
      folder.put('.marking/decided-on.json', damage(folder.text('.marking/decided-on.json')));
      expect(rowOf(await look(folder), 'seven')).toMatchObject({ mark: null, isDecisionOld: true });
    }
  });

  it('knows its download again', async () => {
    const folder = fixtureInMemory('numbered');
    const download = openZippedDownload(await folder.read('submissions.zip'), 'submissions.zip');
    const { final } = await markWith(pretendChecker, folder, download, { isUpdate: true, signal: AbortSignal.abort() });
    expect(marksIn(final)).toEqual({ broken: 5, right: 7, seven: null });
  });
});
