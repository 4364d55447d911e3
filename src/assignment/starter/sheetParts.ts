/** What the two labs' task sheets have in common. */
import { t } from '../../l10n';
import { fullName, markedMethods, type AssignedMethod, type Assignment } from '../assignment';
import { code, paragraph, table, type Piece } from './markdown';
import type { WorkedExample } from './workedExample';

export const PICTURE_FILE = 'board.svg';

export function whatToWrite(assignment: Assignment): string {
  const count = markedMethods(assignment).length;
  return count === 1 ? t('Write the method marked `TODO`.') : t('Write the {0} methods marked `TODO`.', count);
}

/** Says for each peg of the guess what it earns, and why. `names` has a word for each kind of peg. */
export function exampleTable({ secret, guess, partners }: WorkedExample, names: readonly string[]): string {
  const nameOf = (peg = 0): string => code(names[peg] ?? '');
  const outcome = (peg: number, place: number): string => {
    const partner = partners[place] ?? null;
    if (partner === place) return t('Exact.');
    if (partner !== null) return t('Misplaced: its partner is at position {0} of the secret.', partner);
    return secret.includes(peg)
      ? t('Nothing: every {0} of the secret already has a partner.', nameOf(peg))
      : t('Nothing: the secret has no {0}.', nameOf(peg));
  };
  return table(
    [t('Position'), t('Secret'), t('Guess'), t('What the guessed peg earns')],
    guess.map((peg, place) => [String(place), nameOf(secret[place]), nameOf(peg), outcome(peg, place)]),
  );
}

export const helperTable = (helpers: readonly (readonly string[])[]): string =>
  table([t('Helper'), t('What it does')], helpers);

const givesPoints = (assignment: Assignment): boolean =>
  markedMethods(assignment).some(({ points }) => points !== undefined);

const worthOf = ({ points = 1 }: AssignedMethod): number => points;

/** A heading and a table for each part that has methods, and for the bonus. */
export function methodSections(assignment: Assignment, describe: (method: AssignedMethod) => string): string[] {
  const methods = markedMethods(assignment);
  const sections = [
    ...[1, 2].map((part) => ({
      heading: t('Part {0}', part),
      members: methods.filter((method) => !method.bonus && method.part === part),
    })),
    { heading: t('Bonus'), members: methods.filter(({ bonus }) => bonus) },
  ];
  const columns = givesPoints(assignment) ? 3 : 2;
  const headings = [t('Method'), t('What it does'), t('Points')].slice(0, columns);
  const row = (method: AssignedMethod): string[] =>
    [code(fullName(method)), describe(method), String(worthOf(method))].slice(0, columns);
  return sections.flatMap(({ heading, members }) =>
    members.length > 0 ? [`## ${heading}`, table(headings, members.map(row))] : [],
  );
}

/** Points, lateness and the demo, as far as the edition gives them. */
export function markingSection(assignment: Assignment): Piece[] {
  const { late, demoRequired } = assignment;
  const total = (isBonus: boolean): number => {
    const methods = markedMethods(assignment).filter(({ bonus }) => bonus === isBonus);
    // 0.1 and 0.2 make 0.3.
    return Number(methods.reduce((sum, method) => sum + worthOf(method), 0).toFixed(6));
  };
  const text = paragraph(
    givesPoints(assignment) && t('The full marks are {0}.', total(false)),
    givesPoints(assignment) && total(true) > 0 && t('The bonus can add {0}.', total(true)),
    late && t('Late work loses {0}% of the full marks for each minute.', late.percentPerMinute),
    late?.mostPercent !== undefined && t('That loss stops at {0}%.', late.mostPercent),
    late?.zeroAfterMinutes !== undefined && t('Work that is more than {0} minutes late gets 0.', late.zeroAfterMinutes),
    demoRequired && t('You get your mark once you have given a demo of your program.'),
  );
  return text ? [`## ${t('How it is marked')}`, text] : [];
}
