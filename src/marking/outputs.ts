/** The files that follow from a marked class and its decisions. */
import { FILES, furtherCanvasName } from './classFolder';
import type { FinalClass } from './decisions/finalMarks';
import { canvasCsv, feedbackFileNames, feedbackZip, furtherCanvasCsvs } from './gradebook';
import { historyCsv } from './history/historyLine';
import { byStudent } from './markedClass';
import { classReport } from './pages/classReport';
import { feedbackPage } from './pages/feedbackPage';
import type { PageAssets } from './pages/page';
import { canvasColumns, resultsCsv, resultsJson } from './sheets';
import type { ClassStore } from './store/classStore';
import { keptIn, type Kept } from './store/keptFiles';
import { writeOwnFiles, type Outputs } from './store/ownFiles';

export interface Written {
  readonly final: FinalClass;
  /** The files and folders that the class has. */
  readonly names: readonly string[];
  /** All the copies that have been kept of people's files, and those that were made just now. */
  readonly kept: readonly Kept[];
  readonly newlyKept: readonly Kept[];
  /** Why a file could not be written. The marks are stored all the same. */
  readonly failure?: Error | undefined;
}

/** The history comes first, so that it is never behind a file with marks in it. */
const soFar = (final: FinalClass): Outputs =>
  new Map([
    [FILES.history, () => historyCsv(final.history)],
    [FILES.json, () => resultsJson(final)],
  ]);

async function outputsOf(final: FinalClass, assets: PageAssets): Promise<Outputs> {
  const columns = canvasColumns(final);
  const outputs = new Map(soFar(final));
  outputs.set(FILES.csv, () => resultsCsv(final)).set(FILES.canvas, () => canvasCsv(columns));
  for (const { column, text } of furtherCanvasCsvs(columns)) outputs.set(furtherCanvasName(column.lab), () => text);
  const { filled } = final;
  if (filled) outputs.set(FILES.gradebook, () => filled.bytes);
  const pages = [...byStudent(final.rows)].map(([student, rows]) => ({
    student,
    html: () => feedbackPage(final, rows, assets),
  }));
  const pageNames = feedbackFileNames(pages.map(({ student }) => student));
  for (const [index, { html }] of pages.entries()) outputs.set(`${FILES.feedback}/${pageNames[index]}`, html);
  const zip = await feedbackZip(pages);
  if (zip) outputs.set(FILES.feedbackZip, () => zip);
  return outputs.set(FILES.report, () => classReport(final, assets));
}

/** For a script that follows a run, and for what a kill leaves. */
export const writeResultsJson = (store: ClassStore, final: FinalClass): Promise<void> =>
  writeOwnFiles(store, soFar(final), 'onlyThese');

/** `looksAtAll` also replaces files that a person has changed while we have nothing new for them. */
export async function writeOutputs(
  store: ClassStore,
  final: FinalClass,
  assets: PageAssets,
  looksAtAll: boolean,
): Promise<Written> {
  const outputs = await outputsOf(final, assets);
  const failure = await writeOwnFiles(store, outputs, looksAtAll ? 'all' : 'changed').then(
    () => undefined,
    (error: unknown) => error as Error,
  );
  const kept = await keptIn(store.folder);
  const names = [...new Set([...outputs.keys()].map((path) => path.replace(/\/.*/, '')))];
  return { final, names, kept, newlyKept: kept.filter(({ folder }) => folder === store.keptSoFar), failure };
}
