/** The report's table of marks, in which a teacher decides. */
import { labTitle } from '../../assignment';
import { markup, type Markup } from '../../checker/render';
import { t } from '../../l10n';
import { FIELDS, type Field } from '../decisions/decisionsFile';
import type { FinalClass, FinalRow } from '../decisions/finalMarks';
import { labsOf } from '../markedClass';
import { notesOn } from '../summary';
import { heading, nameCell, rowStart } from './rowMarkup';

const titleOf = (field: Field): string =>
  ({ points: t('Points'), 'minutes late': t('Minutes late'), demo: t('Demo'), comment: t('Comment') })[field];

function input(row: FinalRow, index: number, field: Field): Markup {
  const id = `${field.replace(' ', '-')}-${index}`;
  const common = markup`id="${id}" data-field="${field}" aria-label="${titleOf(field)}: ${row.name}"`;
  if (field === 'demo') return markup`<input type="checkbox" ${common} ${row.decision.hasDemo && 'checked'}>`;
  const checkers = field === 'points' && !row.needsReview && row.marks?.points;
  return markup`<input ${common} value="${row.cells[field].replace(/[\r\n]+/g, ' ')}" placeholder="${checkers}" ${field !== 'comment' && markup`inputmode="decimal"`}>`;
}

function text({ cells, decision, marks }: FinalRow, field: Field): string | number | false | undefined {
  if (field === 'demo') return decision.hasDemo && '✓';
  return cells[field] || (field === 'points' && marks?.points);
}

/** Those that need review come first. A row then stays where it is, so that nothing moves under the teacher's hands. */
export function marksTable(final: FinalClass, isInEditor: boolean): Markup {
  const canDecide = isInEditor && !final.hasResultsOnly;
  const hasTwoLabs = labsOf(final).length > 1;
  const line = ([index, row]: [number, FinalRow]): Markup => {
    const { mark, outOf, needsReview, lab, isDecisionOld } = row;
    const shown = mark === null ? (needsReview ? t('Needs review') : t('Waiting')) : `${mark} / ${outOf}`;
    const fields = FIELDS.map((field) => markup`<td>${canDecide ? input(row, index, field) : text(row, field)}</td>`);
    const keep =
      canDecide &&
      isDecisionOld &&
      markup`<button class="action" data-action="keep">${t('Keep the Decision')}</button>`;
    return markup`${rowStart(row)}${nameCell(row, index, isInEditor)}${hasTwoLabs && markup`<td>${lab && labTitle(lab)}</td>`}
<td id="mark-${index}" data-live class="final ${needsReview && 'notChecked'}" data-order="${mark ?? (needsReview ? -2 : -1)}">${shown}</td>${fields}
<td id="notes-${index}" data-live class="note">${notesOn(row).join(' ')} ${keep}</td></tr>`;
  };
  const ordered = [...final.rows.entries()].sort(([, a], [, b]) => Number(b.needsReview) - Number(a.needsReview));
  const plain = (title: string): Markup => markup`<th scope="col">${title}</th>`;
  return markup`<section class="private"><h2>${t('Marks')}</h2>
<p class="soft">${t('A student without a mark is left out of the gradebook files.')}</p>
<div class="scroller" tabindex="0"><table class="marks">
<thead><tr>${heading(t('Student'))}${hasTwoLabs && plain(t('Lab'))}${heading(t('Mark'))}${FIELDS.map(titleOf).map(plain)}${plain(t('Notes'))}</tr></thead>
<tbody>${ordered.map(line)}</tbody></table></div></section>`;
}
