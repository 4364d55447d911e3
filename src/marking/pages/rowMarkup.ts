/** What the report's tables have in common. */
import { markup, type Markup } from '../../checker/render';
import { t } from '../../l10n';
import type { FinalRow } from '../decisions/finalMarks';

/** A heading that sorts its column. */
export const heading = (text: Markup | string, classes = ''): Markup =>
  markup`<th scope="col" class="${classes}"><button>${text}</button></th>`;

export const action = (name: string, title: string): Markup =>
  markup`<button class="action" data-action="${name}">${title}</button>`;

/** The filter looks in `data-names`. */
export const rowStart = ({ key, version, name, submission: { student, id } }: FinalRow): Markup =>
  markup`<tr data-key="${key}" data-version="${version}" data-names="${name} ${student} ${id}">`;

/** In the editor, the name runs the student's code. */
export function nameCell(
  { name, submission: { id }, isLate, results }: FinalRow,
  order: number,
  isInEditor: boolean,
): Markup {
  const shown =
    isInEditor && results.length > 0
      ? markup`<button data-action="run" title="${t('Run My Code')}">${name}</button>`
      : name;
  return markup`<th scope="row" data-order="${order}"><span class="private">${shown} <small>${id} ${isLate && t('late')}</small></span></th>`;
}
