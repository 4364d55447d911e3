/** The console lab's findings, in words and as boards. */
import type { Code } from '../../core/code';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { countsFor, spelt, type Counts } from '../console/codes';
import type { ConsoleFinding, ConsoleInput } from '../console/findings';
import type { Finding, Outcome } from '../result';

const countsPhrase = ({ black, white }: Counts): string => t('{0} black, {1} white', black, white);

export function consoleCallPhrase(input: ConsoleInput): string {
  switch (input.kind) {
    case 'game':
      return input.lastGuess === undefined
        ? `${input.owner}.main`
        : t('After the guess {0}, {1}', input.lastGuess, input.owner);
    case 'row':
      return t(
        'On the row {0}, {1}',
        spelt(input.pegs, input.row),
        `${input.name}(${spelt(input.pegs, input.argument)})`,
      );
  }
}

const LONGEST_WORDS = 200;

const onOneLine = (words: string): string => words.trim().replace(/\s+/g, ' ').slice(0, LONGEST_WORDS);

/** Longer than other quotations, since the count that matters may come last. */
const quoted = (words: string): string =>
  words.trim() ? `“${onOneLine(words).replace(/\p{Cc}/gu, '\ufffd')}”` : t('nothing');

function verdictSentence(finding: Extract<ConsoleFinding, { kind: 'verdict' }>): string {
  const { owner, pegs, secret, guess, actual, words } = finding;
  const right = countsFor(secret, guess);
  const game = [spelt(pegs, secret), spelt(pegs, guess), owner];
  if (words?.expected !== undefined)
    return t(
      'With the secret {0} and the guess {1}, {2} should say {3}, but said {4}.',
      ...game,
      quoted(words.expected),
      quoted(words.actual),
    );
  const start = [...game, right.black];
  if (words)
    return t(
      'With the secret {0} and the guess {1}, {2} should count {3} exact and {4} misplaced, but said {5}.',
      ...start,
      right.white,
      quoted(words.actual),
    );
  const { black = 0, white } = actual;
  return white === undefined
    ? t('With the secret {0} and the guess {1}, {2} should say {3} Code Black, but said {4}.', ...start, black)
    : t(
        'With the secret {0} and the guess {1}, {2} should say {3} Code Black and {4} Code White, but said {5} and {6}.',
        ...start,
        right.white,
        black,
        white,
      );
}

function contradictionSentence({ owner, verdicts }: Extract<ConsoleFinding, { kind: 'contradiction' }>): string {
  const inWords = verdicts.flatMap(({ guess, words }) => (words === undefined ? [] : `${guess} → ${quoted(words)}`));
  if (inWords.length === verdicts.length)
    return t('One secret should fit all of {0}’s verdicts, but none does: {1}.', owner, listOf(inWords));
  const tellsWhite = verdicts.some(({ said }) => said.white !== undefined);
  const all = listOf(
    verdicts.map(({ guess, said: { black = 0, white = 0 } }) => `${guess} → ${black}${tellsWhite ? `/${white}` : ''}`),
  );
  return t(
    'One secret should fit all of {0}’s verdicts ({1}), but none does: {2}.',
    owner,
    tellsWhite ? 'Black/White' : 'Black',
    all,
  );
}

