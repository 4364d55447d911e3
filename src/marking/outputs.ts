/** The files of a marking, under names that replace nothing. */
import type { Graded } from './gradeClass';
import { classReport } from './pages/classReport';
import { feedbackPage } from './pages/feedbackPage';
import type { PageAssets } from './pages/page';
import { byStudent, canvasCsv, resultsCsv, resultsJson } from './sheets';
import type { Student } from './student';

export interface OutputFolder {
  /** What it holds already. */
  readonly names: readonly string[];
  /** Makes the folders on the way. */
  write(path: string, text: string): Promise<void>;
}

const namesWith = (suffix: string): Record<'csv' | 'canvas' | 'json' | 'report' | 'feedback', string> => ({
  csv: `results${suffix}.csv`,
  canvas: `canvas${suffix}.csv`,
  json: `results${suffix}.json`,
  report: `report${suffix}.html`,
  feedback: `feedback${suffix}`,
});

export type OutputNames = ReturnType<typeof namesWith>;

function freeNames(taken: readonly string[]): OutputNames {
  const used = new Set(taken.map((name) => name.toLowerCase()));
  for (let number = 1; ; number++) {
    const names = namesWith(number === 1 ? '' : `-${number}`);
    if (!Object.values(names).some((name) => used.has(name))) return names;
  }
}

/** A name that any system takes, and no shell or option parser minds. */
export const safeName = (name: string): string =>
  (/^.{0,50}/su.exec(name)?.[0] ?? '')
    .replace(/[^\p{L}\p{M}\p{N} ._-]|^[ .-]|[ .]$/gu, '_')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '$1_') || '_';

/** Canvas matches a file to a student by the first two numbers in its name, and Moodle by the whole prefix. */
function feedbackStem({ system, student, id, fileId }: Student): string {
  if (system === 'moodle') return `${safeName(student)}_${id ?? ''}_assignsubmission_file_feedback`;
  if (!system) return safeName(student);
  const name = id ? safeName(student).replaceAll('_', '-').replace(/^-+/, '').replace(/^\d*$/, 'student$&') : student;
  return [name, id ?? [], fileId ?? [], 'feedback'].flat().join('_');
}

export async function writeOutputs(graded: Graded, assets: PageAssets, folder: OutputFolder): Promise<OutputNames> {
  const names = freeNames(folder.names);
  await folder.write(names.csv, resultsCsv(graded));
  await folder.write(names.canvas, canvasCsv(graded));
  await folder.write(names.json, resultsJson(graded));
  await folder.write(names.report, classReport(graded, assets, false));
  const used = new Map<string, number>();
  for (const [submission, lines] of byStudent(graded)) {
    const stem = feedbackStem(submission);
    const key = stem.normalize().toLowerCase();
    const count = (used.get(key) ?? 0) + 1;
    used.set(key, count);
    // No safe name holds a bracket, so the numbered one is free.
    await folder.write(
      `${names.feedback}/${stem}${count > 1 ? ` (${count})` : ''}.html`,
      feedbackPage(graded, lines, assets),
    );
  }
  return names;
}
