/** Whose row is whose. Where there is any doubt, a student gets no row. */
import type { Student } from '../student';
import type { Enrolled, Gradebook } from './gradebook';

export interface Matches {
  readonly rowOf: ReadonlyMap<Student, Enrolled>;
  /** The rows that some work may belong to, even if that is in doubt. */
  readonly claimed: ReadonlySet<Enrolled>;
}

/** Without capitals, Latin accents and punctuation, which file names often lose. */
const wordsOf = (name: string): string[] =>
  name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[\u0300-\u036f'’]/g, '')
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const nameKey = (words: readonly string[]): string => `name ${words.join('')}`;
const loginKey = (login: string): string => `login ${login.trim().toLowerCase()}`;

const MOST_WORDS = 8;

/** The name with the family name first or last, a login, or both, as in 20231234_Wang Wei. */
function keysOfRow({ name, logins }: Enrolled): string[] {
  const words = wordsOf(name);
  const orders = words.slice(0, MOST_WORDS).map((_, at) => [...words.slice(at), ...words.slice(0, at)]);
  const given = logins.flatMap((login) => [login, login.replace(/@.*/, '')]).filter((login) => login.trim());
  const withLogin = given.map(wordsOf).flatMap((login) =>
    orders.flatMap((order) => [
      [...login, ...order],
      [...order, ...login],
    ]),
  );
  return [...given.map(loginKey), ...[...orders, ...withLogin].map(nameKey)];
}

/** Blackboard's id is a login. The other systems' ids are their own numbers, which could be a stranger's here. */
const keysOfWork = ({ system, student, id }: Student): string[] => [
  nameKey(wordsOf(student)),
  loginKey(student),
  ...(system === 'blackboard' && id ? [loginKey(id)] : []),
];

function grouped<Item, Key>(items: readonly Item[], keysOf: (item: Item) => readonly Key[]): Map<Key, Set<Item>> {
  const groups = new Map<Key, Set<Item>>();
  for (const item of items) for (const key of keysOf(item)) groups.set(key, (groups.get(key) ?? new Set()).add(item));
  return groups;
}

export function matchStudents(gradebook: Gradebook, students: readonly Student[]): Matches {
  const hasId = ({ system, id }: Student): boolean => system === gradebook.system && id !== null;
  const byId = grouped(gradebook.students, ({ id }) => [id]);
  const byKey = grouped(students.every(hasId) ? [] : gradebook.students, keysOfRow);
  const candidatesOf = (student: Student): Enrolled[] =>
    hasId(student)
      ? [...(byId.get(student.id ?? '') ?? [])]
      : [...new Set(keysOfWork(student).flatMap((key) => [...(byKey.get(key) ?? [])]))];

  const candidates = new Map(students.map((student) => [student, candidatesOf(student)]));
  const certain = students.filter((student) => candidates.get(student)?.length === 1);
  const rowOf = new Map<Student, Enrolled>();
  for (const [row, claimants] of grouped(certain, (student) => candidates.get(student) ?? [])) {
    const withId = [...claimants].filter(hasId);
    const [owner, rival] = withId.length > 0 ? withId : claimants;
    if (owner && !rival) rowOf.set(owner, row);
  }
  return { rowOf, claimed: new Set([...candidates.values()].flat()) };
}
