/** The files that follow from a marked class and its decisions. */
import { LAB_IDS } from '../assignment';
import { furtherCanvasName, namesOf, readText, writeIfChanged, type ClassFolder } from './classFolder';
import type { FinalClass } from './decisions/finalMarks';
import { filledGradebook } from './filledGradebook';
import { canvasCsv, feedbackFileNames, feedbackZip, furtherCanvasCsvs } from './gradebook';
import { byStudent } from './markedClass';
import { classReport } from './pages/classReport';
import { FEEDBACK_MARK_TAG, feedbackPage } from './pages/feedbackPage';
import type { PageAssets } from './pages/page';
import { canvasColumns, resultsCsv, resultsJson } from './sheets';

type Files = Map<string, string | Uint8Array>;

async function filesOf(final: FinalClass, assets: PageAssets): Promise<Files> {
  const names = namesOf(final.number);
  const columns = canvasColumns(final);
  const files: Files = new Map([
    [names.csv, resultsCsv(final)],
    [names.canvas, canvasCsv(columns)],
    ...furtherCanvasCsvs(columns).map(
      ({ column, text }) => [furtherCanvasName(final.number, column.lab), text] as const,
    ),
    [names.json, resultsJson(final)],
  ]);
  const gradebook = filledGradebook(final);
  if (gradebook) files.set(names.gradebook, gradebook.bytes);
  const pages = [...byStudent(final.rows)].map(([student, rows]) => ({
    student,
    html: feedbackPage(final, rows, assets),
  }));
  const pageNames = feedbackFileNames(pages.map(({ student }) => student));
  for (const [index, { html }] of pages.entries()) files.set(`${names.feedback}/${pageNames[index]}`, html);
  const zip = await feedbackZip(pages);
  if (zip) files.set(names.feedbackZip, zip);
  return files;
}

/** Ours from an earlier run, which would hand out an old mark. A page's name changes with each new upload. */
async function outdatedFiles(folder: ClassFolder, number: number, current: Files): Promise<string[]> {
  const { feedback } = namesOf(number);
  const sheets = LAB_IDS.map((lab) => furtherCanvasName(number, lab));
  const outdated = (await folder.list('')).filter((name) => sheets.includes(name) && !current.has(name));
  // On Windows and macOS, a name in other capitals is the same file.
  const kept = new Set([...current.keys()].map((path) => path.normalize().toLowerCase()));
  for (const path of (await folder.list(feedback)).map((name) => `${feedback}/${name}`)) {
    if (kept.has(path.normalize().toLowerCase()) || !path.endsWith('.html')) continue;
    if ((await readText(folder, path))?.includes(FEEDBACK_MARK_TAG)) outdated.push(path);
  }
  return outdated;
}

/** The report is written last and only if all else was, so it tells whether anything is left to write. */
export const areOutputsCurrent = async (folder: ClassFolder, final: FinalClass, assets: PageAssets): Promise<boolean> =>
  (await readText(folder, namesOf(final.number).report)) === classReport(final, assets);

/** Gives the names of the files and folders. A file that a spreadsheet holds open does not keep the others back. */
export async function writeOutputs(folder: ClassFolder, final: FinalClass, assets: PageAssets): Promise<string[]> {
  const files = await filesOf(final, assets);
  const failures: unknown[] = [];
  const note = (error: unknown): void => void failures.push(error);
  for (const [path, contents] of files) await writeIfChanged(folder, path, contents).catch(note);
  for (const path of await outdatedFiles(folder, final.number, files)) await folder.remove(path).catch(note);
  if (failures.length > 0) throw failures[0];
  const { report } = namesOf(final.number);
  await writeIfChanged(folder, report, classReport(final, assets));
  return [...new Set([...files.keys()].map((path) => path.replace(/\/.*/, ''))), report];
}
