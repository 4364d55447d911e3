/**
 * The class report. Whatever could tell whose work it is has the class `private`, which the projector's switch hides.
 * What a decision can change has `data-live`, so that the editor can renew it without disturbing the teacher's typing.
 */
import type { Status } from '../../checker';
import { causeSentence, markup, messageOf, STATUS_SIGNS, statusName, type Markup } from '../../checker/render';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { namesOf } from '../classFolder';
import type { FinalClass } from '../decisions/finalMarks';
import { assignmentOf, labsOf } from '../markedClass';
import { misconceptionsIn, type Misconception } from '../misconceptions';
import { teacherRemarks, type Remark } from '../remarks';
import { gradedSentence } from '../summary';
import { failureMarkup, pictureStyles } from './failureMarkup';
import { marksTable } from './marksTable';
import { methodGrid } from './methodGrid';
import { page, type PageAssets } from './page';
import { anonymousMessage } from './withoutNames';

export interface EditorView {
  /** The Uri of results.json, by which the tab comes back after a reload. */
  readonly file: string;
  /** How many submissions have changed since they were marked. */
  readonly changes: number | 'downloadIsGone';
}

const MOST_ITEMS_UNFOLDED = 8;

function misconception({ cause, students, methods, example: { result, row } }: Misconception): Markup {
  const title = cause ? causeSentence(cause, result.input) : t('Other mistakes in {0}', result.name);
  const example = { ...result, cause: undefined };
  return markup`<article><h3><b class="count" title="${t('Students')}">${students}</b> ${title}</h3>
<p class="soft">${listOf(methods)}</p>${failureMarkup(example, anonymousMessage(messageOf(example), row))}</article>`;
}

const remark = ({ title, items }: Remark): Markup =>
  markup`<details ${items.length <= MOST_ITEMS_UNFOLDED && 'open'}><summary>${title} (${items.length})</summary><ul>${items.map((item) => markup`<li>${item}</li>`)}</ul></details>`;

const action = (name: string, title: string): Markup =>
  markup`<button class="action" data-action="${name}">${title}</button>`;

function whyToUpdate(
  { answers, hasResultsOnly, notMarkedYet, rows }: FinalClass,
  { changes }: EditorView,
): string | false {
  if (changes === 'downloadIsGone')
    return t('{0} is no longer where it was, so lines and demos cannot be opened.', answers.name);
  if (hasResultsOnly)
    return t('An earlier Mastermind marked this class. Update it to see boards and to set marks here.');
  if (changes > 0) return t('The download has changed since it was marked. New, changed or gone: {0}.', changes);
  return (
    (notMarkedYet.length > 0 || rows.some(({ isUnfinished }) => isUnfinished)) && t('The marking is not finished.')
  );
}

function editorActions(final: FinalClass, view: EditorView): Markup {
  const { gradebook } = final.answers;
  const reason = whyToUpdate(final, view);
  const filled =
    gradebook && t('The marks are in {0}, under “{1}”.', namesOf(final.number).gradebook, gradebook.column);
  return markup`${reason && markup`<p class="banner" role="status">${reason} ${action('update', t('Update the Class'))}</p>`}
${!final.hasResultsOnly && markup`<p class="private">${action('gradebook', t('Fill In a Gradebook…'))} ${filled}</p>`}`;
}

/** Without `view`, it is the file that opens in a browser. */
export function classReport(final: FinalClass, { style, script }: PageAssets, view?: EditorView): string {
  const { name, part } = final.answers;
  const title = [t('Class report: {0}', name), part ? t('Part {0}', part) : []].flat().join(' · ');
  const wrong = misconceptionsIn(final.rows);
  const legend = Object.entries(STATUS_SIGNS).map(([status, sign]) => `${sign} ${statusName(status as Status)}`);
  // In the editor the names start hidden, so that a reload on a projector never flashes them.
  const body = markup`<header data-file="${view?.file}"><h1>${title}</h1>
<input type="search" id="filter" class="private" placeholder="${t('Filter by name')}" aria-label="${t('Filter by name')}">
<label><input type="checkbox" id="anonymous" ${view && 'checked'}> ${t('Hide names')}</label></header>
<p id="summary" data-live role="status">${gradedSentence(final)}</p>
<div id="actions" data-live>${view && editorActions(final, view)}</div>
<section class="overview"><h2>${t('What the class got wrong')}</h2>${wrong.length > 0 ? markup`<div class="cards">${wrong.map(misconception)}</div>` : markup`<p>${t('No method failed.')}</p>`}</section>
<div id="remarks" data-live class="private overview">${teacherRemarks(final).map(remark)}</div>
<p id="nobody" hidden>${t('No student has that name.')}</p>
${marksTable(final, !!view)}
${labsOf(final).map((lab) => methodGrid(lab, final, !!view))}<p class="soft">${listOf(legend)}</p>`;
  return page(title, body, style + pictureStyles(assignmentOf(final)), script);
}
