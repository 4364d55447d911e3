/** What a teacher should know about a class before its marks go out, apart from the notes on single rows. */
import { labTitle, newMethodsOf } from '../assignment';
import { t } from '../l10n';
import { listOf } from '../wording/names';
import { FILES, furtherCanvasName } from './classFolder';
import type { FinalClass } from './decisions/finalMarks';
import { furtherCanvasCsvs, leftOutOfZip } from './gradebook';
import { assignmentOf, byStudent, groupBy } from './markedClass';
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

/** The column is for one part, and a total cannot be split. */
const withoutPartMark = ({ rows }: FinalClass): string[] =>
  rows
    .filter(({ mark, forColumn }) => mark !== null && forColumn.mark === null)
    .map(({ submission }) => nameOf(submission));

/** The recorded checks serve then, if they lie beside the teacher's file. */
function withoutSolution(final: FinalClass): string[] {
  const edition = assignmentOf(final);
  if (edition?.lab !== 'greenfoot' || edition.solution || newMethodsOf(edition).length === 0) return [];
  return [
    t(
      'Your own methods were tried at most on the boards whose answers the students have. Update the class with the mastermind.json that has the folder {0} beside it.',
      edition.solutionFolder,
    ),
  ];
}

/** Only those that have something to say. */
export function teacherRemarks(final: FinalClass): Remark[] {
  const { filled } = final;
  const further = furtherCanvasCsvs(canvasColumns(final)).map(({ column: { lab } }) =>
    t('{0}: its marks for Canvas are in {1}.', labTitle(lab), furtherCanvasName(lab)),
  );
  const isAnonymous = final.students.some(({ student: { system, id } }) => system === 'canvas' && id === null);
  const anonymous = isAnonymous
    ? [
        t(
          'This download is anonymous. Canvas takes no marks from a file while anonymous grading is on; turn it off, download again, and mark that.',
        ),
      ]
    : [];
  const remarks: Remark[] = [
    { title: t('Decisions that were not used'), items: final.problems, isUrgent: true },
    { title: t('Your solution was not found'), items: withoutSolution(final), isUrgent: true },
    { title: t('Not marked yet'), items: final.notMarkedYet.map(nameOf) },
    { title: t('Skipped'), items: final.skipped.map(({ name, reason }) => `${name}: ${reason}`), isUrgent: true },
    { title: t('About the gradebook'), items: [...anonymous, ...(filled?.remarks ?? []), ...further] },
    { title: t('Not found in the gradebook'), items: filled?.unmatched.map(nameOf) ?? [], isUrgent: true },
    {
      title: t(
        'Not in the gradebook, because their points are for both parts together. Give points for single methods instead',
      ),
      items: withoutPartMark(final),
      isUrgent: true,
    },
    {
      title: filled?.mayLackPartners
        ? t(
            'Partners in a group, or in no group that handed in. Canvas lists a group’s work under one member, so check their marks there',
          )
        : t('Handed in nothing'),
      items: filled?.withoutWork ?? [],
    },
    { title: t('The same code, apart from comments and spacing'), items: sameCode(final) },
    {
      title: t('These students are not in {0}, so send them their page yourself', FILES.feedbackZip),
      items: leftOutOfZip([...byStudent(final.rows).keys()]).map(nameOf),
    },
  ];
  return remarks.filter(({ items }) => items.length > 0);
}
