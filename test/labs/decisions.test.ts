import { beforeAll, describe, expect, it } from 'vitest';
import { findMethod } from '../../src/checker/javaText';
import { anonymousMethod, changesIn, classReport, openZippedDownload } from '../../src/marking';
import { copyOf, folderInMemory, keep, look, marksIn, NO_ASSETS, rowOf, type } from '../tools/classInMemory';
import { inside, ROW_SEVEN, zipOf } from './downloads.mjs';
import { markInto } from './marking';
import { solution } from './solutions.mjs';

const right = solution('greenfoot');
const wrong = solution('greenfoot', ROW_SEVEN);
const broken = solution('greenfoot', ['MastermindWorld.showScore', '() {', '( {']);

const download = async (uploads) =>
  openZippedDownload(
    await zipOf(
      await Promise.all(Object.entries(uploads).map(async ([name, files]) => [`${name}_lab.zip`, await zipOf(files)])),
    ),
    'class.zip',
  );

const UPLOADS = { right_101_9001: right, tardy_LATE_102_9002: wrong, broken_103_9003: broken };

const edition = { late: { percentPerMinute: 1, mostPercent: 30, zeroAfterMinutes: 1440 } };

const first = folderInMemory();
beforeAll(() => markInto(first, download(UPLOADS), { edition }));

const copyWith = (decisions?) => copyOf(first, decisions && { 'decisions.csv': decisions });
const update = async (folder, uploads, options = {}) =>
  markInto(folder, download(uploads), { edition, isUpdate: true, ...options });

describe('a class that is opened again', () => {
  it('gives the same files, boards and all', async () => {
    const folder = copyWith();
    for (const name of ['report.html', 'results.json', 'feedback']) await folder.remove(name);
    await look(folder);
    expect(folder.files).toEqual(first.files);
    expect(folder.text('report.html')).toContain('class="world"');
  });

  it('has no mark for a compile error, nor for unknown minutes under a late rule', async () => {
    expect(marksIn(await look(copyWith()))).toEqual({ right: 17, tardy: null, broken: null });
    expect(first.text('canvas.csv')).not.toMatch(/tardy|broken/);
  });

  it('counts what has changed in the download', async () => {
    const marked = await look(first);
    expect(await changesIn(await download(UPLOADS), marked)).toBe(0);
    expect(
      await changesIn(
        await download({ right_101_9001: wrong, broken_103_9003: broken, extra_104_9004: right }),
        marked,
      ),
    ).toBe(3);
  });
});

