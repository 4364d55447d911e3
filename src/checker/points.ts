import { CannotCheck, fullName, markedMethods, spellingsOf, type Assignment, type Part } from '../assignment';
import { splitLines } from '../formats/lines';
import { nearWord } from '../formats/nearWord';
import { t } from '../l10n';
import { quote } from '../wording/problems';
import type { MethodResult } from './result';

/** By `Class.method`. A method that is not named is worth what its assignment says, or else 1. */
export type Points = ReadonlyMap<string, number>;

export interface PointsEarned {
  readonly points: number;
  readonly outOf: number;
}

export const pointsTemplate = (assignments: readonly Assignment[]): string =>
  [
    'method,points',
    ...assignments.flatMap(markedMethods).map((method) => `${fullName(method)},${method.points ?? 1}`),
    '',
  ].join('\r\n');

/** Lines of `Class.method,points`, as a spreadsheet or a person writes them. `name` is the file's, for messages. */
export function parsePoints(text: string, name: string, assignments: readonly Assignment[]): Points {
  const methods = assignments.flatMap(markedMethods);
  const bySpelling = new Map(
    methods.flatMap((method) =>
      spellingsOf(method).map((spelling) => [`${method.owner}.${spelling}`.toLowerCase(), fullName(method)]),
    ),
  );
  const points = new Map<string, number>();
  for (const { index, raw, tokens } of splitLines(text)) {
    const [first, ...values] = tokens;
    const refuse = (why: string): never => {
      throw new CannotCheck(t('{0}, line {1}: {2}', name, index + 1, why));
    };
    if (!first) continue;
    const typed = first.text.replace(/\(\)$/, '');
    const near =
      nearWord(typed, [...bySpelling.values()]) ??
      methods.map(fullName).find((full) => full.toLowerCase().endsWith(`.${typed}`));
    const isHeading =
      points.size === 0 &&
      !near &&
      !/^\w+\.\w/.test(typed) &&
      !(values.length === 1 && /^\d/.test(values[0]?.text ?? '') && /[,;\t]/.test(raw));
    if (isHeading) continue;
    const method =
      bySpelling.get(typed) ??
      refuse(
        near
          ? t('{0} is no method of the labs; did you mean {1}?', quote(first.raw), near)
          : t('{0} is no method of the labs; write it as Class.method.', quote(first.raw)),
      );
    // A further column of remarks does no harm.
    const remark = values.findIndex(
      (token, at) => at > 0 && /^\p{L}/u.test(token.text) && /\d/.test(values[0]?.text ?? ''),
    );
    // Where fields are parted by semicolons or tabs, or are quoted, a comma is the decimal mark.
    const value = values
      .slice(0, remark < 0 ? undefined : remark)
      .map((token) => token.text)
      .join(/[;\t"]/.test(raw) && /\d,\d/.test(raw) ? '.' : ' ');
    if (!/^\+?(\d+\.?\d*|\.\d+)$/.test(value))
      refuse(t('{0} is not a number of points, such as 2 or 0.5.', quote(value)));
    if (points.has(method)) refuse(t('{0} has its points already.', method));
    points.set(method, Number(value));
  }
  if (points.size === 0) throw new CannotCheck(t('{0} names no method; write lines such as Judge.judgeRow,2.', name));
  return points;
}

export const worthOf = ({ name, worth }: Pick<MethodResult, 'name' | 'worth'>, points: Points): number =>
  points.get(name) ?? worth ?? 1;

/** The bonus adds to the points, but not to what they are out of. */
export function marksOf(results: readonly MethodResult[], points: Points, part?: Part): PointsEarned {
  const sum = (test: (result: MethodResult) => boolean): number => {
    const counted = results.filter((result) => result.part === (part ?? result.part) && test(result));
    return Number(counted.reduce((total, result) => total + worthOf(result, points), 0).toFixed(6));
  };
  return { points: sum(({ status }) => status === 'passed'), outOf: sum(({ bonus }) => !bonus) };
}