export function consoleSentence(finding: ConsoleFinding): string {
  const { owner } = finding;
  switch (finding.kind) {
    case 'verdict':
      return verdictSentence(finding);
    case 'contradiction':
      return contradictionSentence(finding);
    case 'tries':
      return t(
        'After {0} tries, {1} should say {0}, but it said {2}.',
        finding.expected,
        owner,
        listOf(finding.actual),
      );
    case 'guessLength':
      return t(
        '{0} should read {1} colours for each guess, but it reads {2}.',
        owner,
        finding.expected,
        finding.actual,
      );
    case 'endsEarly':
      return t('{0} should go on until the secret is guessed, but it ended after {1} tries.', owner, finding.tries);
    case 'sameSecret':
      return t('The secret should be random, but it was {0} in each of {1} games.', finding.secret, finding.games);
    case 'samePeg':
      return t(
        'The secret should be random, but position {0} held {1} in each of {2} games.',
        finding.place,
        finding.peg,
        finding.games,
      );
    case 'pegNeverDrawn':
      return t(
        'Any colour can be in the secret, but in {0} games it never held {1}.',
        finding.games,
        listOf(finding.pegs),
      );
    case 'neverRepeats':
      return t('A colour can be in the secret more than once, but in {0} games none ever was.', finding.games);
    case 'oneKindOnly':
      return t(
        'Each position of the secret should get its own random colour, but in each of {0} games all had the same.',
        finding.games,
      );
    case 'repeatInSecret':
      return t('No colour may be in the secret twice, but the secret was {0}.', finding.secret);
    case 'otherSecret':
      return t(
        'The secret that was typed is {0}, but {1} played as if it were {2}.',
        finding.typed,
        owner,
        finding.played,
      );
    case 'secretInOpening':
      return t(
        'The checker could not tell whether {0} is right. The assignment’s opening types {1}, which became the secret of every game. Where a player types the secret, that line has to be {secret}.',
        owner,
        finding.secret,
      );
    case 'otherMain':
      return t(
        'The checker could not tell which main starts the game. The task asks for {0}.main, but there is also a main in {1}.',
        owner,
        listOf(finding.files),
      );
    case 'readsNothing':
      return finding.isLineEach
        ? t('{0} should read a guess, one colour on each line, but it ended without reading anything.', owner)
        : t('{0} should read a guess, but it ended without reading anything.', owner);
    case 'noVerdict':
      return t('After each guess, {0} should print Code Black and Code White, but it printed only its prompt.', owner);
    case 'playsOn':
      return t('After the right guess, {0} should end, but it asked for another.', owner);
    case 'unreadable':
      return t(
        'The checker could not tell whether {0} is right. It types each colour’s name on a line, and looks for two numbers with the words {1} and {2}.',
        owner,
        finding.labels?.black ?? 'black',
        finding.labels?.white ?? 'white',
      );
    case 'unmatched':
      return finding.isTooSlow
        ? t(
            'The checker could not tell whether {0} is right. The assignment’s pattern {1} takes too long on what it printed.',
            owner,
            finding.pattern,
          )
        : t(
            'The checker could not tell whether {0} is right. What it printed after a guess does not match the assignment’s pattern {1}.',
            owner,
            finding.pattern,
          );
    case 'neverWon':
      return t(
        'The checker could not tell whether {0} is right. It found no wrong verdict, but did not see it say that a guess had won.',
        owner,
      );
    case 'identity':
      return t(
        'It goes wrong on Strings that the player types. {0} may never pass it those, but {0} could not be checked.',
        owner,
      );
  }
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

/** A count that the program did not give is shown as right. */
function boardsOf(pegs: readonly string[], secret: Code, guess: Code, said: Partial<Counts>): ConsoleBoards {
  const expected = countsFor(secret, guess);
  const actual = { black: said.black ?? expected.black, white: said.white ?? expected.white };
  return { lab: 'console', pegs, secret, guess, expected, actual };
}

export function consoleComparison(finding: Finding): { expected: string; actual: string } | undefined {
  if (finding.kind === 'tries' || finding.kind === 'guessLength')
    return { expected: String(finding.expected), actual: String(finding.actual) };
  if (finding.kind !== 'verdict') return undefined;
  const { words } = finding;
  if (words)
    return words.expected === undefined
      ? undefined
      : { expected: onOneLine(words.expected), actual: onOneLine(words.actual) };
  const { expected, actual } = boardsOf(finding.pegs, finding.secret, finding.guess, finding.actual);
  return { expected: countsPhrase(expected), actual: countsPhrase(actual) };
}

export function consoleBoards({ input, finding }: Pick<Outcome, 'input' | 'finding'>): ConsoleBoards | undefined {
  // A total that is smaller than the exact pegs cannot be drawn.
  if (finding?.kind === 'verdict')
    return (finding.actual.white ?? 0) < 0
      ? undefined
      : boardsOf(finding.pegs, finding.secret, finding.guess, finding.actual);
  if (input?.kind === 'row' && input.counts !== 'color' && finding?.kind === 'returned')
    return boardsOf(input.pegs, input.row, input.argument, { [input.counts]: Number(finding.actual) });
  return undefined;
}
