/** The checker's results and the teacher's decisions, as the marks that go to the gradebook. */
import type { Part } from '../../assignment';
import { totalOf } from '../../checker';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { needsAPerson, type CheckedMethod } from '../checkedMethod';
import type { FilledGradebook } from '../gradebook';
import { filledGradebook, type RowForColumn } from '../gradebookColumn';
import type { History } from '../history/history';
import type { HistoryLine } from '../history/historyLine';
import { rounded, type MarkedClass } from '../markedClass';
import { handedInOf, realNameOf, type Roster } from '../roster';
import type { DecidedClass, DecidedRow } from './decidedRows';
import { decisionIn, problemWith, type Decision } from './decision';
import { afterLateness, latenessOf, type Lateness } from './lateness';

export interface FinalRow extends DecidedRow, RowForColumn {
  readonly decision: Decision;
  /** A decision was made about other work, or other full marks. */
  readonly isDecisionOld: boolean;
  /** Whether the download or the worksheet says so. */
  readonly isLate: boolean;
  readonly lateness: Lateness;
  /** The names of the items that have yet to be marked by hand. */
  readonly openItems: readonly string[];
  /** What it has so far, before any deduction for lateness. Undefined while it needs review. */
  readonly points: number | undefined;
  /** Null while it is undecided. */
  readonly mark: number | null;
  /** How the mark follows from the checker's points, or what it waits for. The student reads this too. */
  readonly explanation: readonly string[];
  /** For the teacher alone. */
  readonly warnings: readonly string[];
}

export interface FinalClass extends MarkedClass {
  readonly rows: readonly FinalRow[];
  readonly roster: Roster | undefined;
  readonly filled: FilledGradebook | undefined;
  readonly history: readonly HistoryLine[];
  /** What is wrong with decisions.csv, apart from what a row's warnings say. */
  readonly problems: readonly string[];
}

/** What the student may read. Points that the teacher has yet to confirm are not theirs to see. */
export const releasedDecision = ({ decision, warnings }: FinalRow): Decision =>
  warnings.length > 0 ? { ...decision, singlePoints: new Map() } : decision;

/** What a decision is noted as made for, if it came from a file that several markings shared. */
export const MAYBE_ANOTHER_MARKING = 'maybe another marking';

/** The teacher's points for a method, or else the checker's. */
export const pointsFor = ({ name, status }: CheckedMethod, { most }: DecidedRow, { singlePoints }: Decision): number =>
  singlePoints.get(name) ?? (status === 'passed' ? (most.get(name) ?? 0) : 0);

/** Of the methods and the items that are filled in. Undefined while the work needs a person to look at it. */
export function sumOfPoints(row: DecidedRow, decision: Decision, part?: Part): number | undefined {
  const open = row.results.filter(needsAPerson);
  const isSettled =
    row.areOnlyMethodsInDoubt && open.length > 0 && open.every(({ name }) => decision.singlePoints.has(name));
  if (row.results.length + row.byHand.length === 0 || (row.needsReview && !isSettled)) return undefined;
  const isCounted = (each: { part: Part }): boolean => each.part === (part ?? each.part);
  const earned = [
    ...row.results.filter(isCounted).map((result) => pointsFor(result, row, decision)),
    ...row.byHand.filter(isCounted).map(({ name }) => decision.singlePoints.get(name) ?? 0),
  ];
  return rounded(earned.reduce((sum, points) => sum + points, 0));
}

/** Where the teacher has overruled the checker. */
function teachersPoints({ marks, needsReview, byHand }: DecidedRow, { points, singlePoints }: Decision): string[] {
  if (points === undefined)
    return [...singlePoints]
      .filter(([single]) => !byHand.some(({ name }) => name === single))
      .map(([method, given]) => t('The teacher has given {0} for {1}.', given, method));
  if (byHand.length > 0)
    return [t('The teacher has given {0} for the whole. The points marked by hand are not added to that.', points)];
  return [
    marks && !needsReview
      ? t('The teacher has given {0} in place of the checker’s {1}.', points, marks.points)
      : t('The teacher has given {0}.', points),
  ];
}

