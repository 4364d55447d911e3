/**
 * The class report. Whatever could tell whose work it is has the class `private`, which the projector's switch hides.
 * What a decision can change has `data-live`, so that the editor can renew it without disturbing the teacher's typing.
 */
import type { Status } from '../../checker';
import { causeSentenceIn, markup, STATUS_SIGNS, statusName, type Markup } from '../../checker/render';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import type { FinalClass } from '../decisions/finalMarks';
import { assignmentOf, classTitle, labsOf } from '../markedClass';
import { misconceptionsIn, type Misconception } from '../misconceptions';
import { teacherRemarks, type Remark } from '../remarks';
import type { Kept } from '../store/keptFiles';
import { gradedSentence, keptSentence, mayBeLate, uploadSentences } from '../summary';
import { failureMarkup, pictureStyles } from './failureMarkup';
import { marksTable } from './marksTable';
import { methodGrid } from './methodGrid';
import { page, type PageAssets } from './page';
import { action } from './rowMarkup';
import { studentDialog } from './studentDialog';
import { anonymousMessage } from './withoutNames';

export interface EditorView {
  /** The Uri of results.json, by which the tab comes back after a reload. */
  readonly file: string;
  /** How many submissions have changed since they were marked. */
  readonly changes: number | 'downloadIsGone';
  /** What has changed in the teacher's assignment and points. */
  readonly news: readonly string[];
  readonly kept: readonly Kept[];
  /** The key of the row whose methods and history are shown. */
  readonly opened?: string | undefined;
}

const MOST_ITEMS_UNFOLDED = 8;

function misconception({ cause, students, methods, example: { result, row } }: Misconception): Markup {
  const title = cause ? causeSentenceIn(row.assignment, cause) : t('Mistakes in {0} with no known cause', result.name);
  const message = result.message
    .split('\n')
    .filter((line) => !line.endsWith(title))
    .join('\n');
  return markup`<article><h3><b class="count" title="${t('Students')}">${students}</b> ${title}</h3>
<p class="soft">${listOf(methods)}</p>${failureMarkup(anonymousMessage(message, row), result.boards, row.assignment)}</article>`;
}

const remark = ({ title, items }: Remark): Markup =>
  markup`<details ${items.length <= MOST_ITEMS_UNFOLDED && 'open'}><summary>${title} (${items.length})</summary><ul>${items.map((item) => markup`<li>${item}</li>`)}</ul></details>`;

function whyToUpdate({ answers, isFinished }: FinalClass, { changes, news }: EditorView): string[] {
  const ofDownload =
    changes === 'downloadIsGone'
      ? t('{0} is no longer where it was, so lines and demos cannot be opened.', answers.name)
      : changes > 0 && t('The download has changed since it was marked. New, changed or gone: {0}.', changes);
  return [!isFinished && t('The marking is not finished.'), ...news, ofDownload].filter((reason) => reason !== false);
}

const banner = (text: string, button?: Markup): Markup => markup`<p class="banner" role="status">${text} ${button}</p>`;

function editorActions(final: FinalClass, view: EditorView): Markup {
  const reasons = whyToUpdate(final, view);
  const unconfirmed = mayBeLate(final).length;
  const onTime = t(
    'There is a late rule, and nothing says whether the work was on time. Students without a mark for that reason: {0}. Fill in Moodle’s worksheet, or type the minutes of those who were late and confirm the rest.',
    unconfirmed,
  );
  return markup`${reasons.length > 0 && banner(reasons.join(' '), action('update', t('Update the Class')))}
<div class="private">${unconfirmed > 0 && banner(onTime, action('onTime', t('The Rest Were on Time')))}
<p>${uploadSentences(final).join(' ')} ${action('gradebook', t('Fill In a Gradebook…'))}</p></div>`;
}

/** Without `view`, it is the file that opens in a browser. */
export function classReport(final: FinalClass, { style, script }: PageAssets, view?: EditorView): string {
  const title = t('Class report: {0}', classTitle(final));
  const kept = view?.kept.map(keptSentence) ?? [];
  const remarks = [
    ...teacherRemarks(final),
    ...(kept.length > 0 ? [{ title: t('Files that were kept'), items: kept }] : []),
  ];
  const wrong = misconceptionsIn(final.rows);
  const legend = Object.entries(STATUS_SIGNS).map(([status, sign]) => `${sign} ${statusName(status as Status)}`);
  // In the editor the names start hidden, so that a reload on a projector never flashes them.
  const body = markup`<header data-file="${view?.file}" data-reminder="${view && t('Not saved yet. Press Enter to save it, or Escape to drop it.')}"><h1>${title}</h1>
<input type="search" id="filter" class="private" placeholder="${t('Filter by name')}" aria-label="${t('Filter by name')}">
<label><input type="checkbox" id="anonymous" ${view && 'checked'}> ${t('Hide names')}</label></header>
<p id="summary" data-live role="status"><span class="private">${final.answers.name}:</span> ${gradedSentence(final)}</p>
<div id="actions" data-live>${view ? editorActions(final, view) : markup`<p class="private">${uploadSentences(final).join(' ')}</p>`}</div>
<section class="overview"><h2>${t('What the class got wrong')}</h2>${wrong.length > 0 ? markup`<div class="cards">${wrong.map(misconception)}</div>` : markup`<p>${t('No method failed.')}</p>`}</section>
<div id="remarks" data-live class="private overview">${remarks.map(remark)}</div>
<p id="nobody" hidden>${t('No student has that name.')}</p>
${marksTable(final, !!view)}
${labsOf(final).map((lab) => methodGrid(lab, final, !!view))}<p class="soft">${listOf(legend)}</p>
${view && studentDialog(final, view.opened)}`;
  return page(title, body, style + pictureStyles(assignmentOf(final)), script);
}
