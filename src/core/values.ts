/** Guards and small builders for plain values. */

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export const isOneOf = <T>(options: readonly T[], value: unknown): value is T => options.includes(value as T);

export const isBetween = (value: unknown, min: number, max: number): value is number =>
  typeof value === 'number' && Number.isInteger(value) && value >= min && value <= max;

export function times<T>(length: number, make: (index: number) => T): T[] {
  const made: T[] = [];
  for (let index = 0; index < length; index++) made.push(make(index));
  return made;
}

export const sameItems = <T>(a: readonly T[], b: readonly T[]): boolean =>
  a.length === b.length && a.every((item, index) => item === b[index]);

export const countOf = <T>(items: readonly T[], wanted: T): number => items.filter((item) => item === wanted).length;
