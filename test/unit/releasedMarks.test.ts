// A mark is released only when it is known.
import { describe, expect, it } from 'vitest';
import { classReport, mayBeLate, teacherRemarks, uploadSentences } from '../../src/marking';
import { handedInBy } from '../../src/marking/gradebook/moodleStatus';
import { keep, look, marksIn, NO_ASSETS, rowOf, type } from '../tools/classInMemory';
import { marked, moodle, RIGHT, UNCHECKED, update, work, WRONG } from './pretendClass';

const LATE_RULE = { late: { percentPerMinute: 1, mostPercent: 30, zeroAfterMinutes: 1440 } };
const UPLOADS = { leeann_101_9001: RIGHT, kimbo_102_9002: WRONG, wucy_103_9003: UNCHECKED };
const DATE = '"Monday, 2 March 2026, 9:00 AM"';

const remarksOf = (final) => Object.fromEntries(teacherRemarks(final).map(({ title, items }) => [title, items]));
const withDecisions = (text, options?) => marked(UPLOADS, options, { 'decisions.csv': text });
const cellsOf = (folder, at) =>
  folder
    .text('gradebook.csv')
    .trim()
    .split(/\r?\n/)
    .slice(1)
    .map((line) =>
      line
        .replace(/"[^"]*"/g, '')
        .split(',')
        .at(at),
    );

/** Each row is an id, a name, a status and, for group work, a group. */
const worksheet = (...rows) =>
  [
    `Identifier,Full name,Status,${rows[0][3] ? 'Group,' : ''}Grade,Maximum grade,Grade can be changed,Last modified (submission),Last modified (grade)`,
    ...rows.map(
      ([id, name, status, group]) =>
        `Participant ${id},${name},"${status}",${group ? `${group},` : ''},16.00,Yes,${status.startsWith('No') ? '-' : DATE},-`,
    ),
  ].join('\n');

