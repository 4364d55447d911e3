/** What things are called. The host and the webview both use these. */
import type { Peg, Pegs } from '../core/code';
import type { Figure } from '../core/figures';
import type { Judge, Mark } from '../core/judges';
import { ANIMALS, CLASSIC, hasKindsOf, isEdition, kindsIn, type Rules } from '../core/rules';
import { t } from '../l10n';
import type { Strategy } from '../solver/strategies';

const OWN_TITLES = new Map<string, () => string>([
  ['wombat', () => t('wombat')],
  ['dolphin', () => t('dolphin')],
  ['pig', () => t('pig')],
  ['elephant', () => t('elephant')],
  ['red', () => t('red')],
  ['yellow', () => t('yellow')],
  ['blue', () => t('blue')],
  ['green', () => t('green')],
  ['black', () => t('black')],
  ['white', () => t('white')],
  ['orange', () => t('orange')],
  ['purple', () => t('purple')],
  ['pink', () => t('pink')],
  ['cyan', () => t('cyan')],
]);

/** Our own animals and colours have names in each language. Any other peg is called as the teacher calls it. */
export const pegTitle = ({ name }: { readonly name: string }): string => OWN_TITLES.get(name.toLowerCase())?.() ?? name;

export const pegNames = (rules: Rules): string[] => kindsIn(rules).map(pegTitle);

/** What sentences call a peg. */
export const pegNoun = (rules: Rules): 'animal' | 'color' | 'peg' =>
  hasKindsOf(rules, ANIMALS) ? 'animal' : hasKindsOf(rules, CLASSIC) ? 'color' : 'peg';

export const pegName = (rules: Rules, peg: Peg | null): string =>
  pegTitle(rules.kinds[peg ?? -1] ?? { name: t('empty') });

export const listOf = (items: readonly (string | number)[]): string => items.join(t(', '));

export const listOfFirst = (most: number, items: readonly (string | number)[]): string =>
  listOf(items.length > most ? [...items.slice(0, most), '…'] : items);

export const codeName = (rules: Rules, pegs: Pegs): string => listOf(pegs.map((peg) => pegName(rules, peg)));

export const figureName = (figure: Figure): string =>
  ({ judge: t('Judge'), nice: t('NiceJudge'), friend: t('FriendJudge'), naughty: t('NaughtyGuy') })[figure];

export function markName(rules: Rules, mark: Mark): string {
  if (rules.pegSet === 'animals') return mark === 'exact' ? t('orange balloon') : t('yellow balloon');
  return mark === 'exact' ? t('black key peg') : t('white key peg');
}

export function judgeRule(rules: Rules, judge: Judge): string {
  const animals = rules.pegSet === 'animals';
  if (animals && pegNoun(rules) !== 'animal')
    return {
      judge: t('One orange for each peg in the right place, and nothing more.'),
      nice: t('Orange for the right peg in the right place, yellow for one in the wrong place.'),
      friend: t('Like NiceJudge, but each orange shows which peg is right.'),
    }[judge];
  const sentences: Record<Judge, string> = {
    judge: animals
      ? t('One orange for each animal in the right place, and nothing more.')
      : t('One black for each colour in the right place, and nothing more.'),
    nice: animals
      ? t('Orange for the right animal in the right place, yellow for one in the wrong place.')
      : t('Black for the right colour in the right place, white for one in the wrong place.'),
    friend: animals
      ? t('Like NiceJudge, but each orange shows which animal is right.')
      : t('Like NiceJudge, but each black shows which peg is right.'),
  };
  return sentences[judge];
}

export const ordinal = (index: number): string =>
  [t('first'), t('second'), t('third'), t('fourth'), t('fifth'), t('sixth')][index] ?? String(index + 1);

export function rulesTitle(rules: Rules): string {
  if (isEdition(rules)) return t('{0} pegs from {1}', rules.pegs, listOfFirst(4, pegNames(rules)));
  if (rules.pegSet === 'animals') return t('Animals');
  const size = t('{0} pegs, {1} colours', rules.pegs, rules.colors);
  return rules.repeats ? size : t('{0}, no repeats', size);
}

export const strategyName = (strategy: Strategy): string =>
  ({
    minimax: t('Minimax'),
    mostParts: t('Most parts'),
    expectedSize: t('Expected size'),
    entropy: t('Entropy'),
    optimal: t('Optimal'),
  })[strategy];

export const strategyIdea = (strategy: Strategy): string =>
  ({
    minimax: t('Leaves the fewest codes in the worst case.'),
    mostParts: t('Makes the most different verdicts possible.'),
    expectedSize: t('Leaves the fewest codes on average.'),
    entropy: t('Gains the most information on average.'),
    optimal: t('Needs the fewest guesses over all secrets.'),
  })[strategy];

/** With commas between the thousands, as both languages write them. */
export const grouped = (value: number, decimals = 0): string =>
  value.toLocaleString('en', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
