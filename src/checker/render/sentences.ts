/** What is said about one method's outcome. */
import { CHECKS_FILE } from '../../assignment';
import { t } from '../../l10n';
import { listOf } from '../../wording/names';
import { quote } from '../../wording/problems';
import { worldClass } from '../greenfoot/edition';
import type { CompileError, SourceLine } from '../java/build';
import type { Finding, MethodResult, NoAnswers, Outcome, WorldCall } from '../result';
import { straySemicolonSentence } from '../slips/statements';
import { callPhrase, callText } from './calls';
import { causeSentence } from './causes';
import { consoleComparison, consoleSentence } from './consoleFindings';
import { differences } from './scenes';
import { whatHappened } from './troubleSentences';

const MOST_NAMED = 3;
const MOST_QUOTED_LINES = 10;

export const lineName = ({ file, line }: SourceLine): string => `${file}:${line + 1}`;

/** The plain sentence about a beginner's slip stands on a line of its own, above javac's. */
export function withSlipAbove({ advice, missingFiles }: CompileError, text: string): string {
  const plain = missingFiles
    ? t(
        'The project lacks these files of the starter: {0}. It needs the files that you did not change, too.',
        listOf(missingFiles),
      )
    : advice?.sentence;
  return plain ? `${plain}\n${text}` : text;
}

export const compileSentence = (error: CompileError): string =>
  withSlipAbove(error, t('The code does not compile: {0} ({1})', error.message, lineName(error)));

/** For a method that passes alone: what the game had come to when it went wrong. */
function gameSentence({ game, scene }: WorldCall): string {
  const blamed = game?.steps[game.blamed];
  if (!game || !blamed) return '';
  if (game.blamed === game.steps.length - 1)
    return t('It is right alone, but not in a whole game played with your methods.');
  const step = blamed.does === 'call' ? callText(blamed) : `new ${worldClass(scene.edition)}()`;
  return t('In a whole game played with your methods, all is right until {0}, and wrong after it.', step);
}

function saveFault({ fault, expected, actual, lines }: Extract<Finding, { kind: 'save' }>): string {
  switch (fault) {
    case 'unwritten':
      return t('save.txt should hold {0} lines but was not written', lines);
    case 'empty':
      return t('save.txt should hold {0} lines but is empty', lines);
    case 'length':
      return t('save.txt should hold {0} lines but holds {1}', lines, actual);
    case 'secret':
      return t('the first line should be {0} but is {1}', quote(expected), quote(actual));
    case 'lacksLine':
      return t('the line {0} is missing', quote(expected));
    case 'wrongLine':
      return t('a line should be {0} but is {1}', quote(expected), quote(actual));
    case 'strayLine':
      return t('the line {0} is not a letter, x and y of a cell', quote(actual));
  }
}

/** It is for the teacher to mend, so none of these blames the student. */
function noAnswersSentence(
  { because, trouble, call, method = '' }: Extract<Finding, { kind: 'noAnswers' }>,
  name: string,
): string {
  const reasons: Record<NoAnswers, () => string> = {
    notRecorded: () =>
      t(
        'There is no {0} here, and no solution to compare it with. A starter that is made after the teacher has written the solution has that file.',
        CHECKS_FILE,
      ),
    outOfDate: () =>
      t('{0} was recorded for another mastermind.json. A new starter has the two that belong together.', CHECKS_FILE),
    damaged: () => t('{0} is damaged. Copy it from the starter again.', CHECKS_FILE),
    tooNew: () => t('{0} needs a later Mastermind.', CHECKS_FILE),
    notInSolution: () => t('The teacher’s solution does not have it written as mastermind.json declares it.'),
    solutionDoesNotCompile: () => t('The teacher’s solution does not compile.'),
    solutionFails: () => t('The teacher’s solution went wrong: {0}.', trouble ? whatHappened(trouble) : ''),
    solutionVaries: () =>
      t(
        '{0} gives two different answers in the solution. What {1} does has to follow from the board, the secret and its arguments, and not from chance or earlier calls.',
        call ? callPhrase(call) : name,
        name,
      ),
    solutionIsWrong: () => t('The solution does not pass {0}.', method),
    solutionAlwaysThrows: () =>
      t(
        'The teacher’s solution throws an exception on every case, or calls a standard method where its task says nothing.',
      ),
  };
  return `${t('{0} cannot be checked.', name)} ${reasons[because]()}`;
}

