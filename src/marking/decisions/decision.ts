/** What a teacher has decided about one lab of one student. */
import { t } from '../../l10n';
import { quote } from '../../wording/problems';
import { FIELDS } from './decisionsFile';

/** By field, as typed. Empty cells are left out. */
export type Cells = ReadonlyMap<string, string>;

export interface Decision {
  readonly points: number | undefined;
  /** By `Class.method`, or by the name of an item that is marked by hand. */
  readonly singlePoints: ReadonlyMap<string, number>;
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

const numberIn = (text = ''): number | undefined =>
  NUMBER.test(plain(text)) ? Number(plain(text).replace(',', '.')) : undefined;

/** Why this text will not do for that field, if it will not. `most` is how many points the field can hold. */
export function problemWith(field: string, text: string, most: number): string | undefined {
  if (!text.trim() || field === 'comment') return undefined;
  if (field === 'demo')
    return YES.test(plain(text)) || NO.test(plain(text))
      ? undefined
      : t('{0} does not say whether there was a demo; write yes or no.', quote(text));
  const number = numberIn(text);
  if (field === 'minutes late')
    return number === undefined ? t('{0} is not a number of minutes, such as 0 or 25.', quote(text)) : undefined;
  if (number === undefined) return t('{0} is not a number of points, such as 2 or 0.5.', quote(text));
  if (number <= most) return undefined;
  return field === 'points'
    ? t('{0} is more than the {1} points that can be earned.', number, most)
    : t('{0} is more than the {1} that {2} is worth.', number, most, field);
}

/** One spelling for each value, so that a spreadsheet's `14.50` for `14.5` is no change. */
export function plainValue(field: string, text = ''): string {
  if (field === 'comment') return text.replace(/\s+/g, ' ').trim();
  if (field === 'demo') return YES.test(plain(text)) ? 'yes' : NO.test(plain(text)) ? '' : text;
  return String(numberIn(text) ?? text);
}

export const decisionIn = (cells: Cells): Decision => ({
  points: numberIn(cells.get('points')),
  singlePoints: new Map(
    [...cells].flatMap(([field, text]) => {
      const points = FIELDS.includes(field) ? undefined : numberIn(text);
      return points === undefined ? [] : [[field, points]];
    }),
  ),
  minutesLate: numberIn(cells.get('minutes late')),
  hasDemo: plainValue('demo', cells.get('demo')) === 'yes',
  comment: cells.get('comment') ?? '',
});
