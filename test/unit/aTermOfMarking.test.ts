// Generated terms, set beside a plain model of what the teacher has handed in and typed.
import fc from 'fast-check';
import Papa from 'papaparse';
import { expect, it } from 'vitest';
import { CannotCheck } from '../../src/assignment';
import { folderInMemory, keep, look, type } from '../tools/classInMemory';
import { markInto, work } from './pretendClass';

const NAMES = ['ann', 'bo', 'cy'];
const idOf = (name) => 101 + NAMES.indexOf(name);
const FAILING = [[], ['initialize', 'showScore'], ['initialize', 'generateSecret', 'showScore', 'saveGame']];
const FULL = { 1: 7, 2: 10 };
/** Part 2 has something to mark by hand, and part 1 has not. */
const ITEM = 'Short, "tidy" code';
const edition = { byHand: [{ name: ITEM, part: 2, points: 6 }] };

const part = fc.constantFrom(1, 2);
const name = fc.constantFrom(...NAMES);
const typed = { name, field: fc.constantFrom('points', 'comment', ITEM, ITEM), value: fc.integer({ min: 0, max: 6 }) };
const step = (kind, more = {}) =>
  fc.record({
    kind: fc.constant(kind),
    part,
    killAfter: fc.oneof(fc.nat(14), { weight: 3, arbitrary: fc.constant(Infinity) }),
    ...more,
  });
const file = fc.constantFrom('class.json', 'decisions.csv', 'results/');

const steps = fc.array(
  fc.oneof(
    { weight: 3, arbitrary: step('mark', { uploads: fc.dictionary(name, fc.nat(2), { minKeys: 1 }) }) },
    { weight: 2, arbitrary: step('report', typed) },
    { weight: 2, arbitrary: step('spreadsheet', typed) },
    step('keep', { name }),
    step('look'),
    step('overwrite', { file: fc.constantFrom('results.csv', 'canvas.csv', 'history.csv') }),
    {
      weight: 2,
      arbitrary: step('damage', {
        file,
        how: fc.constantFrom('missing', 'half', 'older'),
        uploads: fc.dictionary(name, fc.nat(2), { minKeys: 1 }),
      }),
    },
  ),
  { minLength: 20, maxLength: 35, size: 'max' },
);

const parseCsv = (text = '') => Papa.parse(text.replace(/^\ufeff/, ''), { header: true, skipEmptyLines: true }).data;
const storedList = (folder) => JSON.parse(folder.text('.marking/class.json') ?? '{"students":[],"history":[]}');

class Term {
  folder = folderInMemory();
  /** By name: the version of the work that the class knows, and what has been typed for which version. */
  versions = new Map();
  decisions = new Map();
  scribbles = [];
  history = '';
  olderFiles = new Map();

  constructor(readonly part) {}

  get isMarked() {
    return this.folder.text('.marking/class.json') !== undefined;
  }

  decided(name) {
    return this.decisions.get(name) ?? this.decisions.set(name, new Map()).get(name);
  }

  noteTyped(name, field, text) {
    const [own, version] = [this.decided(name), this.versions.get(name)];
    if (own.get(field)?.text === text) return;
    own.set(field, { text, version });
    if (field === 'points') this.noteKept(name);
    if (field === ITEM && own.has('comment')) own.get('comment').version = version;
  }

  noteKept(name) {
    for (const decision of this.decided(name).values()) decision.version = this.versions.get(name);
  }

  update(uploads) {
    const files = Object.entries(uploads).map(([name, version]) => [
      `${name}_${idOf(name)}_${9000 + version}`,
      work({ failing: FAILING[version] }),
    ]);
    return markInto(this.folder, Object.fromEntries(files), { edition, part: this.part, isUpdate: true, jobs: 1 });
  }

  async mark({ uploads }) {
    try {
      await this.update(uploads);
    } finally {
      // A killed run may or may not have stored its list.
      for (const { student } of storedList(this.folder).students) {
        const version = student.fileId - 9000;
        expect([this.versions.get(student.student), uploads[student.student]]).toContain(version);
        expect(version).toBeGreaterThanOrEqual(this.versions.get(student.student) ?? 0);
        this.versions.set(student.student, version);
      }
    }
    for (const [name, version] of Object.entries(uploads))
      expect(this.versions.get(name)).toBeGreaterThanOrEqual(version);
  }

  hasRow(name) {
    return storedList(this.folder).history.some(({ student }) => student === name);
  }

  async report({ name, field, value }) {
    if (!this.hasRow(name)) return;
    try {
      await type(this.folder, name, field, `${value}`);
    } finally {
      const row = parseCsv(this.folder.text('decisions.csv')).find(({ id }) => id === `${idOf(name)}`);
      if (row?.[field] === `${value}`) this.noteTyped(name, field, `${value}`);
    }
    expect(this.decided(name).get(field).text).toBe(`${value}`);
  }

  async spreadsheet({ name, field, value }) {
    if (!this.hasRow(name)) return;
    this.noteTyped(name, field, `${value}`);
    const rows = [...this.decisions].map(([student, own]) => [
      idOf(student),
      student,
      own.get('points')?.text,
      own.get('comment')?.text,
      own.get(ITEM)?.text,
    ]);
    this.folder.put('decisions.csv', Papa.unparse([['id', 'student', 'points', 'comment', ITEM], ...rows]));
  }

  async keep({ name }) {
    if (!this.hasRow(name)) return;
    const keeps = () => storedList(this.folder).history.filter(({ what }) => what === 'decision kept').length;
    const before = keeps();
    await keep(this.folder, name).finally(() => keeps() > before && this.noteKept(name));
  }

