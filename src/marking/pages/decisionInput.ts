/** The box in which a teacher makes one decision. The report's script finds it again by its id. */
import { markup, type Markup } from '../../checker/render';
import { t } from '../../l10n';
import type { FinalRow } from '../decisions/finalMarks';
import { hashOf } from '../hash';

export function fieldTitle(field: string): string {
  const titles: Record<string, string> = {
    points: t('Points'),
    'minutes late': t('Minutes late'),
    demo: t('Demo'),
    comment: t('Comment'),
  };
  return titles[field] ?? field;
}

/** `otherwise` is what counts while the box is empty. */
export function decisionInput(row: FinalRow, field: string, otherwise?: number): Markup {
  const id = `input-${hashOf(`${row.key} ${field}`)}`;
  const common = markup`id="${id}" data-field="${field}" aria-label="${fieldTitle(field)}: ${row.name}"`;
  const text = row.cells.get(field) ?? '';
  if (field === 'demo') return markup`<input type="checkbox" ${common} ${row.decision.hasDemo && 'checked'}>`;
  if (field === 'comment') return markup`<textarea ${common} rows="1">${text}</textarea>`;
  return markup`<input ${common} value="${text}" placeholder="${otherwise}" inputmode="decimal">`;
}
