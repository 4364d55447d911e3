/** A class's own files, opened by the one run that may write them. */
import pLimit from 'p-limit';
import { CannotCheck } from '../../assignment';
import { targetOfLeftover } from '../../disk/atomicWrite';
import { t } from '../../l10n';
import { FILES, missingFile, nameIn, readText, type ClassFolder } from '../classFolder';
import { hashOf } from '../hash';
import { historyCsv } from '../history/historyLine';
import type { ExportedGradebook, MarkedClass } from '../markedClass';
import { keyOf, type Student } from '../student';
import { CLASS_FILE, classFileText, parseClassFile, type StoredClass } from './classFile';
import { classFrom, dueIn, type Due } from './classFrom';
import { newKeptFolder } from './keptFiles';
import { readRecord, recordName, RECORDS_FOLDER, writeRecord, type Records, type StudentRecord } from './studentRecord';

const READ_AT_ONCE = 16;

/** A sync may bring a class's other files before its class.json. They then know more than it does. */
async function isBehind(folder: ClassFolder, { students, history }: StoredClass): Promise<boolean> {
  const listed = new Set(students.map(({ student }) => recordName(student)));
  const names = await folder.list(RECORDS_FOLDER);
  if (names.some((name) => /^[\da-f]{20}\.json$/.test(name) && !listed.has(name))) return true;
  const [ours, there = ''] = [historyCsv(history), await readText(folder, FILES.history)];
  return there.startsWith(ours) && /^"\d{4}-\d\d-\d\dT/.test(there.slice(ours.length));
}

export class ClassStore {
  /** The folder in `kept` that this run has used, if any. */
  keptSoFar: string | undefined;

  private constructor(
    readonly folder: ClassFolder,
    public stored: StoredClass,
    /** class.json as we last read or wrote it. */
    private text: string | undefined,
    private readonly records: Records,
  ) {}

  /** Writes the class's answers before anything else, so that they outlast a kill. */
  static async create(folder: ClassFolder, stored: StoredClass): Promise<ClassStore> {
    const store = new ClassStore(folder, stored, undefined, new Map());
    await store.save({});
    return store;
  }

  static async open(folder: ClassFolder): Promise<ClassStore> {
    const text = await readText(folder, CLASS_FILE);
    if (text === undefined) throw missingFile(folder, CLASS_FILE);
    const stored = await parseClassFile(folder, text);
    if (await isBehind(folder, stored)) throw missingFile(folder, CLASS_FILE);
    const records: Records = new Map();
    await pLimit(READ_AT_ONCE).map(stored.students, async ({ student }) => {
      const record = await readRecord(folder, student);
      if (record) records.set(keyOf(student), record);
    });
    return new ClassStore(folder, stored, text, records);
  }

  /** The lock cannot keep out another computer that shares the folder, so this looks before it writes. */
  async save(change: Partial<StoredClass>): Promise<void> {
    const stored = { ...this.stored, ...change };
    const text = classFileText(this.folder, stored);
    if (text !== this.text) {
      if ((await readText(this.folder, CLASS_FILE)) !== this.text)
        throw new CannotCheck(t('Someone else has just changed the class in {0}; try again.', nameIn(this.folder.url)));
      await this.folder.write(CLASS_FILE, Buffer.from(text));
    }
    [this.stored, this.text] = [stored, text];
  }

  due(): Due[] {
    return dueIn(this.stored, this.records);
  }

  async add(student: Student, record: StudentRecord): Promise<void> {
    await writeRecord(this.folder, student, record);
    this.records.set(keyOf(student), record);
  }

  marked(): MarkedClass {
    return classFrom(this.stored, this.records, this.stored.history);
  }

  /** Our own gradebook.csv, given back to us, is no newer than the export that it was made from. */
  withoutOwnMarks(given: ExportedGradebook): ExportedGradebook {
    const { written, answers } = this.stored;
    const isOurs = written.get(FILES.gradebook)?.includes(hashOf(given.bytes));
    return isOurs && answers.gradebook ? { ...given, bytes: answers.gradebook.bytes } : given;
  }

  /** One run keeps all its copies in one folder. */
  async keptFolder(): Promise<string> {
    return (this.keptSoFar ??= await newKeptFolder(this.folder));
  }

  /** Removes the halves of files that killed runs have left. */
  async tidy(): Promise<void> {
    for (const place of [FILES.store, RECORDS_FOLDER, FILES.feedback])
      for (const name of (await this.folder.list(place)).filter(targetOfLeftover))
        await this.folder.remove(`${place}/${name}`);
  }
}
