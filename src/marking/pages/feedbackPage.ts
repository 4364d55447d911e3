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
  Markup,
} from '../../checker/render';
import { t } from '../../l10n';
import type { FinalClass, FinalRow } from '../decisions/finalMarks';
import { assignmentOf } from '../markedClass';
import { failureMarkup, pictureStyles } from './failureMarkup';
import { page, type PageAssets } from './page';

/** By this we know a page of ours from a teacher's own file in that folder. */
export const FEEDBACK_MARK_TAG = '<p class="mark">';

function details(result: MethodResult): Markup {
  const { name, printed, where, declared } = result;
  const line = where ?? declared;
  return markup`<article><h3>${name} <small>${line && lineName(line)}</small></h3>${failureMarkup(result)}
${printed?.trim() && markup`<p>${t('It printed:')}</p><pre>${withoutControls(printed)}</pre>`}</article>`;
}

function markSentence({ mark, outOf, needsReview }: FinalRow): string {
  if (mark !== null) return t('{0} of {1} points', mark, outOf);
  return needsReview ? t('No mark yet: a teacher has to look at this.') : t('No mark yet.');
}

function section({ answers: { points } }: FinalClass, own: FinalRow): Markup {
  const { lab, report, note, explanation, decision, isDecisionOld } = own;
  const results = report?.results ?? [];
  const row = (result: MethodResult): Markup => {
    const { name, bonus, status } = result;
    const earned = status === 'notChecked' ? '?' : status === 'passed' ? worthOf(result, points) : 0;
    return markup`<tr><th scope="row">${bonus ? t('{0} (bonus)', name) : name}</th><td class="${status}">${STATUS_SIGNS[status]} ${statusName(status)}</td><td>${earned} / ${worthOf(result, points)}</td></tr>`;
  };
  const comment = !isDecisionOld && decision.comment;
  return markup`<section>${lab && markup`<h2>${labTitle(lab)}</h2>`}
${new Markup(FEEDBACK_MARK_TAG)}${markSentence(own)}</p>${explanation.map((sentence) => markup`<p>${sentence}</p>`)}
${comment && markup`<p class="message comment">${t('The teacher’s comment: {0}', comment)}</p>`}<p>${progressOf(results)} ${note}</p>
${report && markup`<table class="methods">${results.map(row)}</table>`}
${results.filter(({ status }) => status === 'failed' || status === 'notChecked').map(details)}
${report?.notes.map((remark) => markup`<p>${t('Note: {0}', noteSentence(remark))}</p>`)}</section>`;
}

/** `rows` are those of one student. */
export function feedbackPage(final: FinalClass, rows: readonly FinalRow[], { style }: PageAssets): string {
  const title = t('Feedback for {0}', rows[0]?.name ?? '');
  return page(
    title,
    markup`<h1>${title}</h1>${rows.map((row) => section(final, row))}`,
    style + pictureStyles(assignmentOf(final)),
  );
}
