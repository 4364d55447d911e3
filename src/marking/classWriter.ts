/** Keeps a class's files up to date while it is being marked, so that a kill loses only the checks under way. */
import { CannotCheck } from '../assignment';
import { t } from '../l10n';
import { requireRoomForGradebook } from './answers';
import { DECISIONS_FILE, freeNumber, namesOf, writeIfChanged, type ClassFolder } from './classFolder';
import { parseDecisions } from './decisions/decisionsFile';
import { withDecisions } from './decisions/finalMarks';
import type { ClassList, MarkedClass } from './markedClass';
import { resultsJson } from './sheets';
import { writeClassList } from './store/classFile';
import { classFrom, readRecords, type Records } from './store/openClass';
import { explainsMarks } from './store/resultsOnly';
import { writeRecord, type StudentRecord } from './store/studentRecord';
import { keyOf, type Student } from './student';

/** results.json holds everyone, so writing it after each student would take time in the square of the class. */
const SHARE_OF_TIME_FOR_RESULTS = 1 / 100;

/** Such a class cannot say how it was marked, and its sheets may hold marks that were typed by hand. */
async function prepareToReplace(folder: ClassFolder, earlier: MarkedClass, { answers }: ClassList): Promise<void> {
  const { json, csv, canvas, store } = namesOf(earlier.number);
  const hasNewAnswers = answers.edition !== undefined || answers.points.size > 0;
  if (!hasNewAnswers && !explainsMarks(answers, earlier.rows))
    throw new CannotCheck(
      t('{0} does not say which points or assignment it was marked with; give that file again.', json),
    );
  for (const name of [json, csv, canvas]) {
    const bytes = await folder.read(name);
    if (bytes) await folder.write(`${store}/before-update/${name}`, bytes);
  }
}

export class ClassWriter {
  private readonly unstored = new Map<Student, StudentRecord>();
  private hasLab: boolean;
  private isListStored = false;
  private nextResultsAt = 0;
  private writing: Promise<unknown> = Promise.resolve();

  private constructor(
    private readonly folder: ClassFolder,
    private readonly number: number,
    private readonly list: ClassList,
    private readonly records: Records,
  ) {
    this.hasLab = records.size > 0;
  }

  static async open(folder: ClassFolder, list: ClassList, earlier: MarkedClass | undefined): Promise<ClassWriter> {
    // Before the long wait, so that a mistake in the file costs none.
    parseDecisions(await folder.read(DECISIONS_FILE));
    if (!earlier) return new ClassWriter(folder, await freeNumber(folder, !!list.answers.gradebook), list, new Map());
    await requireRoomForGradebook(folder, earlier, list.answers.gradebook);
    if (earlier.hasResultsOnly) await prepareToReplace(folder, earlier, list);
    // A decision typed since the last run is about the work as it was then.
    else await withDecisions(folder, earlier);
    return new ClassWriter(folder, earlier.number, list, await readRecords(folder, earlier.number, list));
  }

  recordOf(student: Student): StudentRecord | undefined {
    return this.records.get(keyOf(student));
  }

  marked(): MarkedClass {
    return classFrom(this.number, this.list, this.records);
  }

  /** Nothing is written until a lab turns up, so that choosing the wrong folder leaves no files in it. */
  async add(student: Student, record: StudentRecord): Promise<void> {
    this.records.set(keyOf(student), record);
    this.unstored.set(student, record);
    this.hasLab ||= record.rows.some(({ lab }) => lab);
    if (!this.hasLab) return;
    await this.store();
    if (performance.now() >= this.nextResultsAt) await this.writeResults();
  }

  store(): Promise<void> {
    return this.inTurn(async () => {
      if (!this.isListStored) await writeClassList(this.folder, this.number, this.list);
      this.isListStored = true;
      for (const [student, record] of this.unstored) {
        await writeRecord(this.folder, this.number, student, record);
        this.unstored.delete(student);
      }
    });
  }

  writeResults(): Promise<void> {
    this.nextResultsAt = Infinity;
    return this.inTurn(async () => {
      if (!this.isListStored) return;
      const start = performance.now();
      const final = await withDecisions(this.folder, this.marked());
      await writeIfChanged(this.folder, namesOf(this.number).json, resultsJson(final));
      this.nextResultsAt = start + (performance.now() - start) / SHARE_OF_TIME_FOR_RESULTS;
    });
  }

  private inTurn(write: () => Promise<void>): Promise<void> {
    const written = this.writing.then(write);
    this.writing = written.catch(() => undefined);
    return written;
  }
}
