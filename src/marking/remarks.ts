/** What a teacher should know about a class before its marks go out, apart from the notes on single rows. */
import { labTitle } from '../assignment';
import { t } from '../l10n';
import { listOf } from '../wording/names';
import { furtherCanvasName, namesOf } from './classFolder';
import type { FinalClass } from './decisions/finalMarks';
import { filledGradebook } from './filledGradebook';
import { furtherCanvasCsvs, leftOutOfZip } from './gradebook';
import { byStudent, groupBy } from './markedClass';
import { canvasColumns } from './sheets';
import type { Student } from './student';

export interface Remark {
  readonly title: string;
  /** They may name students, which the title never does. */
  readonly items: readonly string[];
  /** A mark may be missing or wrong because of it. */
  readonly isUrgent?: true;
}

const nameOf = ({ student, id }: Student): string => (id && id !== student ? `${student} (${id})` : student);

function sameCode({ rows }: FinalClass): string[] {
  const groups = groupBy(
    rows.filter(({ codeHash }) => codeHash),
    ({ codeHash }) => codeHash,
  );
  return [...groups.values()]
    .filter((group) => group.length > 1)
    .map((group) => listOf(group.map(({ name, submission }) => nameOf({ ...submission, student: name }))));
}

/** Only those that have something to say. */
export function teacherRemarks(final: FinalClass): Remark[] {
  const names = namesOf(final.number);
  const gradebook = filledGradebook(final);
  const further = furtherCanvasCsvs(canvasColumns(final)).map(({ column: { lab } }) =>
    t('{0}: its marks for Canvas are in {1}.', labTitle(lab), furtherCanvasName(final.number, lab)),
  );
  const remarks: Remark[] = [
    { title: t('Decisions that were not used'), items: final.problems, isUrgent: true },
    { title: t('Not marked yet'), items: final.notMarkedYet.map(nameOf) },
    { title: t('Skipped'), items: final.skipped.map(({ name, reason }) => `${name}: ${reason}`), isUrgent: true },
    { title: t('About the gradebook'), items: [...(gradebook?.remarks ?? []), ...further] },
    { title: t('Not found in the gradebook'), items: gradebook?.unmatched.map(nameOf) ?? [], isUrgent: true },
    { title: t('Handed in nothing'), items: gradebook?.handedInNothing ?? [] },
    { title: t('The same code, apart from comments and spacing'), items: sameCode(final) },
    {
      title: t('These students are not in {0}, so send them their page yourself', names.feedbackZip),
      items: leftOutOfZip([...byStudent(final.rows).keys()]).map(nameOf),
    },
  ];
  return remarks.filter(({ items }) => items.length > 0);
}
