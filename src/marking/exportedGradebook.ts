/** The gradebook that a teacher has exported, as a class keeps it. */
import { chooseColumn, fillGradebook, readGradebook, type FilledGradebook } from './gradebook';
import type { ExportedGradebook, MarkedClass } from './markedClass';
import type { FinalMark } from './student';

export function fillIn({ bytes, name, column }: ExportedGradebook, marks: readonly FinalMark[]): FilledGradebook {
  const gradebook = readGradebook(bytes, name);
  return fillGradebook(gradebook, chooseColumn(gradebook, column), marks);
}

/** Throws CannotCheck if it is no gradebook, or has no such column. Without `column`, it must have only one. */
export function exportedGradebook(name: string, bytes: Uint8Array, column: string | undefined): ExportedGradebook {
  return { name, bytes, column: chooseColumn(readGradebook(bytes, name), column).title };
}

/** By `keyOf` the student. */
export function realNamesIn({ answers: { gradebook }, students }: MarkedClass): ReadonlyMap<string, string> {
  const noMarks = students.map(({ student }) => ({ student, mark: null, outOf: 1 }));
  return gradebook ? fillIn(gradebook, noMarks).realNames : new Map();
}
