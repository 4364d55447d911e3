/** A teacher's file of `Class.method,points`. */
import {
  CannotCheck,
  fullName,
  HANDOUTS,
  headingKey,
  labTitle,
  markedMethods,
  spellingsOf,
  type Assignment,
} from '../assignment';
import { splitLines, type Line, type Token } from '../formats/lines';
import { nearWord } from '../formats/nearWord';
import { t } from '../l10n';
import { listOf } from '../wording/names';
import { quote } from '../wording/problems';
import type { Points } from './points';

type Labs = Assignment | readonly Assignment[];

function templateLines(assignment: Assignment): string[] {
  const methods = markedMethods(assignment);
  return ([1, 2] as const).flatMap((part) =>
    [false, true].flatMap((isBonus) => {
      const group = methods.filter((method) => method.part === part && method.bonus === isBonus);
      const title = `${labTitle(assignment.lab)} ${t('Part {0}', part)}`;
      const lines = group.map((method) => `${fullName(method)},${method.points ?? 1}`);
      return lines.length > 0 ? [`# ${isBonus ? t('{0} (bonus)', title) : title}`, ...lines] : [];
    }),
  );
}

export function pointsTemplate(labs: Labs): string {
  const text = ['method,points', ...[labs].flat().flatMap(templateLines), ''].join('\r\n');
  // Excel needs a byte order mark for translated titles.
  return /\P{ASCII}/u.test(text) ? `\ufeff${text}` : text;
}

export const namesMethodOf = (lab: Assignment, points: Points): boolean =>
  markedMethods(lab).some((method) => points.has(fullName(method)));

/** Refuses a file that names no method of what is being marked. No file at all is fine. */
export function requirePointsFor(points: Points, name: string, labs: Labs): void {
  const marked = [labs].flat();
  if (points.size === 0 || marked.length === 0) return;
  if (marked.some((lab) => namesMethodOf(lab, points))) return;
  const titles = listOf(marked.map(({ lab }) => labTitle(lab)));
  throw new CannotCheck(t('{0} is for another lab: it names no method of the {1}.', name, titles));
}

const isNumeric = ({ text }: Token): boolean => /^[+-]?\.?\d/.test(text);

const withoutBrackets = (text: string): string => text.replace(/\(\)$/, '');

/** The method that a line was probably meant to name. */
function meantMethod({ tokens }: Line, methods: readonly string[]): string | undefined {
  const words = tokens.slice(0, 2).map(({ text }) => withoutBrackets(text));
  return [words[0] ?? '', words.join('.')]
    .map((typed) => nearWord(typed, methods) ?? methods.find((full) => full.toLowerCase().endsWith(`.${typed}`)))
    .find(Boolean);
}

/** Whether the line gives a number for something of this name, which may have spaces and commas in it. */
function isAbout({ raw }: Line, name: string): boolean {
  const [line, start] = [headingKey(raw.replaceAll('"', '')), headingKey(name.replaceAll('"', ''))];
  return line.startsWith(start) && /^[,;:=，；]?\.?\d/.test(line.slice(start.length));
}

/** A title may end in a number, as "Lab 5" does, but has none in a field of its own. */
const looksLikeEntry = ({ raw, tokens }: Line): boolean =>
  /^\w+\.\w/.test(tokens[0]?.text ?? '') ||
  tokens.some(
    (token, at) =>
      at > 0 && /^[+-]?[\d.]+$/.test(token.text) && /[,;\t，；]/.test(raw.slice(tokens[at - 1]?.end, token.start)),
  );

/** The text of the points. A comma is a decimal mark only where it cannot be what parts the fields. */
function valueOf({ raw, tokens }: Line): string {
  const [method, ...values] = tokens;
  // A further column of remarks does no harm.
  const remarkAt = values.findIndex((token, at) => at > 0 && /^\p{L}/u.test(token.text));
  const numbers = remarkAt > 0 && values[0] && isNumeric(values[0]) ? values.slice(0, remarkAt) : values;
  const [whole, fraction] = numbers;
  const hasDecimalComma =
    whole !== undefined &&
    numbers.length === 2 &&
    raw.slice(whole.end, fraction?.start) === ',' &&
    /^[^,]*[;\t][^,]*$|[\s,:]"\s*$/.test(raw.slice(method?.end, whole.start));
  return numbers.map(({ text }) => text).join(hasDecimalComma ? '.' : ' ');
}

/** Reads it as a spreadsheet or a person writes it. It may list the other lab too. `name` is the file's, for messages. */
export function parsePoints(text: string, name: string, assignments: readonly Assignment[]): Points {
  const otherLabs = Object.values(HANDOUTS).filter(({ lab }) => !assignments.some((marked) => marked.lab === lab));
  const methods = [...otherLabs, ...assignments].flatMap(markedMethods);
  const bySpelling = new Map(
    methods.flatMap((method) =>
      spellingsOf(method).map((spelling) => [`${method.owner}.${spelling}`.toLowerCase(), fullName(method)]),
    ),
  );
  const points = new Map<string, number>();
  for (const line of splitLines(text)) {
    const [first] = line.tokens;
    if (!first) continue;
    const refuse = (why: string): never => {
      throw new CannotCheck(t('{0}, line {1}: {2}', name, line.index + 1, why));
    };
    const method = bySpelling.get(withoutBrackets(first.text));
    if (method) {
      const value = valueOf(line);
      if (!/^\+?(\d+\.?\d*|\.\d+)$/.test(value))
        refuse(t('{0} is not a number of points, such as 2 or 0.5.', quote(value)));
      if (points.has(method)) refuse(t('{0} has its points already.', method));
      points.set(method, Number(value));
      continue;
    }
    const item = assignments.flatMap(({ byHand }) => byHand).find((each) => isAbout(line, each.name));
    if (item) refuse(t('{0} is marked by hand; set its points in mastermind.json.', quote(item.name)));
    const meant = meantMethod(line, methods.map(fullName));
    if (meant) refuse(t('The labs have no method {0}; did you mean {1}?', quote(first.raw), meant));
    const isHeading = points.size === 0 && !looksLikeEntry(line);
    if (!isHeading) refuse(t('The labs have no method {0}; write it as Class.method.', quote(first.raw)));
  }
  if (points.size === 0) throw new CannotCheck(t('{0} names no method; write lines such as Judge.judgeRow,2.', name));
  requirePointsFor(points, name, assignments);
  return points;
}
