/** What a screen reader says for a cell. */
import { t } from '../../src/l10n';
import type { Figure, Mark, Row, Rules } from '../../src/protocol';
import { figureName, markName } from '../../src/wording/names';

export const figureLabel = (figure: Figure, active: boolean): string =>
  active ? t('{0}, the active judge', figureName(figure)) : figureName(figure);

export function blockLabel({ verdict }: Row): string {
  if (!verdict) return t('not judged');
  return verdict.judge ? t('judged by {0}', figureName(verdict.judge)) : t('judged');
}

export function markLabel(rules: Rules, { verdict }: Row, mark: Mark | null): string {
  if (mark) return markName(rules, mark);
  return verdict ? t('nothing') : t('not judged');
}
