/** Writes one decision from the report into decisions.csv, as that file is at this moment. */
import { isUtf8 } from 'node:buffer';
import { CannotCheck } from '../../assignment';
import { t } from '../../l10n';
import { quote } from '../../wording/problems';
import { FILES } from '../classFolder';
import type { ClassStore } from '../store/classStore';
import { withDecisions, type DecidedRow } from './decidedRows';
import { plainValue, problemWith } from './decision';
import { cellAt, decisionsText, FIELDS, withCell } from './decisionsFile';

/** A row, as the teacher had it before them. */
export type SeenRow = Pick<DecidedRow, 'key' | 'version'>;

export interface Change extends SeenRow {
  readonly field: string;
  /** What the teacher saw in that field, and their own edits since, which may or may not have been written. */
  readonly before: readonly string[];
  readonly text: string;
}

/** Another run may have updated the class since the report was drawn. */
export function rowAsSeen<Row extends DecidedRow>(rows: readonly Row[], { key, version }: SeenRow): Row {
  const row = rows.find((candidate) => candidate.key === key);
  if (!row) throw new CannotCheck(t('That student is no longer in this class.'));
  if (row.version !== version)
    throw new CannotCheck(t('This student’s work or full marks have just changed. Look at the new result first.'));
  return row;
}

export async function decide(store: ClassStore, change: Change): Promise<void> {
  const { folder } = store;
  const { field, before } = change;
  const text = change.text.trim();
  const bytes = await folder.read(FILES.decisions);
  const decided = withDecisions(store.marked(), bytes);
  const row = rowAsSeen(decided.rows, change);
  if (!FIELDS.includes(field) && !row.most.has(field))
    throw new CannotCheck(t('This class has no method or item called {0}.', quote(field)));
  const problem = problemWith(field, text, row.most.get(field) ?? 0);
  if (problem) throw new CannotCheck(problem);

  const { cells, fileRows, submission, lab = '' } = row;
  if (![...before, text].some((known) => plainValue(field, known) === plainValue(field, cells.get(field))))
    throw new CannotCheck(
      t(
        'Someone has changed this to {0} in {1}, so your {2} was not written.',
        quote(cells.get(field) ?? ''),
        FILES.decisions,
        quote(text),
      ),
    );

  let { file } = decided;
  const hasTwoLabs = decided.rows.some((other) => other !== row && other.submission === submission);
  const isForThisLab = (fileRow: number): boolean => !hasTwoLabs || cellAt(file, fileRow, 'lab') !== '';
  const filled = fileRows.filter((fileRow) => cellAt(file, fileRow, field));
  // Points are for one lab, so they leave a row that is for both.
  const [kept] = field === 'points' ? filled.filter(isForThisLab) : filled;
  const target = kept ?? fileRows.find(isForThisLab) ?? file.table.length;
  if (target === file.table.length) {
    file = withCell(withCell(file, target, 'id', submission.id ?? ''), target, 'student', submission.student);
    if (hasTwoLabs) file = withCell(file, target, 'lab', lab);
  }
  for (const fileRow of filled) file = withCell(file, fileRow, field, '');
  file = withCell(file, target, field, text);

  // Its encoding was a guess, and a wrong one would garble the teacher's words for good.
  if (bytes && !isUtf8(bytes)) await folder.write(`${await store.keptFolder()}/${FILES.decisions}`, bytes);
  await folder.write(FILES.decisions, Buffer.from(decisionsText(file)));
}
