/** What a teacher has decided about one lab of one student. */
import { t } from '../../l10n';
import { quote } from '../../wording/problems';
import type { Field } from './decisionsFile';

/** As typed, and empty where nothing is. */
export type Cells = Readonly<Record<Field, string>>;

export interface Decision {
  readonly points: number | undefined;
  readonly minutesLate: number | undefined;
  readonly hasDemo: boolean;
  readonly comment: string;
}

const YES = /^(yes|y|x|1|true|ok|done|✓|✔|√|是)$/i;
const NO = /^(|no|n|0|false|-|否)$/i;

/** Three digits after a comma could as well be thousands. */
const NUMBER = /^(\d{1,6}(\.\d*|,\d{1,2})?|\.\d+)$/;

/** A Chinese keyboard types wide digits. */
const plain = (text: string): string => text.normalize('NFKC').trim();

const numberIn = (text: string): number | undefined =>
  NUMBER.test(plain(text)) ? Number(plain(text).replace(',', '.')) : undefined;

/** Why this text will not do for that field, if it will not. */
export function problemWith(field: Field, text: string): string | undefined {
  if (!text.trim() || field === 'comment') return undefined;
  if (field === 'demo')
    return YES.test(plain(text)) || NO.test(plain(text))
      ? undefined
      : t('{0} does not say whether there was a demo; write yes or no.', quote(text));
  if (numberIn(text) !== undefined) return undefined;
  return field === 'points'
    ? t('{0} is not a number of points, such as 2 or 0.5.', quote(text))
    : t('{0} is not a number of minutes, such as 0 or 25.', quote(text));
}

export const decisionIn = (cells: Cells): Decision => ({
  points: numberIn(cells.points),
  minutesLate: numberIn(cells['minutes late']),
  hasDemo: YES.test(plain(cells.demo)),
  comment: cells.comment,
});
