/** What a learning system's download says in a file's or a folder's name. */
import { isOtherArchive, isZip } from '../projects/zip';

export interface Upload {
  readonly system: 'canvas' | 'moodle' | undefined;
  readonly student: string;
  readonly id: string | null;
  readonly late: boolean;
  /** Canvas numbers its files in the order of their upload. */
  readonly fileId?: string;
  /** What the student called it. */
  readonly original: string;
}

const MOODLE = /^(.+)_(\d+)_assignsubmission_[a-z]+(?:_(.*)|\.zip)?$/s;
const CANVAS = /^(.*?)(_LATE)?_(\d+)_(?:(\d+)_(.+)|((?:text|link)\.html))$/is;
const CANVAS_ANONYMOUS = /^(LATE_)?(anon_[A-Za-z\d]+)_(\d+)_(.+)$/s;

export const isArchive = (name: string): boolean => isZip(name) || isOtherArchive(name);

export const stemOf = (name: string): string => name.replace(/(\.tar)?\.\w+$/, '');

export function uploadNamed(name: string, isFolder: boolean): Upload {
  const [, participant, number = '', rest] = MOODLE.exec(name) ?? [];
  if (participant)
    return {
      system: 'moodle',
      student: participant,
      id: number,
      late: false,
      original: rest ?? (isFolder ? '' : name),
    };
  const [, isLate, alias, attachment, called = ''] = CANVAS_ANONYMOUS.exec(name) ?? [];
  if (alias)
    return { system: 'canvas', student: alias, id: null, late: !!isLate, fileId: attachment, original: called };
  const [, student, late, id, fileId, file, page = ''] = CANVAS.exec(name) ?? [];
  if (id)
    return {
      system: 'canvas',
      student: student?.length ? student : id,
      id,
      late: !!late,
      fileId,
      original: file ?? page,
    };
  return {
    system: undefined,
    student: isFolder ? name : stemOf(name),
    id: null,
    late: false,
    original: isFolder ? '' : name,
  };
}