describe('decisions.csv', () => {
  it.each([
    [0, 16, '16 of 16'],
    [25, 12, 'That costs 25% of 16, which is 4. 16 − 4 = 12'],
    [1440, 11.2, '16 − 4.8 = 11.2'],
    [1441, 0, 'After 1440 minutes the mark is 0'],
  ])('takes %i minutes through the late rule, and shows the sum', async (minutes, mark, sum) => {
    const folder = copyWith(`id,student,minutes late\n102,,${minutes}\n`);
    await look(folder);
    expect(folder.text('canvas.csv')).toContain(`"tardy",102,"",${mark}\r`);
    expect(folder.text('feedback/tardy_102_9002_feedback.html')).toContain(sum);
  });

  it.each([
    ['plain', 'id,student,points,minutes late,demo,comment\n103,broken,14.5,,yes,One semicolon <b>.\n'],
    ['from Excel in Germany', '\ufeffID;Student;Points;Comment\r\n103;broken;14,5;One semicolon <b>.\r\n;;;\r\n'],
    ['matched by name', 'id,student,comment,points\n,Broken ,"One semicolon <b>.",14.5'],
  ])('settles a review when it is %s', async (_, text) => {
    const folder = copyWith(text);
    await look(folder);
    expect(JSON.parse(folder.text('results.json')).students[0]).toMatchObject({
      student: 'broken',
      mark: 14.5,
      needsReview: false,
    });
    expect(folder.text('feedback/broken_103_9003_feedback.html')).toMatch(/14.5 of 16[^]*One semicolon &#60;b&#62;/);
    expect(folder.text('decisions.csv')).toBe(text);
  });

  it('names a row that matches nobody, and holds back a mark that it cannot read', async () => {
    const final = await look(copyWith('id,student,points\n999,nobody,3\n101,right,ten\n'));
    expect(final.problems).toEqual([expect.stringContaining('999')]);
    expect(rowOf(final, 'right')).toMatchObject({ mark: null, warnings: [expect.stringContaining('ten')] });
  });

  it('holds a mark back until its demo, where the assignment says so', async () => {
    const folder = folderInMemory({ 'decisions.csv': 'id,student,demo\n101,right,yes\n' });
    const { final } = await markInto(folder, download({ right_101_9001: right, other_102_9002: right }), {
      edition: { demoRequired: true },
    });
    expect(marksIn(final)).toEqual({ right: 17, other: null });
    expect(folder.text('report.html')).toMatch(/The same code.*other \(102\), right \(101\)/);
  });

  it('keeps what a spreadsheet has changed meanwhile, and columns of the teacher’s own', async () => {
    const folder = copyWith('id,student,points,room\n103,broken,9,B2\n999,nobody,1,B3\n');
    const { key, version } = rowOf(await look(folder), 'broken');
    await expect(
      look(folder, { kind: 'decide', key, version, field: 'points', before: [''], text: '14' }),
    ).rejects.toThrow(/changed this to .9./);
    await type(folder, 'broken', 'comment', '=1+1, "好"');
    expect(folder.text('decisions.csv')).toMatch(/B2[^]*nobody.*B3/);
    expect(folder.text('decisions.csv')).not.toMatch(/,"?=1/);
    expect(rowOf(await look(folder), 'broken')).toMatchObject({ mark: 9, decision: { comment: '=1+1, "好"' } });
  });
});

describe('an update', () => {
  it('runs only new and changed work, and flags a decision about the old', async () => {
    const folder = copyWith('id,student,points,minutes late\n103,broken,14,\n102,tardy,,25\n');
    const same = { right_101_9001: right, tardy_LATE_102_9002: wrong };
    const { ran, final } = await update(folder, { ...same, broken_103_9005: right, extra_104_9004: wrong });
    expect([ran, marksIn(final)]).toEqual([2, { right: 17, tardy: 12, broken: null, extra: 16 }]);
    expect((await folder.list('feedback')).filter((name) => name.startsWith('broken'))).toEqual([
      'broken_103_9005_feedback.html',
    ]);
    expect(rowOf(final, 'broken').isDecisionOld).toBe(true);
    await keep(folder, 'broken');
    expect(marksIn(await look(folder)).broken).toBe(14);
  });

  it('runs nothing for new points, and all for a new checker or assignment', async () => {
    const withPoints = await update(copyWith(), UPLOADS, { points: 'Judge.judgeRow,5' });
    expect([withPoints.ran, withPoints.of('right').mark]).toEqual([0, 21]);
    expect((await update(copyWith(), UPLOADS, { checkerVersion: '2' })).ran).toBe(3);
    expect((await update(copyWith(), UPLOADS, { edition: { title: 'Spring' } })).ran).toBe(3);
  });

  it('keeps those who are not in the later download', async () => {
    const { final } = await update(copyWith(), { extra_104_9004: wrong });
    expect(marksIn(final)).toEqual({ right: 17, tardy: null, broken: null, extra: 16 });
  });

  it('goes on from where the disk was full', async () => {
    const folder = folderInMemory();
    folder.disk.beforeWrite = () => {
      if ([...folder.files.keys()].some((file) => file.includes('/results/'))) throw new Error('full');
    };
    await expect(markInto(folder, download(UPLOADS), { edition, jobs: 1 })).rejects.toThrow('full');
    folder.disk.beforeWrite = () => undefined;
    expect((await update(folder, UPLOADS)).ran).toBe(2);
    expect(folder.text('results.json')).toBe(first.text('results.json'));
  });
});

it('tells the teacher what the checker has noted', async () => {
  const empty = new Map(right).set(
    'MastermindWorld.java',
    right.get('MastermindWorld.java').replace(/^\s*initialize\(\);/m, ''),
  );
  const folder = folderInMemory();
  const { of } = await markInto(folder, download({ empty_101_9001: empty }));
  expect(of('empty').notes).toEqual([expect.stringContaining('initialize')]);
  for (const file of ['report.html', 'results.csv']) expect(folder.text(file)).toMatch(/constructor/);
});

it('keeps a name in a package or a path out of all that a projector shows', async () => {
  const throws = solution('console', [
    'RowOfColors.numCodeWhite',
    'return common',
    'if (true) return (Integer) (Object) this; return common',
  ]);
  const packaged = [...throws].map(([name, text]) => [name, `package edu.quokka; // @author Quokka\n${text}`]);
  const { final } = await markInto(folderInMemory(), download({ quokka_101_9001: inside('src/edu/quokka', packaged) }));
  const shown = classReport(final, NO_ASSETS, { file: '', changes: 0, news: [], kept: [] }).replace(
    /<section class="private">[^]*?<\/section>|<span class="private">.*?<\/span>|<tr data-key.*?>/g,
    '',
  );
  expect(shown).toContain('ClassCastException');
  expect(shown).not.toMatch(/quokka/i);
});

it('shows a projector one method, without its comments or the parts of a name that Canvas has run together', async () => {
  const source = [
    '// Written by Ann Lee, ann@example.org',
    'class Judge {',
    '    void other() { judgeRow(1); }',
    '    public void judgeRow(int row) { /** By Ann. */',
    '        /* Lee',
    '           wrote this } */',
    '        System.out.println("Ann Lee // al@example.org }"); // mine',
    '    }',
    '}',
  ].join('\n');
  const row = { name: 'leeann', submission: { system: 'canvas', student: 'leeann', id: '101' } };
  expect(anonymousMethod(source, findMethod(source, 'judgeRow'), row)).toEqual({
    text: 'public void judgeRow(int row) {\n    System.out.println("… … // … }");\n}\n',
    lineNumbers: [3, 6, 7],
  });
});