describe('lateness', () => {
  it.each([
    ['Submitted for grading', { isLate: false }],
    ['Submitted for grading - Graded - Extension granted until: Friday, 6 March 2026, 5:00 PM', { isLate: false }],
    ['Submitted for grading - 20 mins 5 secs late', [20, 20]],
    ['Submitted for grading - 1 hour 1 min late - Graded', [61, 61]],
    ['Submitted for grading - 45 secs late', [0, 0]],
    ['Draft (not submitted) - 2 days 3 hours late', [3060, 3119]],
    ['Zur Bewertung abgegeben - 2 Stunden 5 Minuten später', [125, 125]],
    ['Remis pour évaluation - En retard de 3 min 20 s', [3, 3]],
    ['已提交 - 迟交 1 小时 5 分钟', [65, 65]],
    ['Terkirim - terlambat 3 jam', { isLate: true }],
    ['No submission - Assignment is overdue by: 2 days', undefined],
  ])('is read from the Status %s', (status, expected) =>
    expect(handedInBy(status, DATE)).toEqual(Array.isArray(expected) ? { isLate: true, minutes: expected } : expected),
  );

  const names = ['Ann', 'Bo', 'Cy', 'Di', 'Ed'];
  const uploads = Object.fromEntries(
    names.map((name, index) => [moodle(name, 31 + index), work({ failing: ['superCheat'], salt: name })]),
  );
  const statuses = ['', ' - 20 mins 5 secs late', ' - 2 days late', ' - 1 day late'].map(
    (rest) => `Submitted for grading${rest}`,
  );
  const gradebook = worksheet(
    ...[...statuses, 'No submission'].map((status, index) => [31 + index, names[index], status]),
  );

  it('comes from Moodle’s worksheet, which no confirmation overrules', async () => {
    const { folder, final } = await marked(uploads, { edition: LATE_RULE, gradebook });
    // "1 day" may be on either side of this rule's limit.
    expect(marksIn(final)).toEqual({ Ann: 16, Bo: 12.8, Cy: 0, Di: null, Ed: null });
    const confirmed = await look(folder, { kind: 'onTime', rows: mayBeLate(final) });
    expect(marksIn(confirmed)).toEqual({ Ann: 16, Bo: 12.8, Cy: 0, Di: null, Ed: 16 });
    expect(rowOf(await type(folder, 'Cy', 'minutes late', '0'), 'Cy').mark).toBe(16);
  });

  it('is unknown for work that came after the worksheet, or after the confirmation', async () => {
    const { folder } = await marked(uploads, { edition: LATE_RULE, gradebook, isOnTime: true });
    const again = { [moodle('Ann', 31)]: WRONG, [moodle('Bo', 32)]: WRONG, [moodle('Flo', 36)]: RIGHT };
    expect(marksIn((await update(folder, again, { gradebook })).final)).toMatchObject({
      Ann: null,
      Bo: null,
      Ed: 16,
      Flo: null,
    });
    expect(marksIn((await update(folder, again, { isOnTime: true })).final)).toMatchObject({
      Ann: 16,
      Bo: null,
      Flo: 17,
    });
  });

  it('is not vouched for by our own gradebook.csv, given back as the worksheet', async () => {
    const { folder } = await marked(uploads, { edition: LATE_RULE, gradebook });
    const { final } = await update(folder, { [moodle('Ann', 31)]: WRONG }, { gradebook: folder.text('gradebook.csv') });
    expect([marksIn(final).Ann, cellsOf(folder, 3)[0]]).toEqual([null, '']);
  });

  it('holds nobody back without a late rule', async () => {
    expect(Object.values(marksIn((await marked(uploads, { gradebook })).final))).toEqual([16, 16, 16, 16, 16]);
  });

  it('is said once in the report when most rows wait for it', async () => {
    const { final } = await marked(uploads, { edition: LATE_RULE });
    expect(Object.values(marksIn(final))).toEqual([null, null, null, null, null]);
    expect(
      classReport(final, NO_ASSETS)
        .replace(/<[^>]*>/g, '')
        .match(/not yet known whether/g),
    ).toHaveLength(1);
  });
});

