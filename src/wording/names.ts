/** What things are called. The host and the webview both use these. */
import type { Peg, Pegs } from '../core/code';
import type { Figure } from '../core/figures';
import type { Judge, Mark } from '../core/judges';
import type { Rules } from '../core/rules';
import { t } from '../l10n';
import type { Strategy } from '../solver/strategies';

export function pegNames(rules: Rules): string[] {
  if (rules.pegSet === 'animals') return [t('wombat'), t('dolphin'), t('pig'), t('elephant')];
  const classic = [t('red'), t('yellow'), t('blue'), t('green'), t('black'), t('white')];
  return [...classic, t('orange'), t('purple'), t('pink'), t('cyan')].slice(0, rules.colors);
}

export const pegName = (rules: Rules, peg: Peg | null): string =>
  (peg === null ? undefined : pegNames(rules)[peg]) ?? t('empty');

export const listOf = (items: readonly (string | number)[]): string => items.join(t(', '));

export const listOfFirst = (most: number, items: readonly number[]): string =>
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
