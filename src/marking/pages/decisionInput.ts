/** The box in which a teacher makes one decision. The report's script finds it again by its id. */
import { markup, type Markup } from '../../checker/render';
import { t } from '../../l10n';
import type { FinalRow } from '../decisions/finalMarks';
import { hashOf } from '../hash';

export function fieldTitle(field: string): string {
  const titles = new Map([
    ['points', t('Points')],
    ['minutes late', t('Minutes late')],
    ['demo', t('Demo')],
    ['comment', t('Comment')],
  ]);
  return titles.get(field) ?? field;
}

/** An item has a box in both places. `otherwise` is what counts while the box is empty. */
export function decisionInput(row: FinalRow, field: string, place: 'table' | 'dialog', otherwise?: number): Markup {
  const id = `${place === 'dialog' ? 'detail' : 'input'}-${hashOf(`${row.key} ${field}`)}`;
  const common = markup`id="${id}" data-field="${field}" aria-label="${fieldTitle(field)}: ${row.name}"`;
  const text = row.cells.get(field) ?? '';
  if (field === 'demo') return markup`<input type="checkbox" ${common} ${row.decision.hasDemo && 'checked'}>`;
  if (field === 'comment') return markup`<textarea ${common} rows="1">${text}</textarea>`;
  return markup`<input ${common} value="${text}" placeholder="${otherwise}" inputmode="decimal">`;
}
