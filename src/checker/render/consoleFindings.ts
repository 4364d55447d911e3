/** The console lab's findings, in words and as boards. */
import type { Code } from '../../core/code';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { codeAt, COLOR_NAMES, countsFor, spelt, type Counts } from '../console/codes';
import type { ConsoleFinding, ConsoleInput } from '../console/findings';
import type { Finding, Outcome } from '../result';

const MOST_VERDICTS = 6;

const countsPhrase = ({ black, white }: Counts): string => t('{0} black, {1} white', black, white);

export function consoleCallPhrase(input: ConsoleInput): string {
  switch (input.kind) {
    case 'game':
      return input.lastGuess === undefined ? 'Game.main' : t('After the guess {0}, Game', spelt(input.lastGuess));
    case 'row': {
      const argument = input.takes === 'row' ? spelt(input.argument) : COLOR_NAMES[input.argument];
      return t('On the row {0}, {1}', spelt(input.row), `${input.name}(${argument ?? ''})`);
    }
  }
}

export function consoleSentence(finding: ConsoleFinding): string {
  switch (finding.kind) {
    case 'verdict': {
      const { secret, guess, actual } = finding;
      const right = countsFor(secret, guess);
      return t(
        'With the secret {0} and the guess {1}, Game should say {2} Code Black and {3} Code White, but said {4} and {5}.',
        spelt(secret),
        spelt(guess),
        right.black,
        right.white,
        actual.black,
        actual.white,
      );
    }
    case 'contradiction': {
      const verdicts = finding.verdicts
        .slice(0, MOST_VERDICTS)
        .map(({ guess, said }) => `${spelt(guess)} → ${said.black}/${said.white}`);
      return t('One secret should fit all of Game’s verdicts (Black/White), but none does: {0}.', listOf(verdicts));
    }
    case 'tries':
      return t('After {0} tries, Game should say {0}, but it said {1}.', finding.expected, listOf(finding.actual));
    case 'endsEarly':
      return t('Game should go on until the secret is guessed, but it ended after {0} tries.', finding.tries);
    case 'sameSecret':
      return t(
        'The secret should be random, but it was {0} in each of {1} games.',
        spelt(finding.secret),
        finding.games,
      );
    case 'readsNothing':
      return t('Game should read a guess, one colour on each line, but it ended without reading anything.');
    case 'noVerdict':
      return t('After each guess, Game should print Code Black and Code White, but it printed only its prompt.');
    case 'playsOn':
      return t('After the right guess, Game should end, but it asked for another.');
    case 'unreadable':
      return t(
        'The checker could not tell whether Game is right. It types each colour’s name on a line, and looks for two numbers with the words black and white.',
      );
    case 'identity':
      return t('It is right only if Game never hands it strings that were typed, and Game could not be checked.');
  }
}

export function consoleComparison(finding: Finding): { expected: string; actual: string } | undefined {
  if (finding.kind === 'tries') return { expected: String(finding.expected), actual: String(finding.actual) };
  if (finding.kind !== 'verdict') return undefined;
  return { expected: countsPhrase(countsFor(finding.secret, finding.guess)), actual: countsPhrase(finding.actual) };
}

export interface ConsoleBoards {
  readonly lab: 'console';
  /** The edition's pegs. The two codes are indices into these. */
  readonly pegs: readonly string[];
  readonly secret: Code;
  readonly guess: Code;
  readonly expected: Counts;
  readonly actual: Counts;
}

export function consoleBoards({ input, finding }: Pick<Outcome, 'input' | 'finding'>): ConsoleBoards | undefined {
  const rows = (secret: number, guess: number, actual: Partial<Counts>): ConsoleBoards => {
    const expected = countsFor(secret, guess);
    return {
      lab: 'console',
      pegs: COLOR_NAMES,
      secret: codeAt(secret),
      guess: codeAt(guess),
      expected,
      actual: { ...expected, ...actual },
    };
  };
  if (finding?.kind === 'verdict') return rows(finding.secret, finding.guess, finding.actual);
  if (input?.kind === 'row' && input.takes === 'row' && finding?.kind === 'returned')
    return rows(input.row, input.argument, {
      [input.name === 'numCodeBlack' ? 'black' : 'white']: Number(finding.actual),
    });
  return undefined;
}
