/** What a learning system's download says in a file's or a folder's name. */
import { isOtherArchive, isZip } from '../checker';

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
  return plainUpload(name, isFolder);
}

const plainUpload = (name: string, isFolder: boolean): Upload => ({
  system: undefined,
  student: isFolder ? name : stemOf(name),
  id: null,
  late: false,
  original: isFolder ? '' : name,
});

const MOST_UPLOADS = 5;

/** A teacher's own names, such as Lab_2_20231234_Wang, can look like Canvas's, but then one id has many owners. */
export function uploadsNamed<T extends { name: string; isFolder: boolean }>(entries: readonly T[]): (T & Upload)[] {
  const named = entries.map((entry) => ({ ...entry, ...uploadNamed(entry.name, entry.isFolder) }));
  const byId = new Map<string, (T & Upload)[]>();
  for (const upload of named)
    if (upload.system === 'canvas' && upload.id) byId.set(upload.id, [...(byId.get(upload.id) ?? []), upload]);
  const isShared = (uploads: (T & Upload)[]): boolean => {
    const whole = new Set(
      uploads.flatMap(({ name, isFolder, fileId }) => (isFolder || isArchive(name) ? [fileId] : [])),
    );
    // Canvas writes its names in small letters.
    const most = uploads.some(({ student }) => /[A-Z]/.test(student)) ? 1 : MOST_UPLOADS;
    return whole.size > most || new Set(uploads.map(({ student }) => student)).size > 1;
  };
  if (![...byId.values()].some(isShared)) return named;
  return named.map((upload) =>
    upload.system === 'canvas'
      ? { ...upload, ...plainUpload(upload.name, upload.isFolder), fileId: undefined }
      : upload,
  );
}
