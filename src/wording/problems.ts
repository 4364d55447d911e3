import { pegSymbols } from '../core/code';
import type { Forbidden } from '../core/help';
import type { Problem } from '../core/problem';
import { hasBalloons, LIMITS, type Rules } from '../core/rules';
import { t } from '../l10n';
import { figureName, listOf, pegNames, pegNoun } from './names';

const QUOTE_LIMIT = 40;

/** Shows a user's value inside a sentence. */
export function quote(value: unknown): string {
  if (value === undefined || value === null) return t('nothing');
  const text = typeof value === 'string' ? value : describeValue(value);
  const short = text.length > QUOTE_LIMIT ? `${text.slice(0, QUOTE_LIMIT)}…` : text;
  return `“${short.replace(/\p{Cc}/gu, '\ufffd')}”`;
}

function describeValue(value: unknown): string {
  if (typeof value === 'number' || typeof value === 'bigint') return String(value);
  if (typeof value === 'function' || typeof value === 'symbol') return typeof value;
  try {
    return JSON.stringify(value);
  } catch {
    return '{…}';
  }
}

export function pegChoices(rules: Rules): string {
  const names = pegNames(rules);
  return listOf(pegSymbols(rules).map((symbol, peg) => `${symbol} ${names[peg] ?? ''}`));
}

function challengeRule(what: Forbidden): string {
  if (what === 'takeBack') return t('In a challenge, a verdict is final.');
  if (what === 'order') return t('In a challenge, the rows are played in order.');
  if (what === 'judge') return t('In a challenge, only NiceJudge judges.');
  if (what === 'save')
    return t('Save would write out this challenge’s secret. The game is kept for you until it ends.');
  return t('A challenge is played without help; finish it or give up first.');
}

export function describeProblem(problem: Problem): string {
  switch (problem.code) {
    case 'unknownRules':
      return t(
        'There are no rules called {0}; use animals, classic, or a number of pegs and colors.',
        quote(problem.given),
      );
    case 'rulesOutOfRange': {
      const [min, max] = LIMITS[problem.limit];
      return t(
        '{0} must be a whole number from {1} to {2}, not {3}.',
        quote(problem.limit),
        min,
        max,
        quote(problem.given),
      );
    }
    case 'repeatsNotBoolean':
      return t('“repeats” must be true or false (yes or no in a file), not {0}.', quote(problem.given));
    case 'noEdition':
      return t('These rules are an edition’s, but there is no mastermind.json here.');
    case 'tooFewColors':
      return t(
        '{0} pegs cannot all differ with only {1} colours; allow repeats or add colours.',
        problem.pegs,
        problem.colors,
      );
    case 'unknownPeg':
      if (pegNoun(problem.rules) === 'peg')
        return t('{0} is not a peg in this game; use {1}.', quote(problem.given), pegChoices(problem.rules));
      return hasBalloons(problem.rules)
        ? t('{0} is not an animal in this game; use {1}.', quote(problem.given), pegChoices(problem.rules))
        : t('{0} is not a colour in this game; use {1}.', quote(problem.given), pegChoices(problem.rules));
    case 'wrongLength':
      return t(
        'A code has {0} pegs, not {1}; choose {0} from {2}.',
        problem.rules.pegs,
        problem.length,
        pegChoices(problem.rules),
      );
    case 'secretRepeats':
      return t('These rules allow no repeats in the secret; use each colour at most once.');
    case 'noSuchRow':
      return t(
        '{0} is not a row on this board; give a number from 1 to {1}.',
        quote(problem.given),
        problem.rules.rows,
      );
    case 'notAPlayCell':
      return t(
        'That is not a play cell; give x from 0 to {0} and y from 1 to {1}.',
        problem.rules.pegs - 1,
        problem.rules.rows,
      );
    case 'rowNotFull':
      return problem.missing === 1
        ? t('Row {0} is not full; place 1 more peg before judging it.', problem.row)
        : t('Row {0} is not full; place {1} more pegs before judging it.', problem.row, problem.missing);
    case 'noEmptyRow':
      return t('No empty row is left; undo a move or start a new game.');
    case 'cellTaken':
      return t(
        'Row {0}, place {1} already holds a peg; NaughtyGuy needs an empty cell.',
        problem.cell.y,
        problem.cell.x + 1,
      );
    case 'cannotStandThere':
      return problem.figure === 'naughty'
        ? t('NaughtyGuy cannot stand there; move him to an empty play cell.')
        : t('{0} cannot stand there; move him to a block in the middle column.', figureName(problem.figure));
    case 'judgeAtHome':
      return t(
        '{0} is not beside a row; drag him to the middle column or run Move Judge first.',
        figureName(problem.figure),
      );
    case 'inChallenge':
      return challengeRule(problem.what);
    case 'challengeOver':
      return t('This challenge is already over. For another go, choose More… → Play Again for Practice.');
    case 'givenRow':
      return t('That row is one of the puzzle’s clues, so it stays as it is.');
    case 'gameOver':
      return t('This game is already over; start a new one.');
    case 'nothingToUndo':
      return t('There is nothing to undo.');
    case 'nothingToRedo':
      return t('There is nothing to redo.');
  }
}
