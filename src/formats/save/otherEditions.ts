import { boardWidth, zoneOf } from '../../core/cells';
import { isNumber, type Line } from '../lines';
import { contentOf, type Draft, type Edition } from './parseResult';

/** So many lines with the same fault are a different format, not slips of the hand. */
const SYSTEMATIC = 6;

/** The assignment changed from year to year. Tells whether this save comes from another year's. */
export function otherEdition(lines: readonly Line[], draft: Draft): Edition | undefined {
  const letterLast = lines.filter(
    ({ tokens: [x, y, letter, more] }) => isNumber(x) && isNumber(y) && /^[a-z]$/.test(letter?.text ?? '') && !more,
  );
  if (letterLast.length >= SYSTEMATIC && letterLast.length > draft.entries.length) return { differs: 'order' };

  const entries = draft.entries.filter((entry) => /^[a-z]$/.test(entry.letter.text));
  const width = 1 + entries.reduce((most, { cell }) => Math.max(most, cell.x), 0);
  const height = 1 + entries.reduce((most, { cell }) => Math.max(most, cell.y), 0);
  const outside = entries.filter(({ cell }) => zoneOf(draft.rules, cell) === 'outside');
  const larger = width > boardWidth(draft.rules) || height > draft.rules.rows + 1;
  if (larger && outside.length >= SYSTEMATIC && entries.length >= (width * height) / 2) {
    return { differs: 'size', width, height };
  }

  const strangers = entries.filter((entry) => !contentOf(entry)).map((entry) => entry.letter.text);
  const secretIsStrange = draft.problems.some(
    (found) => found.code === 'badSecret' && found.problem.code === 'unknownPeg',
  );
  const letters = [...new Set(strangers)].sort();
  const systematic = secretIsStrange ? strangers.length >= 3 : strangers.length >= SYSTEMATIC && letters.length > 1;
  return systematic ? { differs: 'pegs', letters } : undefined;
}