describe('decisions.csv', () => {
  it.each([
    ['too many points', 'id,points\n102,190', ['kimbo'], /190 is more than the 17/],
    [
      'too many for a method',
      'id,Judge.judgeAllRows\n102,2',
      ['kimbo'],
      /2 is more than the 1 that Judge.judgeAllRows/,
    ],
    ['another student’s name', 'id,student,points\n102,Ann Lee,3', ['kimbo', 'leeann'], /different students/],
    ['a stranger’s id', 'id,student,points\n999,kimbo,3', ['kimbo'], /different students/],
    ['a misspelt column', 'id,Judge.judgAllRows\n102,0.5', ['kimbo'], /did you mean .Judge.judgeAllRows/],
    ['a column of marks', 'id,Mark\n102,3', ['kimbo'], /“Mark” of decisions.csv is not used/],
    ['the other lab’s method', 'id,Game.main\n102,1', ['kimbo'], /not a method of this lab/],
  ])('holds back a row with %s', async (_, text, held, why) => {
    const { final, folder } = await withDecisions(text);
    const rows = final.rows.filter(({ warnings }) => warnings.length > 0);
    expect(rows.map(({ name, mark, warnings }) => [name, mark, warnings.join()])).toEqual(
      held.map((name) => [name, null, expect.stringMatching(why)]),
    );
    expect(folder.text('canvas.csv')).not.toContain('kimbo');
  });

  it('names a column of the teacher’s own, and takes a name as a person writes it', async () => {
    const { final } = await withDecisions('id,student,points,room,empty\n102,Bo Kim,3,B2,\n,"Lee, Ann",4,,');
    expect([marksIn(final), final.problems]).toEqual([
      { kimbo: 3, leeann: 4, wucy: null },
      ['The column “room” of decisions.csv is not used.'],
    ]);
  });

  it('gets no more points from the report than can be earned', async () => {
    const { folder } = await marked(UPLOADS);
    await expect(type(folder, 'kimbo', 'points', '190')).rejects.toThrow(/more than the 17/);
    expect(folder.text('decisions.csv')).toBeUndefined();
  });

  it('sets one method’s points, which settle that method’s review and stand in its place', async () => {
    const { folder } = await withDecisions(
      'id,student,points,minutes late,demo,comment,Judge.judgeAllRows\n102,,,,,Nearly.,0.5',
    );
    expect(rowOf(await type(folder, 'wucy', 'Judge.judgeRow', '0.5'), 'wucy').mark).toBe(null);
    expect(marksIn(await type(folder, 'wucy', 'MastermindWorld.initialize', '0'))).toEqual({
      leeann: 17,
      kimbo: 16.5,
      wucy: 15.5,
    });
    expect(folder.text('feedback/kimbo_102_9002_feedback.html')).toMatch(
      /Judge.judgeAllRows<\/th>.{20,60}failed<\/td><td>0.5 \/ 1 <small>given by/,
    );
  });

  it.each(['points', 'Judge.judgeAllRows'])('keeps %s for older work from a new comment', async (field) => {
    const { folder } = await withDecisions(`id,${field}\n102,0.5`);
    await update(folder, { kimbo_102_9010: RIGHT });
    const row = rowOf(await type(folder, 'kimbo', 'comment', 'Better.'), 'kimbo');
    expect([row.mark, row.warnings.join(' ')]).toEqual([
      null,
      expect.stringMatching(/have changed since.*now gives 17 of 16/),
    ]);
    expect(rowOf(await keep(folder, 'kimbo'), 'kimbo').mark).toBe(field === 'points' ? 0.5 : 16.5);
    await update(folder, { kimbo_102_9011: WRONG });
    expect(rowOf(await type(folder, 'kimbo', 'points', '9'), 'kimbo').mark).toBe(9);
  });

  it('takes nothing from a report that still shows older work', async () => {
    const { folder, final } = await marked(UPLOADS);
    await update(folder, { kimbo_102_9010: RIGHT });
    const { key, version } = rowOf(final, 'kimbo');
    await expect(
      look(folder, { kind: 'decide', key, version, field: 'points', before: [''], text: '3' }),
    ).rejects.toThrow(/just changed/);
  });

  it('keeps Windows-1252’s signs', async () => {
    const { final } = await withDecisions(
      Buffer.from('id,comment\r\n101,It\x92s right \x96 well done \x8aimon\r\n', 'latin1'),
    );
    expect(rowOf(final, 'leeann').decision.comment).toBe('It’s right – well done Šimon');
  });
});

describe('group work', () => {
  const rows = [
    [7, 'Ann Lee', 'Reds'],
    [8, 'Bo Kim', 'Blues_2'],
    [9, 'Cy Wu', 'Blues_2'],
    [10, 'Di Ng', 'Greens'],
  ];
  const uploads = { [moodle('Blues 2', 7)]: WRONG, [moodle('Reds', 8)]: RIGHT };

  it('goes to the members in Moodle’s Group column, and not to the group’s number', async () => {
    const gradebook = worksheet(...rows.map(([id, name, group]) => [id, name, 'Submitted for grading', group]));
    const { folder, final } = await marked(
      { ...uploads, [moodle('Blues 2', 7)]: work({ failing: ['cheat', 'showScore'] }) },
      { gradebook },
    );
    expect([cellsOf(folder, 4), remarksOf(final)['Handed in nothing']]).toEqual([['16', '15', '15', ''], ['Di Ng']]);
  });

  it('goes to nobody if that column is missing', async () => {
    const { folder, final } = await marked(uploads, {
      gradebook: worksheet(...rows.map(([id, name]) => [id, name, 'Submitted'])),
    });
    expect([cellsOf(folder, 3), remarksOf(final)['Not found in the gradebook']]).toEqual([
      ['', '', '', ''],
      ['Blues 2 (7)', 'Reds (8)'],
    ]);
  });

  it('keeps its id and LATE in Canvas, and its partners are not said to have handed in nothing', async () => {
    const gradebook = `Student,ID,Section,Lab (7)\nPoints Possible,,,16\n${rows.map(([id, name]) => `${name},10${id},L,\n`).join('')}`;
    const { students, final } = await marked(
      { project1_107_9001: RIGHT, project2_LATE_108_9002: WRONG },
      { gradebook },
    );
    expect(students.map(({ student, id, late }) => [student, id, late])).toEqual([
      ['project1', '107', false],
      ['project2', '108', true],
    ]);
    expect(Object.entries(remarksOf(final)).filter(([, items]) => items.includes('Cy Wu'))).toEqual([
      [expect.stringMatching(/^Partners in a group/), ['Cy Wu', 'Di Ng']],
    ]);
  });
});

