import { CannotCheck, fullName, HANDOUTS, spellingsOf, type Part } from '../assignment';
import { splitLines } from '../formats/lines';
import { nearWord } from '../formats/nearWord';
import { t } from '../l10n';
import { quote } from '../wording/problems';
import type { MethodResult } from './result';

/** By `Class.method`. A method that is not named is worth 1. */
export type Points = ReadonlyMap<string, number>;

export interface Marks {
  readonly points: number;
  readonly outOf: number;
}

const METHODS = Object.values(HANDOUTS).flatMap((lab) => lab.methods);
const BY_SPELLING = new Map(
  METHODS.flatMap((method) =>
    spellingsOf(method).map((name) => [`${method.owner}.${name}`.toLowerCase(), fullName(method)]),
  ),
);

export const pointsTemplate = (): string =>
  ['method,points', ...METHODS.map((method) => `${fullName(method)},1`), ''].join('\r\n');

/** Lines of `Class.method,points`, as a spreadsheet or a person writes them. `name` is the file's, for messages. */
export function parsePoints(text: string, name: string): Points {
  const points = new Map<string, number>();
  for (const { index, raw, tokens } of splitLines(text)) {
    const [first, ...values] = tokens;
    const refuse = (why: string): never => {
      throw new CannotCheck(t('{0}, line {1}: {2}', name, index + 1, why));
    };
    if (!first) continue;
    const typed = first.text.replace(/\(\)$/, '');
    const near =
      nearWord(typed, [...BY_SPELLING.values()]) ??
      METHODS.map(fullName).find((full) => full.toLowerCase().endsWith(`.${typed}`));
    const isHeading =
      points.size === 0 &&
      !near &&
      !/^\w+\.\w/.test(typed) &&
      !(values.length === 1 && /^\d/.test(values[0]?.text ?? '') && /[,;\t]/.test(raw));
    if (isHeading) continue;
    const method =
      BY_SPELLING.get(typed) ??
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

export const worthOf = ({ name }: Pick<MethodResult, 'name'>, points: Points): number => points.get(name) ?? 1;

/** The bonus adds to the points, but not to what they are out of. */
export function marksOf(results: readonly MethodResult[], points: Points, part?: Part): Marks {
  const sum = (test: (result: MethodResult) => boolean): number => {
    const counted = results.filter((result) => result.part === (part ?? result.part) && test(result));
    return Number(counted.reduce((total, result) => total + worthOf(result, points), 0).toFixed(6));
  };
  return { points: sum(({ status }) => status === 'passed'), outOf: sum(({ bonus }) => !bonus) };
}
