/** The text of a mastermind.json in; an assignment, or problems with their places, out. */
import { findNodeAtLocation, getNodeValue, parseTree, type Node, type ParseError } from 'jsonc-parser';
import * as v from 'valibot';
import { fail, ok, type Result } from '../core/result';
import { isOneOf, isRecord } from '../core/values';
import { nearWord } from '../formats/nearWord';
import { t } from '../l10n';
import { quote } from '../wording/problems';
import type { Assignment } from './assignment';
import type { Conflict, Path } from './conflict';
import { conflictsIn } from './conflicts';
import { FILE_VERSION, schemaOf } from './fileSchema';
import { assignmentOf } from './fromFile';
import { LAB_IDS } from './markers';

export interface AssignmentProblem {
  /** In characters from the start of the text. */
  readonly offset: number;
  readonly length: number;
  readonly message: string;
  /** True if it lies between values that are each right alone, where a JSON schema cannot see it. */
  readonly isConflict?: boolean;
}

/** Far beyond any real file, and shallow enough for the parser's stack. */
const MOST_BRACKETS = 1000;

const pathName = (path: Path): string =>
  path.map((key, at) => (typeof key === 'number' ? `[${key}]` : at === 0 ? key : `.${key}`)).join('');

/** The keys that a schema allows at the end of a path. */
function keysAt(schema: unknown, path: Path): string[] {
  if (!isRecord(schema)) return [];
  if (schema.wrapped) return keysAt(schema.wrapped, path);
  if (Array.isArray(schema.options)) return schema.options.flatMap((option) => keysAt(option, path));
  const [first, ...rest] = path;
  const entries = isRecord(schema.entries) ? schema.entries : {};
  return first === undefined ? Object.keys(entries) : keysAt(schema.item ?? entries[first], rest);
}

function unknownKey(key: string, known: readonly string[]): string {
  const near = nearWord(key, known) ?? known.find((other) => other.endsWith(`.${key}`));
  return near
    ? t('{0} is not a key here; did you mean {1}?', quote(key), near)
    : t('{0} is not a key here; use {1}.', quote(key), known.join(', '));
}

function conflictsOf(issue: v.BaseIssue<unknown>, schema: unknown, above: Path = []): Conflict[] {
  const path = [...above, ...(issue.path ?? []).map(({ key }) => key as string | number)];
  // A method's entry is one of two shapes. What is wrong inside the group says more than that.
  const inner = issue.issues?.filter((other) => other.path) ?? [];
  if (inner.length > 0) return inner.flatMap((other) => conflictsOf(other, schema, path));
  const key = String(path.at(-1));
  if (issue.expected === 'never') return [{ path, message: unknownKey(key, keysAt(schema, path.slice(0, -1))) }];
  if (issue.input === undefined) return [{ path, message: t('{0} is missing.', pathName(path)) }];
  return [{ path, message: t('{0} has to be {1}.', pathName(path), issue.message) }];
}

/** The validator reads [] as a group without keys, which the editor's schema rightly does not. */
function listsForGroups(given: unknown, read: unknown, path: Path = []): Conflict[] {
  if (!isRecord(read)) return [];
  if (!isRecord(given))
    return [{ path, message: t('{0} has to be {1}.', pathName(path), t('a group of keys in { }')) }];
  return Object.keys(given).flatMap((key) => listsForGroups(given[key], read[key], [...path, key]));
}

function readValue(value: unknown): Result<Assignment, Conflict[]> {
  const refuse = (key: string, message: string): Result<Assignment, Conflict[]> => fail([{ path: [key], message }]);
  const { version, lab } = isRecord(value) ? value : {};
  if (typeof version === 'number' && version > FILE_VERSION)
    return refuse('version', t('This file has version {0}, which needs a later Mastermind.', version));
  if (!isOneOf(LAB_IDS, lab)) {
    const near = typeof lab === 'string' ? nearWord(lab, LAB_IDS) : undefined;
    return near
      ? refuse('lab', t('{0} is not a lab; did you mean {1}?', quote(lab), near))
      : refuse('lab', t('The file needs "lab": "greenfoot" or "lab": "console".'));
  }
  const schema = schemaOf(lab);
  const parsed = v.safeParse(schema, value, { abortPipeEarly: true });
  if (!parsed.success) {
    // A misspelt key explains the one that is missing.
    const issues = parsed.issues.toSorted((a, b) => Number(b.expected === 'never') - Number(a.expected === 'never'));
    return fail(issues.flatMap((issue) => conflictsOf(issue, schema)));
  }
  const lists = listsForGroups(value, parsed.output);
  return lists.length > 0 ? fail(lists) : ok(assignmentOf(parsed.output));
}

/** The key of a value, or the nearest thing around it that the file has. */
function placeOf(root: Node, path: Path): Pick<AssignmentProblem, 'offset' | 'length'> {
  const node = findNodeAtLocation(root, [...path]);
  if (!node) return placeOf(root, path.slice(0, -1));
  const { offset, length } = (node.parent?.type === 'property' ? node.parent.children?.[0] : undefined) ?? node;
  return { offset, length: node === root ? 1 : length };
}

/** JSON keeps the last of two equal keys in silence, which could change a mark. */
function repeatedKeys({ type, children = [] }: Node): AssignmentProblem[] {
  const seen = new Set<unknown>();
  const keys = type === 'object' ? children.flatMap((property) => property.children?.[0] ?? []) : [];
  const again = keys.filter(({ value }) => seen.has(value) || !seen.add(value));
  return [
    ...again.map(({ offset, length, value }) => ({ offset, length, message: t('{0} is used twice.', quote(value)) })),
    ...children.flatMap(repeatedKeys),
  ];
}

/** Comments and a comma after the last entry are allowed, as in VS Code's own settings. */
export function parseAssignment(text: string): Result<Assignment, AssignmentProblem[]> {
  if ((text.match(/[[{]/g)?.length ?? 0) > MOST_BRACKETS)
    return fail([{ offset: 0, length: 1, message: t('This file holds far more than an assignment can.') }]);
  const errors: ParseError[] = [];
  const root = parseTree(text, errors, { allowTrailingComma: true });
  if (!root || errors[0]) {
    const message = t(
      'This is not valid JSON; look for a missing comma, quote or bracket, or a \\ that is not doubled.',
    );
    return fail([{ offset: errors[0]?.offset ?? 0, length: errors[0]?.length ?? 0, message }]);
  }
  const twice = repeatedKeys(root);
  if (twice.length > 0) return fail(twice);
  const read = readValue(getNodeValue(root));
  const problems = read.ok ? conflictsIn(read.value) : read.problem;
  if (read.ok && problems.length === 0) return read;
  return fail(problems.map(({ path, message }) => ({ ...placeOf(root, path), message, isConflict: read.ok })));
}
