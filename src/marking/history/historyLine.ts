/** One change to a student's mark or decisions. class.json has them all, and history.csv shows them. */
import * as v from 'valibot';
import { toCsv } from '../csv';

/** Where a change was made. A `marking` is a first run or an update. */
export const ORIGINS = ['report', 'spreadsheet', 'marking', 'conversion'] as const;
export type Origin = (typeof ORIGINS)[number];

/** What a line can be about, apart from a column of decisions.csv. They are not translated, so that no line changes. */
export const WHAT = {
  work: 'work',
  outOf: 'out of',
  onTime: 'on time',
  kept: 'decision kept',
  mark: 'mark',
} as const;

export const shortFingerprint = (work: string): string => work.slice(0, 8);

export const historyLineSchema = v.object({
  when: v.string(),
  who: v.string(),
  where: v.picklist(ORIGINS),
  studentKey: v.string(),
  id: v.string(),
  student: v.string(),
  lab: v.string(),
  what: v.string(),
  old: v.string(),
  new: v.string(),
  /** For a decision: the work and the full marks that it was made for. */
  madeFor: v.optional(v.string()),
  /** The row's other decisions that hold for that work too, from this line on. */
  confirms: v.optional(v.array(v.string())),
});

export type HistoryLine = Readonly<v.InferOutput<typeof historyLineSchema>>;

const COLUMNS = ['when', 'who', 'where', 'id', 'student', 'lab', 'what', 'old', 'new'] as const;

const asCell = (text: string): string | number => (text && String(Number(text)) === text ? Number(text) : text);

export const historyCsv = (history: readonly HistoryLine[]): string =>
  toCsv([COLUMNS, ...history.map((line) => COLUMNS.map((column) => asCell(line[column])))]);
