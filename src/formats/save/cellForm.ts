/** The handout's form: the secret, then `letter x y` for each of the 56 cells. */
import { boardWidth, type Cell } from '../../core/cells';
import { parseSecret } from '../../core/code';
import { ANIMALS } from '../../core/rules';
import { times } from '../../core/values';
import { fieldsSpan, isNumber, spanOf, type Line } from '../lines';
import { FIGURE_ALPHABET, markAlphabet, NOTHING, pegAlphabet, type Alphabet, type CellContent } from './alphabet';
import { isPrintedCell, rawText, readCells, readSecret } from './fields';
import { emptyDraft, type Draft } from './parseResult';

export const CELL_ALPHABET: Alphabet = new Map<string, CellContent>([
  ...pegAlphabet(ANIMALS),
  ...markAlphabet(ANIMALS),
  ['x', NOTHING],
  ...FIGURE_ALPHABET,
  ['b', { kind: 'block' }],
]);

/** In the order in which they are written. */
export const ALL_CELLS: readonly Cell[] = times(boardWidth(ANIMALS), (x) =>
  times(ANIMALS.rows + 1, (y) => ({ x, y })),
).flat();

export function readCellForm(lines: readonly Line[]): Draft {
  const draft = emptyDraft('cells', ANIMALS);
  const secretLines = findSecretLines(lines);
  for (const line of lines) {
    const [first, ...rest] = line.tokens;
    if (!first) continue;
    if (secretLines.has(line)) readSecret(draft, line.tokens, fieldsSpan(line));
    else if (startsPrintedForm(line)) {
      readSecret(draft, [first], spanOf(first));
      readCells(draft, rest, CELL_ALPHABET);
    } else readCells(draft, line.tokens, CELL_ALPHABET);
  }
  return draft;
}

/** A secret with cells after it on the same line. */
function startsPrintedForm({ tokens: [first, second, third, fourth] }: Line): boolean {
  if (!first || !second || !/^\D{2,6}$/.test(first.text)) return false;
  return isPrintedCell(second) || (/^\D$/.test(second.text) && isNumber(third) && isNumber(fourth));
}

/** Every line that is a good secret or, failing that, the one line that was most likely meant as one. */
function findSecretLines(lines: readonly Line[]): Set<Line> {
  const short = lines.filter(({ tokens }) => tokens.length <= 6 && !isNumber(tokens[1]) && !isPrintedCell(tokens[0]));
  const good = short.filter((line) => parseSecret(ANIMALS, rawText(line.tokens)).ok);
  if (good.length > 0 || lines.some(startsPrintedForm)) return new Set(good);
  const meant = short.find(({ tokens, index }) => {
    const word = tokens.map((token) => token.text).join('');
    return (word.length <= 6 || /^[wdpe]+$/.test(word)) && (word.length > 1 || index === lines[0]?.index);
  });
  return new Set(meant ? [meant] : []);
}
