import fc from 'fast-check';
import { expect, it } from 'vitest';
import { keyOf, studentOf } from '../../src/marking/student';
import { zipOf } from '../labs/downloads.mjs';
import { asFolder, asZip, GAME, lab, ROW } from './downloads';

const RUNS = { seed: 20, numRuns: 60 };
const ZIP = await zipOf(lab('mastermind'));
const NAMES = ['ann', 'bo', 'chen', 'dara', 'eze', 'fay', '李明', 'müller'];

/** What students call their files, with names that look like each system's own. */
const ownName = fc.constantFrom(
  ...['lab.zip', 'final.zip', 'starter.zip', '20231234_lab.zip', 'part_1_2_x.zip', 'submissions.zip', 'feedback.zip'],
  ...['my_1_assignsubmission_file.zip', 'my_1_assignsubmission_file_a.zip', 'a_LATE_3_4_b.zip', '作业 (1).zip'],
  ...['x_me_attempt_2026-01-02-03-04-05_a.zip', '1-2 - Me - Mar 1, 2026 900 AM - a.zip'],
  ...['Game.java', 'Game-1.java', 'Game.java.txt', 'report.pdf', 'results.csv', 'lab.rar', '.project'],
);

const contentsFor = (name) => (name.endsWith('.zip') ? ZIP : GAME);
const file = (name) => [name, contentsFor(name)];
const stamp = (index) => `Mar ${index + 1}, 2026 1159 PM`;

/** For each way of handing in: the key that the student must get, and their files. */
const STYLES = {
  canvas: (name, id, own) => [`canvas ${id}`, own.map((called, at) => file(`${name}_${id}_${9000 + at}_${called}`))],
  late: (name, id, own) => [`canvas ${id}`, own.map((called, at) => file(`${name}_LATE_${id}_${9000 + at}_${called}`))],
  team: (_, id, own) => [`canvas ${id}`, own.map((called, at) => file(`team_1_${id}_${9000 + at}_${called}`))],
  renamed: (name, id, own) => [
    `canvas ${id}`,
    own.map((called, at) => file(`${name}${'x'.repeat(at % 2)}_${id}_${9000 + at}_${called}`)),
  ],
  typed: (name, id) => [`canvas ${id}`, [file(`${name}_${id}_text.html`)]],
  anonymous: (_, id, own) => [
    `canvas anon_x${id}Q`,
    own.map((called, at) => file(`anon_x${id}Q_${9000 + at}_${called}`)),
  ],
  moodle: (name, id, own) => [
    `moodle ${id}`,
    own.map((called) => file(`${name} B_${id}_assignsubmission_file/${called}`)),
  ],
  flatMoodle: (name, id, own) => [
    `moodle ${id}`,
    own.map((called) => file(`${name} B_${id}_assignsubmission_file_${called}`)),
  ],
  blackboard: (name, _, own) => [
    `blackboard ${name}`,
    own.map((called, at) => file(`Lab 1_${name}_attempt_2026-03-0${at + 1}-23-59-00_${called}`)),
  ],
  brightspace: (name, id, own) => [
    `brightspace ${id}`,
    own.map((called, at) => file(`${id}-77 - ${name} B - ${stamp(at)}/${called}`)),
  ],
  flatBrightspace: (name, id, own) => [
    `brightspace ${id}`,
    own.map((called, at) => file(`${id}-77 - ${name} B - ${stamp(at)} - ${called}`)),
  ],
  folder: (name) => [
    ` ${name}`,
    [...lab(`${name}/backup`), ...lab(`${name}/final`), file(`${name}/my_1_assignsubmission_file.zip`)],
  ],
  emptyFolder: (name) => [` ${name}`, [[`${name}/`, '']]],
  zip: (name) => [` ${name}`, [file(`${name}.zip`)]],
  damagedZip: (name) => [` ${name}`, [[`${name}.zip`, 'PK']]],
  loose: (name) => [` ${name}`, [file(`${name}_Game.java`), [`${name}_RowOfColors.java`, ROW]]],
};

