/** One project's results, in each of the command line's formats. */
import type { Part } from '../../assignment';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { byHandIn, marksOf, totalOf, worthOf, type Points } from '../points';
import type { MethodResult, Report, Status } from '../result';
import { markup, type Markup } from './markup';
import { messageOf } from './sentences';
import {
  detailOf,
  groupsOf,
  noteSentence,
  publicResults,
  STATUS_SIGNS,
  statusName,
  summaryOf,
  withoutControls,
} from './summary';

export interface Checked {
  readonly report: Report;
  /** What was checked, for a reader. */
  readonly folder: string;
  readonly points: Points;
  /** Without it, both were checked. */
  readonly part?: Part | undefined;
  /** More to say, such as which other projects were passed over. */
  readonly remarks: readonly string[];
  /** How long the check took. */
  readonly seconds: number;
}

export type Paint = (status: Status, text: string) => string;

const notesOf = ({ report, remarks }: Checked): string[] =>
  [...remarks, ...report.notes.map(noteSentence)].map(withoutControls);
const indented = (text: string): string => text.replace(/^/gm, '      ');

/** So that nobody takes the checks' points for the mark. Empty if nothing is marked by hand. */
function byHandLines({ report: { assignment, results }, points, part }: Checked): string[] {
  const items = byHandIn(assignment, part).map((item) => `${item.name} (${item.points})`);
  if (items.length === 0) return [];
  const marks = marksOf(results, points);
  return [
    t(
      'Points from the checks: {0} of {1}. This is not the whole mark, which is out of {2}.',
      marks.points,
      marks.outOf,
      totalOf(assignment, points, part).outOf,
    ),
    withoutControls(t('Still to be marked by hand: {0}.', listOf(items))),
  ];
}

function pointsLines(checked: Checked): string[] {
  const { report, points } = checked;
  const byHand = byHandLines(checked);
  if (byHand.length > 0) return ['', ...byHand];
  const marks = marksOf(report.results, points);
  return points.size > 0 || report.results.some(({ worth }) => worth !== undefined)
    ? ['', t('Points: {0} of {1}', marks.points, marks.outOf)]
    : [];
}

export function resultLines(result: MethodResult, paint: Paint = (_, text) => text): string[] {
  const { name, status } = result;
  const heading = paint(
    status,
    `${STATUS_SIGNS[status]} ${name}${status.startsWith('not') ? ` (${statusName(status)})` : ''}`,
  );
  const detail = result.finding?.kind === 'starter' ? '' : detailOf(result);
  return detail ? [`  ${heading}`, indented(detail)] : [`  ${heading}`];
}

function text(checked: Checked, paint: Paint): string {
  const { report, folder } = checked;
  return [
    withoutControls(summaryOf(report, folder)),
    ...groupsOf(report.results).flatMap(([title, results]) => [
      '',
      title,
      ...results.flatMap((result) => resultLines(result, paint)),
    ]),
    ...notesOf(checked).flatMap((note) => ['', t('Note: {0}', note)]),
    ...pointsLines(checked),
  ].join('\n');
}

const json = ({ report }: Checked): string =>
  JSON.stringify({ lab: report.lab, results: publicResults(report.results) }, null, 2);

/** A method that is not started has not passed, so it is a failure; only an unfinished bonus may be skipped. */
function junit(checked: Checked): string {
  const { lab, results } = checked.report;
  const tagOf = ({ status, bonus }: MethodResult): string =>
    status === 'passed' ? '' : bonus ? 'skipped' : status === 'notChecked' ? 'error' : 'failure';
  const count = (tag: string): number => results.filter((result) => tagOf(result) === tag).length;
  // The methods are compiled and run together, so each gets an equal share of the time.
  const share = (checked.seconds / results.length).toFixed(3);
  const time = checked.seconds.toFixed(3);
  const testCase = (result: MethodResult): Markup => {
    const [tag, [owner, name]] = [tagOf(result), result.name.split('.')];
    const type = tag !== 'skipped' && markup` type="${result.cause ?? result.status}"`;
    const problem =
      tag && markup`<${tag} message="${messageOf(result).split('\n')[0]}"${type}>${detailOf(result)}</${tag}>`;
    return markup`    <testcase time="${share}" classname="${owner}" name="${name}">${problem}</testcase>\n`;
  };
  return markup`<?xml version="1.0" encoding="UTF-8"?>
<testsuites time="${time}">
  <testsuite name="${lab}" tests="${results.length}" failures="${count('failure')}" errors="${count('error')}" skipped="${count('skipped')}" time="${time}">
${results.map(testCase)}    <system-out>${[...byHandLines(checked), ...notesOf(checked)].join('\n')}</system-out>
  </testsuite>
</testsuites>`.source;
}

/** Otherwise Gradescope reads our words as HTML, and drops the first of `<identifier> expected`. */
const AS_TEXT = { output_format: 'text', test_output_format: 'text', test_name_format: 'text' };

/** Gradescope needs a score for each test, so one that could not be checked has 0 and is flagged by name and tag. */
function gradescope(checked: Checked): string {
  const { report, folder, points } = checked;
  const isOpen = ({ status }: MethodResult): boolean => status === 'notChecked';
  const review = report.results.some(isOpen)
    ? [t('Needs review: some methods could not be checked, and have no points yet.')]
    : [];
  const tests = report.results.map((result) => {
    const hasPassed = result.status === 'passed';
    const most = result.bonus ? 0 : worthOf(result, points);
    return {
      name: isOpen(result) ? t('{0} (needs review)', result.name) : result.name,
      score: hasPassed ? worthOf(result, points) : 0,
      max_score: most,
      // Unless it is told, Gradescope shows 0 of 0 as passed.
      ...(most === 0 && { status: hasPassed ? 'passed' : 'failed' }),
      output: detailOf(result),
      tags: [result.status, ...(result.cause ? [result.cause] : [])],
      visibility: 'visible',
    };
  });
  const output = [
    withoutControls(summaryOf(report, folder)),
    ...review,
    ...byHandLines(checked),
    ...notesOf(checked),
  ].join('\n');
  return JSON.stringify({ score: marksOf(report.results, points).points, output, ...AS_TEXT, tests }, null, 2);
}

export const FORMATS = { text, json, junit, gradescope } satisfies Record<
  string,
  (checked: Checked, paint: Paint) => string
>;

/** For a run with no results at all, since Gradescope shows a student nothing but its file. */
export const gradescopeRefusal = (reason: string): string =>
  JSON.stringify({ score: 0, output: t('Needs review: {0}', withoutControls(reason)), ...AS_TEXT }, null, 2);
