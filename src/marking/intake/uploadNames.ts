/** What a learning system says in the name of a file or a folder. Each name is read on its own. */
import { isArchive, isSourceOrText } from '../../checker';
import type { LearningSystem } from '../student';

export interface UploadName {
  readonly system: LearningSystem | undefined;
  readonly student: string;
  readonly id: string | null;
  readonly late: boolean;
  /** Canvas numbers its files in the order of their upload. */
  readonly fileId?: string | undefined;
  /** When it was handed in, as the name has it and as a number to sort by. */
  readonly time?: { readonly text: string; readonly order: number };
  /** What the student called it. Empty for a folder that only holds their files. */
  readonly original: string;
}

type Reader = (name: string, isFolder: boolean) => UploadName | undefined;

/** `Ann Lee_31_assignsubmission_file`, as a folder or before a file's name. The default group has no number. */
const MOODLE = /^(.+?)(?:_(\d+))?_assignsubmission_[a-z]+(?:_(.*))?$/s;

const moodle: Reader = (name, isFolder) => {
  const [, student, id = null, original = ''] = MOODLE.exec(name) ?? [];
  return student && (isFolder || original) ? { system: 'moodle', student, id, late: false, original } : undefined;
};

/** `Lab 1_alee_attempt_2026-03-01-23-59-00_lab.zip`, and a receipt that has `.txt` after the time. */
const BLACKBOARD = /^[^_]+_(?:\d{1,2}_)*(.+?)_attempt_(\d{4}(?:-\d\d){5})(?:_(.+)|\.txt)$/s;

export const RECEIPT = 'receipt.txt';

const blackboard: Reader = (name) => {
  const [, id, text = '', original = RECEIPT] = BLACKBOARD.exec(name) ?? [];
  const time = { text, order: Number(text.replaceAll('-', '')) };
  return id ? { system: 'blackboard', student: id, id, late: false, time, original } : undefined;
};

/** `1234-567 - Ann Lee - Mar 1, 2026 1159 PM`, as a folder or before ` - lab.zip`. The date's form varies. */
const BRIGHTSPACE = /^(\d+)-\d+ ?- (.+?) ?- ((?:(?! - ).)*?\d{4}.*?)(?: - (.+))?$/s;

const brightspace: Reader = (name, isFolder) => {
  const [, id, student = '', text = '', original = ''] = BRIGHTSPACE.exec(name) ?? [];
  if (!id || !(isFolder || original)) return undefined;
  const order = Date.parse(text.replace(/ (\d\d?)[_:]?(\d\d) ?([AP]M)?$/i, ' $1:$2 $3')) || 0;
  return { system: 'brightspace', student, id, late: false, time: { text, order }, original };
};

/** `leeann_LATE_101_9001_lab.zip`, or `leeann_101_text.html` for what was typed. */
const CANVAS = /^(.*?)(_LATE)?_([1-9]\d*)_(?:([1-9]\d*)_(.+)|((?:text|link)\.html))$/is;
const CANVAS_ANONYMOUS = /^(LATE_)?(anon_(?:\d{5}|\d*[A-Za-z][A-Za-z\d]*))_(?:(\d+)_(.+)|((?:text|link)\.html))$/s;
const AFTER_ID = /^(?:([1-9]\d{2,})_(.+)|(?:text|link)\.html)$/s;
const GROUP = /(team|group|pair|组)$/i;
/**
 * A teacher's own `lab_2_20231234_wang.zip` and a student's `backup_2026_3_1.zip` have Canvas's form. So has the work
 * of a group called `project1`, but there the number after the word is no lab's number.
 */
const NUMBERED_WORK = /^(lab|hw|homework|assignment|project|week|part|section|mastermind|作业|实验)_\d\d?$/i;
const DATE = /_20\d\d_(1[0-2]|\d)_/;

/** Canvas keeps a number at the end of a name, as in `team_1`, and a student's file may start with one. */
function withNumberInName(upload: UploadName): UploadName {
  const { student, id, fileId, late, original } = upload;
  const rest = AFTER_ID.exec(original);
  if (late || !id || !fileId || !rest) return upload;
  const [page, nextNumber, file = page] = rest;
  const isTooSmallForId = id.length <= 2 && fileId.length > 2 && Number(nextNumber ?? Infinity) > Number(fileId);
  if (!isTooSmallForId && !(GROUP.test(student) && id.length <= fileId.length)) return upload;
  return { ...upload, student: `${student}_${id}`, id: fileId, fileId: nextNumber, original: file };
}

/** Canvas writes names in small letters, so a capital hints that someone else chose the name. */
export const hasCapitals = ({ system, id, student }: UploadName): boolean =>
  system === 'canvas' && id !== null && /[A-Z]/.test(student);

export const isWork = (name: string, isFolder: boolean): boolean => isFolder || isArchive(name) || isSourceOrText(name);

const canvas: Reader = (name, isFolder) => {
  const [, isLate, alias, attachment, called, typed = ''] = CANVAS_ANONYMOUS.exec(name) ?? [];
  if (alias)
    return {
      system: 'canvas',
      student: alias,
      id: null,
      late: !!isLate,
      fileId: attachment,
      original: called ?? typed,
    };
  const [, student = '', late, id, fileId, file, page = ''] = CANVAS.exec(name) ?? [];
  if (!id || DATE.test(`_${id}_${fileId ?? ''}_`)) return undefined;
  const upload = withNumberInName({
    system: 'canvas',
    student: student || id,
    id,
    late: !!late,
    fileId,
    original: file ?? page,
  });
  if (!late && NUMBERED_WORK.test(`${upload.student}_${upload.id ?? ''}`)) return undefined;
  // Such as IMG_20260301_120000_1.jpg.
  return /^[A-Z]+$/.test(student) && file && !isWork(name, isFolder) ? undefined : upload;
};

/** The more telling forms come first. */
const READERS = [brightspace, moodle, blackboard, canvas];

/** Far more than a disk allows. A zip allows enough to make these patterns slow. */
const LONGEST_NAME = 1000;

/** Undefined if no learning system made the name. */
export function uploadNamed(name: string, isFolder: boolean): UploadName | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const readings = READERS.flatMap((read) => {
    const upload = read(name, isFolder);
    return upload ? { read, upload } : [];
  });
  // A student may call a file anything, even what another system would have called it.
  const isInOwnPart = ({ read, upload }: (typeof readings)[number]): boolean =>
    readings.some(
      ({ upload: { original } }) => original.length > upload.original.length && read(original, isFolder) !== undefined,
    );
  return (readings.find((reading) => !isInOwnPart(reading)) ?? readings[0])?.upload;
}
