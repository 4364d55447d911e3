import { describe, expect, it } from 'vitest';
import { openZip } from '../../src/checker';
import { entriesOfZip } from '../../src/marking/intake/entries';
import {
  canvasCsv,
  chooseColumn,
  feedbackZip,
  fillGradebook,
  leftOutOfZip,
  matchStudents,
  readGradebook,
} from '../../src/marking/gradebook';

const student = (system, id, name = `s${id}`, fileName = 'lab.zip') => ({
  system,
  id,
  student: name,
  late: false,
  fileId: `9${id}`,
  fileName,
});

function fill(text, column, marks, encoding = 'utf8') {
  const gradebook = readGradebook(Buffer.from(text, encoding), 'export.csv');
  const matches = matchStudents(
    gradebook,
    marks.map((mark) => mark.student),
  );
  const filled = fillGradebook(gradebook, chooseColumn(gradebook, column), matches, marks);
  return { ...filled, lines: new TextDecoder().decode(filled.bytes).trimEnd().split(/\r?\n/) };
}

describe('Canvas’s export', () => {
  const lines = [
    'Student,ID,SIS Login ID,Section,Lab 1 (71),Lab 2 (72),Current Score',
    'Points Possible,,,,10.00,100.00,(read only)',
    '"陈, 大文",101,007,L1,7.00,,70.00',
    '"B, Undecided",102,b,L1,,55.00,55.00',
    '"C, Absent",103,c,L1,,,',
    '"D, Excused",104,d,L1,,EX,',
    '"Student, Test",105,t,L1,,,',
  ];
  const marks = Object.entries({ 101: 12, 102: null, 104: 16, 999: 16 }).map(([id, mark]) => ({
    student: student('canvas', id),
    mark,
    outOf: 16,
  }));

  it.each([
    ['as exported', lines.join('\n'), 'utf8'],
    ['saved by Excel', `\ufeff${lines.join('\r\n')}\r\n`, 'utf8'],
    ['saved as Unicode', `\ufeff${lines.join('\r\n')}`, 'utf16le'],
  ])('has one column filled in and scaled, %s', (_, text, encoding) => {
    const filled = fill(text, 'lab 2', marks, encoding);
    expect(filled.lines).toEqual(lines.with(2, '"陈, 大文",101,007,L1,7.00,75,70.00'));
    expect(filled.scaling[0]).toBe('Marks out of 16 are scaled to 100, the maximum of “Lab 2 (72)”.');
    expect([filled.withoutWork, filled.unmatched.map(({ id }) => id)]).toEqual([['C, Absent'], ['999']]);
  });

  it('is refused with the columns that it has, or as no gradebook', () => {
    expect(() => fill(lines.join('\n'), undefined, marks)).toThrow(/which column.*Lab 1 \(71\).*Lab 2/);
    expect(() => fill(lines.join('\n'), 'Current Score', marks)).toThrow(/has no column/);
    expect(() => fill('a,b\n1,2', undefined, marks)).toThrow(/neither/);
    expect(() => fill('PK\x03\x04', undefined, marks)).toThrow(/not a CSV/);
  });
});

it('fills in Moodle’s worksheet, up to its maximum and around a locked row', () => {
  const lines = [
    'Identifier,Full name,Email address,Status,Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade)',
    'Participant 31,A B,a@example.org,Submitted,,20.00,Yes,-,-',
    'Participant 32,C D,c@example.org,Submitted,3.00,20.00,No,-,-',
  ];
  const filled = fill(
    lines.join('\n'),
    undefined,
    Object.entries({ 31: 'A B', 32: 'C D' }).map(([id, name]) => ({
      student: student('moodle', id, name),
      mark: 17,
      outOf: 16,
    })),
  );
  expect(filled.lines).toEqual(lines.with(1, lines[1].replace(',,', ',20,')));
  expect(filled.remarks.join()).toMatch(/have the maximum: 2.*stay as they were: 3/);
});

it('writes canvas.csv so that Excel keeps Chinese names, and without control characters', () => {
  const text = canvasCsv([
    { title: 'Lab', outOf: 16, marks: [{ student: student('canvas', '1', '陈\x1b大文'), mark: 0, outOf: 16 }] },
  ]);
  expect(text).toMatch(/^\ufeffStudent,[^]*"陈.*大文",1,"",0\r\n$/);
  expect(text).not.toContain('\x1b');
});

it('zips feedback of the kind that each student’s file name promises', async () => {
  const students = ['lab.zip', 'Game.java', 'lab.rar'].map((file, index) => student('canvas', `${index}`, 'a_1', file));
  const zip = await openZip(
    await feedbackZip(students.map((one) => ({ student: one, html: () => '<main><p>Well done</p></main>' }))),
    'feedback.zip',
  );
  const entries = entriesOfZip(zip);
  expect(entries.map(({ name }) => name)).toEqual(['a-1_0_90_feedback.zip', 'a-1_1_91_feedback.java']);
  expect((await entries[0].children()).map(({ name }) => name)).toEqual(['feedback.html']);
  expect(leftOutOfZip(students)).toEqual([students[2]]);
  zip.close();
});
