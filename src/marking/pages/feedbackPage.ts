import { labTitle } from '../../assignment';
import { worthOf, type MethodResult } from '../../checker';
import {
  lineName,
  markup,
  noteSentence,
  progressOf,
  STATUS_SIGNS,
  statusName,
  withoutControls,
  type Markup,
} from '../../checker/render';
import { t } from '../../l10n';
import type { Graded } from '../gradeClass';
import type { StudentRow } from '../markStudent';
import { failureMarkup, pictureStyles } from './failureMarkup';
import { page, type PageAssets } from './page';

function details(result: MethodResult): Markup {
  const { name, printed, where, declared } = result;
  const line = where ?? declared;
  return markup`<article><h3>${name} <small>${line && lineName(line)}</small></h3>${failureMarkup(result)}
${printed?.trim() && markup`<p>${t('It printed:')}</p><pre>${withoutControls(printed)}</pre>`}</article>`;
}

function section({ points }: Graded, { lab, report, marks, needsReview, note }: StudentRow): Markup {
  const results = report?.results ?? [];
  const row = (result: MethodResult): Markup => {
    const { name, bonus, status } = result;
    const earned = status === 'notChecked' ? '?' : status === 'passed' ? worthOf(result, points) : 0;
    return markup`<tr><th scope="row">${bonus ? t('{0} (bonus)', name) : name}</th><td class="${status}">${STATUS_SIGNS[status]} ${statusName(status)}</td><td>${earned} / ${worthOf(result, points)}</td></tr>`;
  };
  const mark =
    marks && !needsReview
      ? t('{0} of {1} points', marks.points, marks.outOf)
      : t('No mark yet: a teacher has to look at this.');
  return markup`<section>${lab && markup`<h2>${labTitle(lab)}</h2>`}
<p class="mark">${mark}</p><p>${progressOf(results)} ${note}</p>
${report && markup`<table class="methods">${results.map(row)}</table>`}
${results.filter(({ status }) => status === 'failed' || status === 'notChecked').map(details)}
${report?.notes.map((remark) => markup`<p>${t('Note: {0}', noteSentence(remark))}</p>`)}</section>`;
}

/** `lines` are those of one student. */
export function feedbackPage(graded: Graded, lines: readonly StudentRow[], { style }: PageAssets): string {
  const title = t('Feedback for {0}', lines[0]?.submission.student ?? '');
  return page(
    title,
    markup`<h1>${title}</h1>${lines.map((line) => section(graded, line))}`,
    style + pictureStyles(graded.assignment),
  );
}
