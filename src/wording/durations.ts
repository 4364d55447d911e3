import { t } from '../l10n';

/** Rounded as coarsely as an estimate deserves. */
export function durationOf(seconds: number): string {
  if (seconds < 90) return t('{0} s', seconds < 10 ? Math.max(1, Math.round(seconds)) : 5 * Math.round(seconds / 5));
  return seconds < 5400 ? t('{0} min', Math.round(seconds / 60)) : t('{0} h', Math.round(seconds / 3600));
}

export const timeLeftSentence = (seconds: number): string => t('about {0} left', durationOf(seconds));
