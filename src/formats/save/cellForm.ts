/** The handout's form: the secret, then `letter x y` for each cell. The animal game has 56. */
import { boardWidth, type Cell } from '../../core/cells';
import { parseSecret, pegSymbols } from '../../core/code';
import type { Rules } from '../../core/rules';
import { times } from '../../core/values';
import { fieldsSpan, isNumber, spanOf, type Line } from '../lines';
import { FIGURE_ALPHABET, markAlphabet, NOTHING, pegAlphabet, type Alphabet, type CellContent } from './alphabet';
import { isPrintedCell, rawText, readCells, readSecret } from './fields';
import { emptyDraft, type Draft } from './parseResult';

export const cellAlphabet = (rules: Rules): Alphabet =>
  new Map<string, CellContent>([
    ...pegAlphabet(rules),
    ...markAlphabet(rules),
    ['x', NOTHING],
    ...FIGURE_ALPHABET,
    ['b', { kind: 'block' }],
  ]);

/** In the order in which they are written. */
export const allCells = (rules: Rules): Cell[] =>
  times(boardWidth(rules), (x) => times(rules.rows + 1, (y) => ({ x, y }))).flat();

export function readCellForm(lines: readonly Line[], rules: Rules): Draft {
  const alphabet = cellAlphabet(rules);
  const draft = emptyDraft('cells', rules);
  const secretLines = findSecretLines(lines, rules);
  for (const line of lines) {
    const [first, ...rest] = line.tokens;
    if (!first) continue;
    if (secretLines.has(line)) readSecret(draft, line.tokens, fieldsSpan(line));
    else if (startsPrintedForm(line)) {
      readSecret(draft, [first], spanOf(first));
      readCells(draft, rest, alphabet);
    } else readCells(draft, line.tokens, alphabet);
  }
  return draft;
}

/** A secret with cells after it on the same line. */
function startsPrintedForm({ tokens: [first, second, third, fourth] }: Line): boolean {
  if (!first || !second || !/^\D{2,6}$/.test(first.text)) return false;
  return isPrintedCell(second) || (/^\D$/.test(second.text) && isNumber(third) && isNumber(fourth));
}

/** Every line that is a good secret or, failing that, the one line that was most likely meant as one. */
function findSecretLines(lines: readonly Line[], rules: Rules): Set<Line> {
  const [first] = lines;
  // With digits among an edition's letters, a secret can look like a printed cell.
  const isSecretAlone = first?.tokens.length === 1 && parseSecret(rules, rawText(first.tokens)).ok;
  const short = lines.filter(
    ({ tokens }, at) =>
      (at === 0 && isSecretAlone) || (tokens.length <= 6 && !isNumber(tokens[1]) && !isPrintedCell(tokens[0])),
  );
  const good = short.filter((line) => parseSecret(rules, rawText(line.tokens)).ok);
  if (good.length > 0 || lines.some(startsPrintedForm)) return new Set(good);
  const meant = short.find(({ tokens, index }) => {
    const word = tokens.map((token) => token.text).join('');
    return (
      (word.length <= 6 || Array.from(word).every((letter) => pegSymbols(rules).includes(letter))) &&
      (word.length > 1 || index === lines[0]?.index)
    );
  });
  return new Set(meant ? [meant] : []);
}