const PLACES = ['', 'Section A/', 'late/', 'submissions.zip/', 'Monday/submissions (1).zip/'];

const students = fc
  .array(
    fc.tuple(
      fc.constantFrom(...Object.values(STYLES)),
      fc.uniqueArray(ownName, { minLength: 1, maxLength: 7 }),
      fc.constantFrom(...PLACES),
    ),
    { minLength: 1, maxLength: NAMES.length, size: 'max' },
  )
  .map((chosen) =>
    chosen.map(([style, own, place], index) => {
      const [key, files] = style(NAMES[index], 201 + index, own);
      return { key, place, files: files.map(([path, contents]) => [place + path, contents]) };
    }),
  );

/** Names that share no owner with the students above. */
const oddFile = fc
  .tuple(
    fc.constantFrom(...PLACES),
    fc.array(fc.constantFrom('zz', 'Q', '_', '_1_', '_2_', ' - ', '.', 'LATE', '_assignsubmission_file', '陈'), {
      maxLength: 5,
    }),
    fc.constantFrom('.zip', '.java', '.pdf', '.rar', '/notes.txt', '/Game.java', '_text.html'),
  )
  .map(([place, parts, ending]) => file(`${place}odd${parts.join('')}z${ending}`));

const oddFiles = fc.uniqueArray(fc.oneof(oddFile, fc.constantFrom('Game.java', 'index.html', '.late.zip').map(file)), {
  maxLength: 4,
  selector: ([path]) => path,
});

/** Makes real zips of the places that are zips. */
async function packed(files) {
  const zips = PLACES.filter((place) => place.endsWith('.zip/'));
  const packs = zips.map(async (zip) => {
    const inside = files.flatMap(([path, contents]) =>
      path.startsWith(zip) ? [[path.slice(zip.length), contents]] : [],
    );
    return inside.length > 0 ? [[zip.slice(0, -1), await zipOf(inside)]] : [];
  });
  return [...files.filter(([path]) => !zips.some((zip) => path.startsWith(zip))), ...(await Promise.all(packs)).flat()];
}

const holds = (entry, path) => path === entry || path.startsWith(`${entry}/`);
const opener = fc.constantFrom(asFolder, asZip);

const summaryOf = async (submission) => ({ ...studentOf(submission), fingerprint: await submission.fingerprint() });

it('every file of a download is in exactly one submission or is skipped with a reason, and each student has their own', () =>
  fc.assert(
    fc.asyncProperty(students, oddFiles, opener, async (people, odd, open) => {
      const files = [...people.flatMap((person) => person.files), ...odd];
      const { submissions, skipped } = await open(await packed(files));
      const homesOf = ([path]) => [
        ...submissions.filter(({ entries }) => entries.some((entry) => holds(entry, path))).map(keyOf),
        ...skipped.filter(({ name, reason }) => holds(name, path) && reason).map(() => 'skipped'),
      ];
      for (const one of odd) expect(homesOf(one), one[0]).toHaveLength(1);
      for (const { key, files: own } of people) for (const one of own) expect(homesOf(one), one[0]).toEqual([key]);
      expect(new Set(submissions.map(keyOf)).size).toBe(submissions.length);
      for (const submission of submissions) {
        const paths = (await submission.files()).map(({ path }) => path);
        expect(new Set(paths).size).toBe(paths.length);
      }
    }),
    RUNS,
  ));

it('a student is read the same alone, among others, and among odd entries, in a folder and in a zip', () =>
  fc.assert(
    fc.asyncProperty(students, oddFiles, opener, async (people, odd, open) => {
      const whole = await open(await packed([...odd, ...people.flatMap(({ files }) => files)].reverse()));
      for (const { key, files } of people) {
        const alone = await asFolder(await packed(files));
        const among = whole.submissions.filter((submission) => keyOf(submission) === key);
        expect(await Promise.all(among.map(summaryOf))).toEqual(await Promise.all(alone.submissions.map(summaryOf)));
        expect(among).toHaveLength(1);
      }
    }),
    RUNS,
  ));