describe('a gradebook’s column', () => {
  const exportWith = (title, maximum, cell = '') =>
    `Student,ID,Section,${title} (7)\nPoints Possible,,,${maximum}\n"Lee, Ann",101,L,${cell}\n"Kim, Bo",102,L,${cell}\n`;
  const uploads = { leeann_101_9001: work({ failing: ['cheat', 'showScore'] }), kimbo_102_9002: RIGHT };

  it.each([
    ['Lab Part 1', 40],
    ['Week 3', 7],
  ])('called %s and out of %i is not filled from both parts unasked', async (title, maximum) => {
    const gradebook = exportWith(title, maximum);
    await expect(marked(uploads, { gradebook })).rejects.toThrow(/looks like the column for part 1/);
    const { folder } = await marked(uploads, { gradebook, columnPart: 1 });
    expect(cellsOf(folder, 3).slice(1)).toEqual([`${maximum}`, `${maximum}`]);
    const final = await type(folder, 'kimbo', 'points', '12');
    expect([cellsOf(folder, 3).at(-1), Object.keys(remarksOf(final))]).toEqual([
      '',
      expect.arrayContaining([expect.stringMatching(/both parts together/)]),
    ]);
  });

  it('for part 1 is not filled from a class of part 2 unasked', () =>
    expect(marked(uploads, { part: 2, gradebook: exportWith('Lab Part 1', 9) })).rejects.toThrow(/for another part/));

  it('is named with its scaling, as the one file to upload', async () => {
    const { final } = await marked(uploads, { gradebook: exportWith('Lab Part 1 and 2', 32) });
    expect(uploadSentences(final).join(' ')).toMatch(/^Upload gradebook.csv to Canvas.*out of 16 are scaled to 32/);
  });

  it.each([
    [exportWith('Lab', 16, 'incomplete'), /any points as complete/],
    [exportWith('Lab Final Score', 16), /ignores a column with “Final Score”/],
    [exportWith('Lab', 16, 'N/A'), /anonymous grading/],
  ])('is refused where Canvas would not take points: %#', (gradebook, why) =>
    expect(marked(uploads, { gradebook })).rejects.toThrow(why),
  );

  it('leaves the other cells’ text as it was in Windows-1252', async () => {
    const gradebook = Buffer.from(
      'Student,ID,Section,Lab (7)\r\n    Points Possible,,,16\r\n"O\x92Lee, \x8aann",104,L1 \x96 Mon,\r\n',
      'latin1',
    );
    const { folder } = await marked(uploads, { gradebook });
    expect(folder.text('gradebook.csv')).toBe(
      '\ufeffStudent,ID,Section,Lab (7)\r\n"    Points Possible",,,16\r\n"O’Lee, Šann",104,L1 – Mon,\r\n',
    );
  });
});
