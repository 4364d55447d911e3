/** One student in the editor's report: the points for each item and method, and all that has happened to the mark. */
import type { HandMarkedItem } from '../../assignment';
import { markup, STATUS_SIGNS, statusName, withoutControls, type Markup } from '../../checker/render';
import { languageTag, t } from '../../l10n';
import type { CheckedMethod } from '../checkedMethod';
import type { FinalClass, FinalRow } from '../decisions/finalMarks';
import { WHAT, type HistoryLine, type Origin } from '../history/historyLine';
import { keyOf } from '../student';
import { notesOn } from '../summary';
import { decisionInput, fieldTitle } from './decisionInput';
import { markSentence } from './feedbackPage';
import { action } from './rowMarkup';

function methodLine(row: FinalRow, { name, status, message }: CheckedMethod): Markup {
  const worth = row.most.get(name) ?? 0;
  const checkers = status === 'notChecked' ? undefined : status === 'passed' ? worth : 0;
  return markup`<tr><th scope="row">${name}<div class="note soft">${withoutControls(message)}</div></th><td class="final ${status}">${STATUS_SIGNS[status]} ${statusName(status)}</td>
<td class="final">${decisionInput(row, name, 'dialog', checkers)} / ${worth}</td></tr>`;
}

const itemLine = (row: FinalRow, { name, points }: HandMarkedItem): Markup =>
  markup`<tr><th scope="row">${name}</th><td class="final">${decisionInput(row, name, 'dialog')} / ${points}</td></tr>`;

function whatTitle(what: string): string {
  const titles = new Map<string, string>([
    [WHAT.work, t('Fingerprint of the work')],
    [WHAT.outOf, t('Out of')],
    [WHAT.onTime, t('Confirmed as on time')],
    [WHAT.kept, t('Keep the Decision')],
    [WHAT.mark, t('Mark')],
  ]);
  return titles.get(what) ?? fieldTitle(what);
}

const originTitle = (where: Origin): string =>
  ({
    report: t('In the report'),
    spreadsheet: t('In a spreadsheet'),
    marking: t('By marking'),
    conversion: t('From an earlier Mastermind'),
  })[where];

function historyLine({ when, who, where, what, old, new: value }: HistoryLine): Markup {
  const time = new Date(when).toLocaleString(languageTag(), { dateStyle: 'medium', timeStyle: 'short' });
  const cells = [time, who ? `${originTitle(where)} (${who})` : originTitle(where), whatTitle(what), old, value];
  return markup`<tr>${cells.map((cell) => markup`<td>${cell}</td>`)}</tr>`;
}

const headings = (...titles: string[]): Markup =>
  markup`<thead><tr>${titles.map((title) => markup`<th scope="col">${title}</th>`)}</tr></thead>`;

/** Empty while no student is open, since a box for every method of every student would be too many for one page. */
export function studentDialog({ rows, history }: FinalClass, key: string | undefined): Markup {
  const row = rows.find((candidate) => candidate.key === key);
  if (!row) return markup`<dialog id="student"></dialog>`;
  const otherLab = rows.find((other) => other.submission === row.submission && other !== row)?.lab;
  const isAboutRow = ({ studentKey, lab }: HistoryLine): boolean =>
    studentKey === keyOf(row.submission) && lab !== otherLab;
  const methods = markup`<h3>${t('Points for single methods')}</h3><div class="scroller"><table>
${headings(t('Method'), t('Result'), t('Points'))}<tbody>${row.results.map((result) => methodLine(row, result))}</tbody></table></div>`;
  const items = markup`<h3>${t('Marked by hand')}</h3><div class="scroller"><table>
${headings(t('What'), t('Points'))}<tbody>${row.byHand.map((item) => itemLine(row, item))}</tbody></table></div>`;
  return markup`<dialog id="student" data-key="${row.key}" data-version="${row.version}" aria-labelledby="student-name">
<header><h2 id="student-name">${row.name} <small>${row.submission.id}</small></h2>${action('close', t('Close'))}</header>
<div id="student-mark" data-live role="status"><p class="mark">${markSentence(row)}</p><p>${notesOn(row).join(' ')}</p></div>
${row.byHand.length > 0 && items}${row.results.length > 0 && methods}<h3>${t('History')}</h3>
<div class="scroller" id="student-history" data-live><table>${headings(t('When'), t('Who'), t('What'), t('Before'), t('After'))}
<tbody>${history.filter(isAboutRow).map(historyLine)}</tbody></table></div></dialog>`;
}
