/** The form for any rules: a header, settings, and one line for each row. See docs/files.md. */
import { markColumn } from '../../core/cells';
import { EMPTY_SYMBOL } from '../../core/code';
import { JUDGES, type Judge } from '../../core/judges';
import { CLASSIC, parseRules, type Rules } from '../../core/rules';
import { isBetween, isOneOf, times } from '../../core/values';
import { charOf, fieldsSpan, isNumber, spanOf, type Line, type Token } from '../lines';
import { FIGURE_ALPHABET, markAlphabet, NOTHING, pegAlphabet, type Alphabet } from './alphabet';
import { rawText, readCells, readSecret } from './fields';
import { GAVE_UP, keyword, respell, SETTINGS } from './keywords';
import { emptyDraft, type Draft, type SaveProblem } from './parseResult';

const FORMAT_VERSION = 1;
export const HEADER = `mastermind format ${FORMAT_VERSION}`;
export const HIDDEN = '?';

const YES_NO = new Map([
  ['yes', true],
  ['no', false],
]);

/** `nice` or, as the board calls him, `NiceJudge`. */
const judgeNamed = (token: Token | undefined): Judge | null =>
  JUDGES.find((judge) => token?.text === judge || token?.text === `${judge}judge`) ?? null;

export function readRowForm(typed: readonly Line[], header: Line, edition: Rules | undefined): Draft {
  const version = header.tokens[2];
  const span = fieldsSpan(header);
  if (version && isNumber(version) && Number(version.text) > FORMAT_VERSION)
    return unreadable([{ code: 'newerFormat', version: version.raw, span }]);
  const problems: SaveProblem[] = [];
  if (Number(version?.text) !== FORMAT_VERSION) problems.push({ code: 'noVersion', span });
  const lines = typed.map((line) => respell(line, problems));
  const rules = readRules(lines, problems, edition);
  // Without the rules, no row can be checked.
  if (!rules) return unreadable(problems);

  const draft = { ...emptyDraft('rows', rules), problems };
  const pegs = orEmpty(pegAlphabet(rules));
  const marks = orEmpty(markAlphabet(rules));
  for (const line of lines) {
    const word = keyword(line);
    const [, ...rest] = line.tokens;
    if (line.index === header.index || isOneOf(SETTINGS, word)) draft.keys.set(line.index, word);
    else if (word === 'secret' && rest[0]?.text === HIDDEN && rest.length === 1 && !draft.secret) {
      draft.isPuzzle = true;
      draft.secret = { code: null, span: spanOf(rest[0]) };
      draft.keys.set(line.index, word);
    } else if (word === 'secret') readSecret(draft, rest, spanOf(rest[0] ?? fieldsSpan(line), fieldsSpan(line)));
    else if (word === 'row') readRow(draft, line, pegs, marks);
    else if (word === GAVE_UP && rest.length === 0) {
      draft.gaveUp = true;
      draft.keys.set(line.index, word);
    } else readCells(draft, line.tokens, FIGURE_ALPHABET);
  }
  return draft;
}

const unreadable = (problems: SaveProblem[]): Draft => ({
  ...emptyDraft('rows', CLASSIC),
  secret: { code: null, span: { line: 0, start: 0, end: 0 } },
  problems,
});

const orEmpty = (alphabet: Alphabet): Alphabet =>
  new Map([...alphabet, [EMPTY_SYMBOL, NOTHING], ['x', alphabet.get('x') ?? NOTHING]]);

function readRules(lines: readonly Line[], problems: SaveProblem[], edition: Rules | undefined): Rules | undefined {
  const settings = new Map<string, Token>();
  for (const line of lines) {
    const word = keyword(line);
    if (!isOneOf(SETTINGS, word)) continue;
    const [, value, ...surplus] = line.tokens;
    const other = settings.get(word);
    const span = fieldsSpan(line);
    if (!value) problems.push({ code: 'halfLine', span });
    else if (other) problems.push({ code: 'saidTwice', what: word, other: spanOf(other), span });
    else settings.set(word, value);
    reportSurplus(surplus, problems);
  }
  const name = settings.get('rules');
  const overrides = [...settings].filter(([word]) => word !== 'rules');
  const numbers = Object.fromEntries(
    overrides.map(([word, value]) => [
      word,
      isNumber(value) ? Number(value.text) : (YES_NO.get(value.text) ?? value.raw),
    ]),
  );
  const isColors = !name || name.text === 'classic' || name.text === 'custom';
  const rules = parseRules(isColors ? { ...CLASSIC, ...numbers } : name.text, edition);
  if (rules.ok) {
    if (!isColors) for (const [, value] of overrides) reportSurplus([value], problems);
    return rules.value;
  }
  const { problem } = rules;
  const culprit =
    problem.code === 'rulesOutOfRange'
      ? problem.limit
      : problem.code === 'unknownRules' || problem.code === 'noEdition'
        ? 'rules'
        : 'repeats';
  const token = settings.get(culprit);
  problems.push({ code: 'badSetting', problem, span: token ? spanOf(token) : null });
  return undefined;
}

function readRow(draft: Draft, line: Line, pegLetters: Alphabet, markLetters: Alphabet): void {
  const { rules, problems } = draft;
  const [, number, pegs, marks, judge, ...surplus] = line.tokens;
  const span = fieldsSpan(line);
  if (!number || !pegs) {
    problems.push({ code: 'halfLine', span });
    return;
  }
  const y = Number(number.text);
  if (!isNumber(number) || !isBetween(y, 1, rules.rows)) {
    problems.push({
      code: 'badSetting',
      problem: { code: 'noSuchRow', given: number.raw, rules },
      span: spanOf(number),
    });
    return;
  }
  const earlier = draft.rowLines.get(y);
  if (earlier) {
    problems.push({ code: 'saidTwice', what: `row ${y}`, other: earlier.span, span });
    return;
  }
  const readLetters = (token: Token, firstColumn: number, alphabet: Alphabet): void => {
    const found = token.text.length;
    if (found !== rules.pegs) problems.push({ code: 'wrongCount', expected: rules.pegs, found, span: spanOf(token) });
    const letters = times(Math.min(found, rules.pegs), (offset) => charOf(token, offset));
    draft.entries.push(
      ...letters.map((letter, offset) => ({
        cell: { x: firstColumn + offset, y },
        letter,
        alphabet,
        span: spanOf(letter),
      })),
    );
  };
  readLetters(pegs, 0, pegLetters);
  if (marks && judgeNamed(marks)) problems.push({ code: 'judgeWithoutMarks', span: spanOf(marks) });
  else if (marks) readLetters(marks, markColumn(rules, 0), markLetters);
  const named = judgeNamed(judge);
  if (judge && !named) problems.push({ code: 'unknownJudge', given: judge.raw, span: spanOf(judge) });
  reportSurplus(surplus, problems);
  draft.rowLines.set(y, { pegs: spanOf(pegs), span, judged: marks !== undefined, judge: named });
  draft.keys.set(line.index, `row ${y}`);
}

function reportSurplus(tokens: readonly Token[], problems: SaveProblem[]): void {
  if (tokens[0]) problems.push({ code: 'strayText', given: rawText(tokens), span: spanOf(tokens[0], tokens.at(-1)) });
}