function waitsFor({ assignment: { late, demoRequired } }: DecidedRow, hasDemo: boolean, lateness: Lateness): string[] {
  return [
    late && lateness === 'late' ? t('It was late, and the minutes are not yet known.') : [],
    late && lateness === 'unknown' ? t('It is not yet known whether it was on time.') : [],
    demoRequired && !hasDemo ? t('The demo is still to come.') : [],
  ].flat();
}

function oldDecisionWarnings(row: DecidedRow, history: History): string[] {
  const madeFor = history.decisionsOf(row.key).flatMap((line) => (line.madeFor === row.version ? [] : [line.madeFor]));
  if (madeFor.length === 0) return [];
  return [
    madeFor.includes(MAYBE_ANOTHER_MARKING)
      ? t(
          'This may have been decided for another marking, since they shared one decisions.csv. Keep the decision, or change it.',
        )
      : t('The work or the full marks have changed since this was decided. Keep the decision, or change it.'),
    ...(row.marks && !row.needsReview
      ? [t('The checker now gives {0} of {1}.', row.marks.points, row.marks.outOf)]
      : []),
  ];
}

function finalRow(row: DecidedRow, { marked: { answers }, roster }: DecidedClass, history: History): FinalRow {
  const { assignment, cells, outOf } = row;
  const decision = decisionIn(cells);
  const worksheet = handedInOf(row.submission, roster);
  const lateness = decision.minutesLate ?? latenessOf(row.listed, worksheet, assignment.late);
  const old = oldDecisionWarnings(row, history);
  const mistakes = [...cells].flatMap(([field, text]) => problemWith(field, text, row.most.get(field) ?? 0) ?? []);
  const warnings = [...row.problems, ...mistakes, ...old];
  const points = warnings.length > 0 ? undefined : (decision.points ?? sumOfPoints(row, decision));
  const openItems = row.byHand.flatMap(({ name }) => (decision.singlePoints.has(name) ? [] : name));
  const waits = [
    ...(openItems.length > 0 ? [t('Still to be marked by hand: {0}.', listOf(openItems))] : []),
    ...waitsFor(row, decision.hasDemo, lateness),
  ];
  const minutes = typeof lateness === 'number' ? lateness : 0;

  function afterWaiting(earned: number | undefined, full: number): { mark: number | null; sum?: string } {
    if (earned === undefined || waits.length > 0) return { mark: null };
    if (minutes === 0) return { mark: earned };
    if (assignment.late) return afterLateness(earned, full, minutes, assignment.late);
    return {
      mark: earned,
      sum: t('Minutes late: {0}. The assignment has no late rule, so nothing is taken off here.', minutes),
    };
  }

  const { mark, sum } = afterWaiting(points, outOf);
  let forColumn = { mark, outOf };
  const part = answers.gradebook?.part;
  if (part) {
    // Nobody can tell how much of a total belongs to one part.
    const earned = points === undefined || decision.points !== undefined ? undefined : sumOfPoints(row, decision, part);
    const full = totalOf(assignment, answers.points, part).outOf;
    forColumn = { mark: afterWaiting(earned, full).mark, outOf: full };
  }
  return {
    ...row,
    name: realNameOf(row.submission, roster),
    decision,
    isDecisionOld: old.length > 0,
    isLate: row.submission.late || worksheet?.isLate === true,
    lateness,
    openItems,
    needsReview: points === undefined,
    points,
    mark,
    forColumn,
    explanation: warnings.length > 0 ? [] : [...teachersPoints(row, decision), ...waits, ...(sum ? [sum] : [])],
    warnings,
  };
}

/** The history has to know of the decisions already, since it tells which work each was made for. */
export function finalMarks(decided: DecidedClass, history: History): FinalClass {
  const { marked, roster, problems } = decided;
  const rows = decided.rows.map((row) => finalRow(row, decided, history));
  const filled = roster && filledGradebook(marked, rows, roster);
  return { ...marked, rows, roster, filled, problems, history: history.lines };
}
