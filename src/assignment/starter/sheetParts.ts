/** What the two labs' task sheets have in common. */
import { t } from '../../l10n';
import { fullName, markedMethods, type AssignedMethod, type Assignment } from '../assignment';
import { code, table } from './markdown';
import { givesPoints, worthOf } from './markingSection';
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

const pointsText = (points: number): string => (points === 1 ? t('1 point') : t('{0} points', points));

/** A heading and a list for each part that has methods, and for the bonus. A table would be too narrow beside the code. */
export function methodSections(assignment: Assignment, describe: (method: AssignedMethod) => string): string[] {
  const methods = markedMethods(assignment);
  const sections = [
    ...[1, 2].map((part) => ({
      heading: t('Part {0}', part),
      members: methods.filter((method) => !method.bonus && method.part === part),
    })),
    { heading: t('Bonus'), members: methods.filter(({ bonus }) => bonus) },
  ];
  function item(method: AssignedMethod): string {
    const worth = givesPoints(assignment) ? ` (${pointsText(worthOf(method))})` : '';
    return `- **${code(fullName(method))}**${worth}\\\n  ${describe(method)}`;
  }
  return sections.flatMap(({ heading, members }) =>
    members.length > 0 ? [`## ${heading}`, ...members.map(item)] : [],
  );
}