  async look() {
    if (this.isMarked) await look(this.folder);
  }

  async overwrite({ file }) {
    if (!this.isMarked || this.folder.text(file)?.startsWith('typed')) return;
    this.scribbles.push(`typed by hand ${this.scribbles.length}`);
    this.folder.put(file, this.scribbles.at(-1));
  }

  /** One stored file is missing, cut off or old while the teacher updates the class. Then the sync catches up. */
  async damage({ file, how, uploads }) {
    const { files, disk } = this.folder;
    disk.beforeWrite = () => undefined;
    await this.look();
    const path = [...files.keys()].find((there) => there.includes(file));
    // A decisions.csv that is cut off or old cannot be told from one that the teacher has edited.
    if (!path || this.folder.text('history.csv').startsWith('typed') || (path === 'decisions.csv' && how !== 'missing'))
      return;
    const whole = files.get(path);
    const broken = { missing: undefined, half: whole.subarray(0, whole.length / 2), older: this.olderFiles.get(path) }[
      how
    ];
    const historyIn = (bytes) => JSON.parse(bytes).history?.length;
    if (how === 'older' && broken && path.endsWith('class.json') && historyIn(broken) === historyIn(whole)) return;
    if (broken) files.set(path, broken);
    else files.delete(path);
    const isNeeded =
      path.endsWith('class.json') ||
      (path === 'decisions.csv' && [...this.decisions.values()].some(({ size }) => size));
    if (isNeeded) await expect(this.update(uploads)).rejects.toBeInstanceOf(CannotCheck);
    else await this.mark({ uploads }).then(() => this.expectNoWrongMark());
    if (files.get(path) === broken) files.set(path, whole);
  }

  lacksItem(name) {
    return this.part === 2 && !this.decided(name).has(ITEM);
  }

  /** Undefined where the teacher has yet to confirm a decision, or to mark the item. */
  markFor(name) {
    const [own, version] = [this.decided(name), this.versions.get(name)];
    if ([...own.values()].some((decision) => decision.version !== version)) return undefined;
    if (this.lacksItem(name)) return undefined;
    return Number(own.get('points')?.text ?? FULL[this.part] - version + Number(own.get(ITEM)?.text ?? 0));
  }

  results() {
    return JSON.parse(this.folder.text('results.json') ?? '{"students":[]}');
  }

  expectNoWrongMark() {
    for (const { student, mark } of this.results().students)
      if (mark !== null) expect(mark, student).toBe(this.markFor(student));
  }

  /** These hold at every moment, even after a kill. */
  expectNothingLost() {
    const texts = [...this.folder.files.values()].map(String);
    for (const scribble of this.scribbles) expect(texts).toContain(scribble);
    const rows = parseCsv(this.folder.text('decisions.csv'));
    for (const [name, own] of this.decisions)
      for (const [field, { text }] of own) expect(rows.find(({ id }) => id === `${idOf(name)}`)[field]).toBe(text);
    expect(storedList(this.folder).students).toHaveLength(this.versions.size);

    const history = this.folder.text('history.csv') ?? '';
    if (history.startsWith('typed')) return;
    expect(history.slice(0, this.history.length)).toBe(this.history);
    this.history = history;
    for (const { student, mark } of this.results().students) {
      const lines = parseCsv(history).filter((line) => line.student === student && line.what === 'mark');
      expect(['', ...lines.map((line) => line.new)]).toContain(`${mark ?? ''}`);
      expect(lines.map(({ old }) => old)).toEqual(['', ...lines.map((line) => line.new)].slice(0, -1));
    }
  }

  /** With nothing in the way, each student has their mark, or waits for a reason that the teacher can see. */
  async expectSettled() {
    this.folder.disk.beforeWrite = () => undefined;
    if (!this.isMarked) return;
    await this.mark({ uploads: Object.fromEntries(this.versions) });
    this.expectNoWrongMark();
    const final = await look(this.folder);
    const lines = parseCsv(this.folder.text('history.csv')).filter(({ what }) => what === 'mark');
    for (const { name, mark, isDecisionOld } of final.rows) {
      expect(lines.findLast(({ student }) => student === name)?.new ?? '').toBe(`${mark ?? ''}`);
      if (this.decided(name).size === 0) expect(mark).toBe(this.markFor(name) ?? null);
      expect(mark === null).toBe(isDecisionOld || this.lacksItem(name));
    }
    expect(final.rows).toHaveLength(this.versions.size);
  }
}

it('nothing typed is lost, no mark is wrong, and none changes without a line in the history', () =>
  fc.assert(
    fc.asyncProperty(steps, async (all) => {
      const terms = { 1: new Term(1), 2: new Term(2) };
      for (const { kind, part, killAfter, ...given } of all) {
        const term = terms[part];
        if (part === 1 && given.field === ITEM) given.field = 'points';
        const before = new Map(term.folder.files);
        let writesLeft = killAfter;
        term.folder.disk.beforeWrite = () => {
          if (writesLeft-- <= 0) throw new Error('killed');
        };
        const isWhole = await term[kind](given).then(
          () => true,
          (error) => (error.message === 'killed' ? false : Promise.reject(error)),
        );
        if (isWhole && kind === 'mark') term.expectNoWrongMark();
        term.expectNothingLost();
        for (const [path, bytes] of before) if (term.folder.files.get(path) !== bytes) term.olderFiles.set(path, bytes);
      }
      for (const term of Object.values(terms)) await term.expectSettled();
    }),
    { seed: 29, numRuns: 40 },
  ));
