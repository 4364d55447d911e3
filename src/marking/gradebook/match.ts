/** Whose row is whose. Where there is any doubt, a student gets no row. */
import type { Student } from '../student';
import type { Enrolled, Gradebook } from './gradebook';

export interface Matches {
  /** One row for a student, and one for each member of a group in Moodle. */
  readonly rowsOf: ReadonlyMap<Student, readonly Enrolled[]>;
  /** The rows that some work may belong to, even if that is in doubt. */
  readonly claimed: ReadonlySet<Enrolled>;
  /** The work that is named for a group, and not for the student in its row. */
  readonly groups: ReadonlySet<Student>;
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

/** With the family name first or last. */
function ordersOf(name: string): string[][] {
  const words = wordsOf(name);
  return words.slice(0, MOST_WORDS).map((_, at) => [...words.slice(at), ...words.slice(0, at)]);
}

/** The ways in which a download or a person may write one name. The first is the name as it stands. */
export const spellingsOfName = (name: string): string[] => ordersOf(name).map(nameKey);

/** The name, a login, or both, as in 20231234_Wang Wei. */
function keysOfRow({ name, logins }: Enrolled): string[] {
  const orders = ordersOf(name);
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

function matchEach(gradebook: Gradebook, students: readonly Student[]): Omit<Matches, 'groups'> {
  const hasId = ({ system, id }: Student): boolean => system === gradebook.system && id !== null;
  const byId = grouped(gradebook.students, ({ id }) => [id]);
  const byKey = grouped(students.every(hasId) ? [] : gradebook.students, keysOfRow);
  const candidatesOf = (student: Student): Enrolled[] =>
    hasId(student)
      ? [...(byId.get(student.id ?? '') ?? [])]
      : [...new Set(keysOfWork(student).flatMap((key) => [...(byKey.get(key) ?? [])]))];

  const candidates = new Map(students.map((student) => [student, candidatesOf(student)]));
  const certain = students.filter((student) => candidates.get(student)?.length === 1);
  const rowsOf = new Map<Student, Enrolled[]>();
  for (const [row, claimants] of grouped(certain, (student) => candidates.get(student) ?? [])) {
    const withId = [...claimants].filter(hasId);
    const [owner, rival] = withId.length > 0 ? withId : claimants;
    if (owner && !rival) rowsOf.set(owner, [row]);
  }
  return { rowsOf, claimed: new Set([...candidates.values()].flat()) };
}

/** Whether the work's name has the row's name in it. A row without a name cannot say otherwise. */
const isNamedFor = ({ student }: Student, { name, alias = '' }: Enrolled): boolean =>
  !name || [name, alias].flatMap(ordersOf).some((order) => wordsOf(student).join('').includes(order.join('')));

/** Moodle names a group's folder for the group, with the group's number, which some participant may have as well. */
function matchMoodleGroups(gradebook: Gradebook, students: readonly Student[]): Matches {
  const members = grouped(gradebook.students, ({ group }) => (group ? [nameKey(wordsOf(group))] : []));
  const byName = grouped(students, ({ student }) => [nameKey(wordsOf(student))]);
  const groups = new Set(students.filter(({ student }) => members.has(nameKey(wordsOf(student)))));
  // Older Moodles make a folder for each member, with their own name and number.
  const others = matchEach(
    gradebook,
    students.filter((student) => !groups.has(student)),
  );
  const rowsOf = new Map(
    [...others.rowsOf].filter(([student, rows]) => rows.every((row) => row.name && isNamedFor(student, row))),
  );
  const claimed = new Set([...rowsOf.values()].flat());
  for (const [name, [group, namesake]] of byName) {
    const rows = [...(members.get(name) ?? [])];
    if (group && !namesake && rows.length > 0 && !rows.some((row) => claimed.has(row))) rowsOf.set(group, rows);
    for (const row of rows) claimed.add(row);
  }
  return { rowsOf, claimed, groups };
}

export function matchStudents(gradebook: Gradebook, students: readonly Student[]): Matches {
  if (gradebook.students.some(({ group }) => group)) return matchMoodleGroups(gradebook, students);
  const { rowsOf, claimed } = matchEach(gradebook, students);
  const otherwiseNamed = [...rowsOf].flatMap(([student, [row]]) =>
    row && student.system === gradebook.system && !isNamedFor(student, row) ? student : [],
  );
  // One student may have changed their name. If most have, these are the names of groups.
  const groups = new Set(otherwiseNamed.length > rowsOf.size / 2 ? otherwiseNamed : []);
  // Canvas gives a group's work the id of one of its members. Without a Group column, Moodle's numbers mean nothing.
  if (gradebook.system === 'moodle' && groups.size > 0) return { rowsOf: new Map(), claimed: new Set(), groups };
  return { rowsOf, claimed, groups };
}
