/** The report's table of marks, in which a teacher decides. */
import { labTitle } from '../../assignment';
import { byHandIn } from '../../checker';
import { markup, type Markup } from '../../checker/render';
import { t } from '../../l10n';
import { FIELDS } from '../decisions/decisionsFile';
import { sumOfPoints, type FinalClass, type FinalRow } from '../decisions/finalMarks';
import { groupBy, labsOf, mainLabOf } from '../markedClass';
import { notesOn } from '../summary';
import { decisionInput, fieldTitle } from './decisionInput';
import { action, heading, nameCell, rowStart } from './rowMarkup';

const FEWEST_TO_SHARE = 3;

/** The notes that most rows have. */
function sharedNotes(rows: readonly FinalRow[]): string[] {
  const notes = groupBy(
    rows.flatMap((row) => [...new Set(notesOn(row))]),
    (note) => note,
  );
  return [...notes].flatMap(([note, { length }]) =>
    length >= FEWEST_TO_SHARE && length > rows.length / 2 ? note : [],
  );
}

/** What counts where the teacher has typed nothing. */
function withoutDecision(row: FinalRow, field: string): number | undefined {
  if (field === 'points') return row.openItems.length > 0 ? undefined : sumOfPoints(row, row.decision);
  return field === 'minutes late' && row.isLate && typeof row.lateness === 'number' ? row.lateness : undefined;
}

function text(row: FinalRow, field: string): string | number | false | undefined {
  return field === 'demo' ? row.decision.hasDemo && '✓' : (row.cells.get(field) ?? withoutDecision(row, field));
}

/** Those that need review come first. A row then stays where it is, so that nothing moves under the teacher's hands. */
export function marksTable(final: FinalClass, isInEditor: boolean): Markup {
  const hasTwoLabs = labsOf(final).length > 1;
  const items = byHandIn(mainLabOf(final), final.answers.part);
  const shared = sharedNotes(final.rows);
  const sign = (note: string): string => '*'.repeat(shared.indexOf(note) + 1);
  const line = ([index, row]: [number, FinalRow]): Markup => {
    const { mark, outOf, needsReview, lab, isDecisionOld, name } = row;
    const shown = mark === null ? (needsReview ? t('Needs review') : t('Waiting')) : `${mark} / ${outOf}`;
    const fields = [...items.map((item) => item.name), ...FIELDS].map(
      (field) =>
        markup`<td>${isInEditor ? decisionInput(row, field, 'table', withoutDecision(row, field)) : text(row, field)}</td>`,
    );
    const notes = notesOn(row).map((note) =>
      shared.includes(note) ? markup`<abbr title="${note}">${sign(note)}</abbr> ` : `${note} `,
    );
    const details = markup`<td><button class="link" data-action="open" aria-label="${t('Details…')} ${t('Methods and history')}: ${name}">${t('Details…')}</button></td>`;
    return markup`${rowStart(row)}${nameCell(row, index, isInEditor)}${hasTwoLabs && markup`<td>${lab && labTitle(lab)}</td>`}
<td id="mark-${index}" data-live class="final ${needsReview && 'notChecked'}" data-order="${mark ?? (needsReview ? -2 : -1)}">${shown}</td>${fields}
<td id="notes-${index}" data-live class="note">${notes}${isInEditor && isDecisionOld && action('keep', t('Keep the Decision'))}</td>${isInEditor && details}</tr>`;
  };
  const ordered = [...final.rows.entries()].sort(([, a], [, b]) => Number(b.needsReview) - Number(a.needsReview));
  const plain = (title: string): Markup => markup`<th scope="col">${title}</th>`;
  const itemHeadings = items.map(
    ({ name, points }) => markup`<th scope="col" class="item">${name} <small class="final">/ ${points}</small></th>`,
  );
  return markup`<section class="private"><h2>${t('Marks')}</h2>
<p class="soft">${t('A student without a mark is left out of the gradebook files.')} ${items.length > 0 && t('Fill in each item that is marked by hand, with 0 if it earns nothing. Points replaces the whole mark, but the items still have to be filled in.')}</p>
<div id="shared-notes" data-live>${shared.map((note) => markup`<p class="note">${sign(note)} ${note}</p>`)}</div>
<div class="scroller" tabindex="0"><table class="marks">
<thead><tr>${heading(t('Student'))}${hasTwoLabs && plain(t('Lab'))}${heading(t('Mark'))}${itemHeadings}${FIELDS.map(fieldTitle).map(plain)}${plain(t('Notes'))}${isInEditor && plain(t('Methods and history'))}</tr></thead>
<tbody>${ordered.map(line)}</tbody></table></div></section>`;
}