/** `attempt` names the call, and `name` is the method's `Class.method`. */
export function findingSentence(finding: Finding, attempt: string, name: string, isFailure: boolean): string {
  const [owner = '', method = ''] = name.split('.');
  switch (finding.kind) {
    case 'board': {
      const all = differences(finding.expected, finding.actual);
      const named = all
        .slice(0, MOST_NAMED)
        .map(({ place, expected, actual }) => t('{0} should show {1} but shows {2}', place, expected, actual));
      const more = all.length > MOST_NAMED ? ` ${t('({0} more)', all.length - MOST_NAMED)}` : '';
      return t('{0} is wrong: {1}.', attempt, named.join(t('; ')) + more || t('something stands outside the board'));
    }
    case 'returned':
      return t('{0} should return {1} but returned {2}.', attempt, finding.expected, finding.actual.slice(0, 40));
    case 'shown':
      return t(
        '{0} should show {1} but showed {2}.',
        attempt,
        quote(finding.expected || undefined),
        quote(finding.actual || undefined),
      );
    case 'highscores': {
      const lines = finding.actual.split(/\r?\n/);
      const left = listOf(lines.slice(0, MOST_QUOTED_LINES).map(quote));
      return lines.length === 1
        ? t('{0} should leave {1} in the file but left {2}.', attempt, quote(finding.expected), left)
        : t(
            '{0} should leave {1} on one line of the file, but left {2} lines: {3}.',
            attempt,
            quote(finding.expected),
            lines.length,
            left,
          );
    }
    case 'noAnswers':
      return noAnswersSentence(finding, name);
    case 'unknownCall':
      return t(
        'It calls {0}, which does not pass yet. Mend that first: until then, the checker cannot tell whether this one is right.',
        listOf(finding.methods),
      );
    case 'save':
      return t('{0} is wrong: {1}.', attempt, saveFault(finding));
    case 'secret':
      if (finding.fault === 'unprinted') return t('{0} chose {1} but did not print it.', attempt, finding.actual);
      return finding.fault === 'unchanged'
        ? t('{0} should put a new secret in the field secret, but left it as it was.', attempt)
        : t(
            '{0} should leave {1} letters from {2} in secret, but left {3}.',
            attempt,
            finding.length,
            listOf(finding.letters),
            quote(finding.actual),
          );
    case 'secretCopy':
      return t(
        'The checker cannot tell whether this is right. It cannot set the secret, because this program keeps a second copy. And {0} never drew the secrets that the check needs.',
        finding.drawsWith,
      );
    case 'secrets':
      if (!finding.possible)
        return t('In {0} calls, no secret ever looked like {1}, where ? is any peg.', finding.draws, finding.never);
      return t(
        'In {0} calls, all {1} secrets should come up, but only {2} did; {3} never did.',
        finding.draws,
        finding.possible,
        finding.distinct,
        finding.never,
      );
    case 'trouble':
      return isFailure
        ? t('{0} failed: {1}.', attempt, whatHappened(finding.trouble))
        : t('{0} could not be checked: {1}.', attempt, whatHappened(finding.trouble));
    case 'compile':
      if (finding.error.tooNewFor)
        return `${compileSentence(finding.error)} ${t('It seems to need a newer Java than JDK {0}, which checked it.', finding.error.tooNewFor)}`;
      if (finding.error.mayBeMisread)
        return `${compileSentence(finding.error)} ${t('The file may have been misread; save it as UTF-8.')}`;
      return finding.isOwn
        ? compileSentence(finding.error)
        : `${compileSentence(finding.error)} ${t('This method cannot be checked until you fix that.')}`;
    case 'noClass':
      return t('There is no {0}.java in this folder.', owner);
    case 'starter':
      return t('Not started yet.');
    case 'noMethod': {
      const { near, parameters } = finding;
      const absent = t('{0} has no method {1}.', owner, `${method}(${parameters > 0 ? '…' : ''})`);
      if (!near) return absent;
      return near.name === method
        ? `${absent} ${t('Your method of that name has {0} parameters instead of {1}.', near.parameters, parameters)}`
        : `${absent} ${t('It has {0}; is that misspelt?', near.name)}`;
    }
    default:
      return consoleSentence(finding);
  }
}

const leftOutSentence = (methods: readonly string[]): string =>
  methods.length === 1
    ? t(
        'It calls {0}, which does not pass yet. The checker skipped that call, because this method has to do its own work.',
        listOf(methods),
      )
    : t(
        'It calls methods that do not pass yet: {0}. The checker skipped those calls, because this method has to do its own work.',
        listOf(methods),
      );

/** These only repeat what the message has said. */
const GOES_WITHOUT_SAYING = ['compile-error', 'misspelt-name', 'endless-loop', 'stray-semicolon'];

/** The input, what was expected and what happened, and on a second line the likely cause. */
export function messageOf(result: Outcome & Pick<MethodResult, 'name'>): string {
  const { finding, input, cause, where, sampled, name, status, restsOn, straySemicolons = [] } = result;
  if (!finding) {
    return sampled
      ? t(
          'It is too slow, or prints too much, to try on every case. The checker tried {0} cases, which cover each way that pegs can repeat.',
          sampled,
        )
      : '';
  }
  const inGame = input?.kind === 'world' ? gameSentence(input) : '';
  const sentence =
    `${inGame} ${findingSentence(finding, input ? callPhrase(input) : name, name, status === 'failed')}`.trimStart();
  const placed = [
    where && finding.kind === 'trouble' ? `${sentence} (${lineName(where)})` : sentence,
    ...straySemicolons.map(straySemicolonSentence),
  ].join('\n');
  if (restsOn) return `${placed}\n${leftOutSentence(restsOn)}`;
  return cause && !GOES_WITHOUT_SAYING.includes(cause)
    ? `${placed}\n${t('Likely cause: {0}', causeSentence(cause, input))}`
    : placed;
}

/** Two short texts to set side by side, where the finding has them. */
export function comparisonOf(finding: Finding | undefined): { expected: string; actual: string } | undefined {
  switch (finding?.kind) {
    case 'board': {
      const all = differences(finding.expected, finding.actual);
      const side = (which: 'expected' | 'actual'): string =>
        all.map((found) => `${found.place}: ${found[which]}`).join('\n');
      return { expected: side('expected'), actual: side('actual') };
    }
    case 'returned':
    case 'shown':
    case 'highscores':
      return { expected: String(finding.expected), actual: finding.actual };
    case 'save':
      return finding.expected ? { expected: finding.expected, actual: finding.actual } : undefined;
    default:
      return finding && consoleComparison(finding);
  }
}
