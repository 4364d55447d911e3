/** Writes one decision from the report into decisions.csv, as that file is at this moment. */
import { isUtf8 } from 'node:buffer';
import { CannotCheck } from '../../assignment';
import { t } from '../../l10n';
import { quote } from '../../wording/problems';
import { DECISIONS_FILE, namesOf, type ClassFolder } from '../classFolder';
import { realNamesIn } from '../exportedGradebook';
import type { MarkedClass } from '../markedClass';
import { decisionIn, problemWith } from './decision';
import { cellAt, decisionsText, parseDecisions, withCell, type Field } from './decisionsFile';
import { rowKey } from './finalMarks';
import { matchDecisions } from './matching';

export interface Change {
  /** The row's key. */
  readonly key: string;
  readonly field: Field;
  /** What the teacher saw in that field, and their own edits since, which may or may not have been written. */
  readonly before: readonly string[];
  readonly text: string;
}

/** A text box drops line breaks, and a tick box knows only yes and no. */
function looksTheSame(field: Field, a: string, b: string): boolean {
  const cells = { points: '', 'minutes late': '', comment: '' };
  return field === 'demo'
    ? decisionIn({ ...cells, demo: a }).hasDemo === decisionIn({ ...cells, demo: b }).hasDemo
    : a.replace(/\s/g, '') === b.replace(/\s/g, '');
}

export async function decide(folder: ClassFolder, marked: MarkedClass, change: Change): Promise<void> {
  const { key, field, before } = change;
  const text = change.text.trim();
  const row = marked.rows.find((candidate) => rowKey(candidate) === key);
  if (!row) throw new CannotCheck(t('That student is no longer in this class.'));
  const problem = problemWith(field, text);
  if (problem) throw new CannotCheck(problem);

  const bytes = await folder.read(DECISIONS_FILE);
  let file = parseDecisions(bytes);
  const { cells, fileRows } = matchDecisions(file, marked, realNamesIn(marked)).of(row);
  if (![...before, text].some((known) => looksTheSame(field, cells[field], known)))
    throw new CannotCheck(
      t(
        'Someone has changed this to {0} in {1}, so your {2} was not written.',
        quote(cells[field]),
        DECISIONS_FILE,
        quote(text),
      ),
    );

  const { submission, lab = '' } = row;
  const hasTwoLabs = marked.rows.some((other) => other !== row && other.submission === submission);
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
  if (bytes && !isUtf8(bytes)) await folder.write(`${namesOf(1).store}/decisions-before-utf8.csv`, bytes);
  await folder.write(DECISIONS_FILE, Buffer.from(decisionsText(file)));
}
