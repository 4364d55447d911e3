import {
  fullName,
  labTitle,
  markedMethods,
  type AssignedMethod,
  type Assignment,
  type HandMarkedItem,
  type Part,
} from '../assignment';
import { t } from '../l10n';
import { listOf } from '../wording/names';
import type { MethodResult } from './result';

/** By `Class.method`. A method that is not named is worth what its assignment says, or else 1. */
export type Points = ReadonlyMap<string, number>;

export interface PointsEarned {
  readonly points: number;
  readonly outOf: number;
}

export const worthOf = ({ name, worth }: Pick<MethodResult, 'name' | 'worth'>, points: Points): number =>
  points.get(name) ?? worth ?? 1;

type Counted = Pick<MethodResult, 'name' | 'worth' | 'part' | 'bonus' | 'status'>;

/** What the checks alone give. The bonus adds to the points, but not to what they are out of. */
export function marksOf(results: readonly Counted[], points: Points, part?: Part): PointsEarned {
  const sum = (test: (result: Counted) => boolean): number => {
    const counted = results.filter((result) => result.part === (part ?? result.part) && test(result));
    return Number(counted.reduce((total, result) => total + worthOf(result, points), 0).toFixed(6));
  };
  return { points: sum(({ status }) => status === 'passed'), outOf: sum(({ bonus }) => !bonus) };
}

const methodsIn = (assignment: Assignment, part: Part | undefined): AssignedMethod[] =>
  markedMethods(assignment).filter((method) => method.part === (part ?? method.part));

const pointsOf = (method: AssignedMethod, points: Points): number =>
  worthOf({ name: fullName(method), worth: method.points }, points);

export const byHandIn = ({ byHand }: Assignment, part?: Part): HandMarkedItem[] =>
  byHand.filter((item) => item.part === (part ?? item.part));

const byHandTotal = (assignment: Assignment, part?: Part): number =>
  Number(
    byHandIn(assignment, part)
      .reduce((total, { points }) => total + points, 0)
      .toFixed(6),
  );

/** What a lab is out of, with what is marked by hand, and what its bonus can add. */
export function totalOf(assignment: Assignment, points: Points, part?: Part): { outOf: number; bonus: number } {
  const sum = (isBonus: boolean): number => {
    const counted = methodsIn(assignment, part).filter(({ bonus }) => bonus === isBonus);
    const byHand = isBonus ? 0 : byHandTotal(assignment, part);
    return Number(counted.reduce((total, method) => total + pointsOf(method, points), byHand).toFixed(6));
  };
  return { outOf: sum(false), bonus: sum(true) };
}

/** Those that a points file leaves out. With no file, those that an assignment with points leaves out. */
export function defaultedMethods(assignment: Assignment, points: Points, part?: Part): AssignedMethod[] {
  const methods = methodsIn(assignment, part);
  if (points.size > 0) return methods.filter((method) => !points.has(fullName(method)));
  const hasPoints = assignment.methods.some((method) => method.points !== undefined);
  return hasPoints ? methods.filter((method) => method.points === undefined) : [];
}

/** To show before marking, since a forgotten method turns 100 points into 101. */
export function pointsSentence(assignment: Assignment, points: Points, part?: Part): string {
  const { outOf, bonus } = totalOf(assignment, points, part);
  const title = [labTitle(assignment.lab), part ? t('Part {0}', part) : []].flat().join(t(', '));
  const full =
    bonus > 0 ? t('{0}: out of {1}, with a bonus of {2}.', title, outOf, bonus) : t('{0}: out of {1}.', title, outOf);
  const byHand = byHandTotal(assignment, part);
  const total = byHand > 0 ? t('{0} Of the {1}, you mark {2} by hand.', full, outOf, byHand) : full;
  const defaulted = defaultedMethods(assignment, points, part).map(
    (method) => `${fullName(method)} (${pointsOf(method, points)})`,
  );
  return defaulted.length > 0
    ? t('{0} Your points leave out these methods, so they keep their usual points: {1}.', total, listOf(defaulted))
    : total;
}
