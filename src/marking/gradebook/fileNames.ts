/** The names of students' feedback files. */
import type { Student } from '../student';

/** A name that any system takes, and no shell or option parser minds. */
export const safeName = (name: string): string =>
  (/^.{0,50}/su.exec(name)?.[0] ?? '')
    .replace(/[^\p{L}\p{M}\p{N} ._-]|^[ .-]|[ .]$/gu, '_')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_') || '_';

/** Both systems split a file's name at its underscores, and Canvas takes the first two numbers for ids. */
export const oneField = (name: string): string =>
  safeName(name)
    .replaceAll('_', '-')
    .replace(/^[-.]+/, '')
    .replace(/^\d*$/, 'student$&');

export function feedbackStem({ system, student, id, fileId }: Student): string {
  if (system === 'moodle') return `${safeName(student)}_${id ?? ''}_assignsubmission_file_feedback`;
  if (system === 'canvas')
    return [id ? oneField(student) : safeName(student), id ?? [], fileId ?? [], 'feedback'].flat().join('_');
  return id && id !== student ? `${safeName(student)}_${safeName(id)}` : safeName(student);
}

/** One for each student, in order. They differ even on a disk that ignores case. */
export function feedbackFileNames(students: readonly Student[]): string[] {
  const used = new Map<string, number>();
  return students.map(feedbackStem).map((stem) => {
    const key = stem.normalize().toLowerCase().toUpperCase();
    const count = (used.get(key) ?? 0) + 1;
    used.set(key, count);
    // No safe name holds a bracket, so the numbered one is free.
    return `${stem}${count > 1 ? ` (${count})` : ''}.html`;
  });
}
