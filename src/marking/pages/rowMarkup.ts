/** What the report's tables have in common. */
import { markup, type Markup } from '../../checker/render';
import { t } from '../../l10n';
import type { FinalRow } from '../decisions/finalMarks';

/** A heading that sorts its column. */
export const heading = (text: Markup | string, classes = ''): Markup =>
  markup`<th scope="col" class="${classes}"><button>${text}</button></th>`;

/** The filter looks in `data-names`. */
export const rowStart = ({ key, name, submission: { student, id } }: FinalRow): Markup =>
  markup`<tr data-key="${key}" data-names="${name} ${student} ${id}">`;

/** In the editor, the name runs the student's code. */
export function nameCell(
  { name, submission: { id, late }, report }: FinalRow,
  order: number,
  isInEditor: boolean,
): Markup {
  const shown =
    isInEditor && report ? markup`<button data-action="run" title="${t('Run My Code')}">${name}</button>` : name;
  return markup`<th scope="row" data-order="${order}"><span class="private">${shown} <small>${id} ${late && t('late')}</small></span></th>`;
}
