/** The checker's results and the teacher's decisions, as the marks that go to the gradebook. */
import type { Assignment } from '../../assignment';
import { totalOf } from '../../checker';
import { t } from '../../l10n';
import { DECISIONS_FILE, type ClassFolder } from '../classFolder';
import { realNamesIn } from '../exportedGradebook';
import { labsOf, mainLabOf, rounded, type MarkedClass } from '../markedClass';
import type { StudentRow } from '../markStudent';
import { keyOf } from '../student';
import { decisionIn, type Cells, type Decision } from './decision';
import { parseDecisions } from './decisionsFile';
import { afterLateness } from './lateness';
import { matchDecisions, type Matched } from './matching';
import { gistOf, readStamps, writeStamps } from './stamps';

export interface FinalRow extends StudentRow {
  /** The same for this lab of this student in every update. */
  readonly key: string;
  /** The gradebook's name for the student, or else the download's. */
  readonly name: string;
  readonly cells: Cells;
  readonly decision: Decision;
  /** The decision was made about other work, or other full marks. */
  readonly isDecisionOld: boolean;
  /** Null while it is undecided. */
  readonly mark: number | null;
  readonly outOf: number;
  /** How the mark follows from the checker's points, or what it waits for. The student reads this too. */
  readonly explanation: readonly string[];
  /** For the teacher alone. */
  readonly warnings: readonly string[];
}

export interface FinalClass extends MarkedClass {
  readonly rows: readonly FinalRow[];
  /** What is wrong with decisions.csv, apart from what a row's warnings say. */
  readonly problems: readonly string[];
}

export const rowKey = ({ submission, lab }: StudentRow): string => `${keyOf(submission)} ${lab ?? ''}`;

type Verdict = Pick<FinalRow, 'needsReview' | 'mark' | 'explanation'>;

function verdictOn(row: StudentRow, decision: Decision, outOf: number, lab: Assignment | undefined): Verdict {
  const { minutesLate, hasDemo } = decision;
  const points = decision.points ?? (row.needsReview ? undefined : row.marks?.points);
  const explanation: string[] = [];
  if (decision.points !== undefined)
    explanation.push(
      row.marks && !row.needsReview
        ? t('The teacher has given {0} in place of the checker’s {1}.', decision.points, row.marks.points)
        : t('The teacher has given {0}.', decision.points),
    );
  const waitsFor = [
    lab?.late && row.submission.late && minutesLate === undefined
      ? t('It was late, and the minutes are not yet known.')
      : [],
    lab?.demoRequired && !hasDemo ? t('The demo is still to come.') : [],
  ].flat();
  if (points === undefined || waitsFor.length > 0)
    return { needsReview: points === undefined, mark: null, explanation: [...explanation, ...waitsFor] };
  if (!minutesLate) return { needsReview: false, mark: points, explanation };
  const late = lab?.late && afterLateness(points, outOf, minutesLate, lab.late);
  explanation.push(
    late?.sum ?? t('Minutes late: {0}. The assignment has no late rule, so nothing is taken off here.', minutesLate),
  );
  return { needsReview: false, mark: late?.mark ?? points, explanation };
}

/**
 * Reads decisions.csv, and notes which work any new decision is about. `renewed` is the key of a row whose old decision
 * the teacher has just confirmed. Throws CannotCheck if the file cannot be understood at all.
 */
export async function withDecisions(folder: ClassFolder, marked: MarkedClass, renewed?: string): Promise<FinalClass> {
  const { answers } = marked;
  const realNames = realNamesIn(marked);
  const matches = matchDecisions(parseDecisions(await folder.read(DECISIONS_FILE)), marked, realNames);
  const stamps = await readStamps(folder);
  const workOf = new Map(marked.students.map(({ student, work }) => [student, work]));
  const labs = labsOf(marked);
  const mainLab = mainLabOf(marked);
  let hasNewStamps = false as boolean;

  function isOld(row: StudentRow, decision: Decision, outOf: number): boolean {
    const gist = gistOf(decision);
    if (gist === undefined || marked.hasResultsOnly) return false;
    const work = [workOf.get(row.submission), answers.part, outOf].join(' ');
    // A student in whose work no lab was found may have handed one in since, or the reverse.
    const keys = row.lab ? [row, { ...row, lab: undefined }] : [row, ...labs.map(({ lab }) => ({ ...row, lab }))];
    const stamp = keys.map((other) => stamps.get(rowKey(other))).find((found) => found?.decision === gist);
    if (stamp && rowKey(row) !== renewed) return stamp.work !== work;
    stamps.set(rowKey(row), { decision: gist, work });
    hasNewStamps = true;
    return false;
  }

  function finalRow(row: StudentRow, { cells, problems }: Matched): FinalRow {
    const lab = labs.find((found) => found.lab === row.lab) ?? mainLab;
    const total = lab ? totalOf(lab, answers.points, answers.part) : { outOf: 0, bonus: 0 };
    const outOf = row.report && row.marks ? row.marks.outOf : total.outOf;
    const decision = decisionIn(cells);
    const isDecisionOld = isOld(row, decision, outOf);
    const warnings = [...problems];
    if (isDecisionOld)
      warnings.push(
        t('The work or the full marks have changed since this was decided. Keep the decision, or change it.'),
      );
    const verdict: Verdict =
      warnings.length > 0 ? { needsReview: true, mark: null, explanation: [] } : verdictOn(row, decision, outOf, lab);
    const most = rounded(outOf + total.bonus);
    if ((decision.points ?? 0) > most) warnings.push(t('That is more than the {0} points that can be earned.', most));
    const name = realNames.get(keyOf(row.submission)) ?? row.submission.student;
    return { ...row, ...verdict, key: rowKey(row), name, cells, decision, isDecisionOld, outOf, warnings };
  }

  const rows = marked.rows.map((row) => finalRow(row, matches.of(row)));
  if (hasNewStamps) await writeStamps(folder, stamps);
  return { ...marked, rows, problems: matches.problems };
}
