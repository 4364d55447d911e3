import { labTitle, type HandMarkedItem } from '../../assignment';
import {
  lineName,
  markup,
  progressOf,
  STATUS_SIGNS,
  statusName,
  withoutControls,
  type Markup,
} from '../../checker/render';
import { t } from '../../l10n';
import type { CheckedMethod } from '../checkedMethod';
import { pointsFor, releasedDecision, type FinalClass, type FinalRow } from '../decisions/finalMarks';
import { assignmentOf, partTitle } from '../markedClass';
import { workNote } from '../summary';
import { failureMarkup, pictureStyles } from './failureMarkup';
import { page, type PageAssets } from './page';

function details(result: CheckedMethod, { assignment }: FinalRow): Markup {
  const { name, message, boards, printed, where, declared } = result;
  const line = where ?? declared;
  return markup`<article><h3>${name} <small>${line && lineName(line)}</small></h3>${failureMarkup(message, boards, assignment)}
${printed?.trim() && markup`<p>${t('It printed:')}</p><pre>${withoutControls(printed)}</pre>`}</article>`;
}

export function markSentence({ mark, outOf, needsReview }: FinalRow): string {
  if (mark !== null) return t('{0} of {1} points', mark, outOf);
  return needsReview ? t('No mark yet: a teacher has to look at this.') : t('No mark yet.');
}

function methodLine(result: CheckedMethod, row: FinalRow): Markup {
  const { name, bonus, status } = result;
  const decision = releasedDecision(row);
  const isTeachers = decision.singlePoints.has(name);
  const earned = status === 'notChecked' && !isTeachers ? '?' : pointsFor(result, row, decision);
  return markup`<tr><th scope="row">${bonus ? t('{0} (bonus)', name) : name}</th><td class="${status}">${STATUS_SIGNS[status]} ${statusName(status)}</td><td>${earned} / ${row.most.get(name)}${isTeachers && markup` <small>${t('given by the teacher')}</small>`}</td></tr>`;
}

const itemLine = ({ name, points }: HandMarkedItem, row: FinalRow): Markup =>
  markup`<tr><th scope="row">${name}</th><td>${t('marked by hand')}</td><td>${releasedDecision(row).singlePoints.get(name) ?? '?'} / ${points}</td></tr>`;

function section({ answers: { part } }: FinalClass, row: FinalRow): Markup {
  const { lab, results, checkerNotes, explanation, decision, isDecisionOld } = row;
  const lines = [...results.map((result) => methodLine(result, row)), ...row.byHand.map((item) => itemLine(item, row))];
  const comment = !isDecisionOld && decision.comment;
  return markup`<section>${lab && markup`<h2>${labTitle(lab)}${part && ` · ${partTitle(part)}`}</h2>`}
<p class="mark">${markSentence(row)}</p>${explanation.map((sentence) => markup`<p>${sentence}</p>`)}
${comment && markup`<p class="message comment">${t('The teacher’s comment: {0}', comment)}</p>`}<p>${progressOf(results)} ${workNote(row)}</p>
${lines.length > 0 && markup`<table class="methods">${lines}</table>`}
${results.filter(({ status }) => status === 'failed' || status === 'notChecked').map((result) => details(result, row))}
${checkerNotes.map((note) => markup`<p>${t('Note: {0}', note)}</p>`)}</section>`;
}

/** `rows` are those of one student. */
export function feedbackPage(final: FinalClass, rows: readonly FinalRow[], { style }: PageAssets): string {
  const [first] = rows;
  if (first?.page && rows.every(({ cells, warnings }) => cells.size === 0 && warnings.length === 0)) return first.page;
  const title = t('Feedback for {0}', first?.name ?? '');
  return page(
    title,
    markup`<h1>${title}</h1>${rows.map((row) => section(final, row))}`,
    style + pictureStyles(assignmentOf(final)),
  );
}
