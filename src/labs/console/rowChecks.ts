import { times } from '../../core/values';
import { t } from '../../l10n';
import type { Bench, Failure, LabMethod } from '../lab';
import type { Step } from '../machine';
import { leftoverCause, troubleFailure } from '../trouble';
import { boardsOf, CODE_COUNT, codeAt, COLOR_NAMES, countsFor, makeRows, rightAnswers, spelt } from './codes';
import { checkGame } from './gameCheck';

export type Quantity = 'black' | 'white' | 'count';

/** Comparing strings with == is accepted only from a program whose Game makes that work. */
export const checkOverAllCodes =
  (quantity: Quantity): LabMethod['check'] =>
  async (bench, name) => {
    const failure = await sweep(bench, name, quantity, makeRows('typed'));
    // Only a wrong answer is worth a second look; an exception or a loop would just happen again.
    if (!failure || failure.where !== undefined) return failure;
    const withConstants = await sweep(bench, name, quantity, makeRows('constants'));
    if (withConstants) return withConstants;
    const likelyCause = t('Colours are compared by identity. Two strings can spell the same and still be two objects.');
    return (await checkGame(bench, 'main')) && { ...failure, likelyCause };
  };

/** Calls the method on every row, with every other row or every colour. */
async function sweep(bench: Bench, name: string, quantity: Quantity, rows: Step): Promise<Failure | null> {
  const right = rightAnswers()[quantity];
  const columns = right.length / CODE_COUNT;
  const attempt = (row: number, column: number): string =>
    t(
      'On the row {0}, {1}',
      spelt(row),
      `${name}(${quantity === 'count' ? (COLOR_NAMES[column] ?? '') : spelt(column)})`,
    );
  const oneCall = (row: number, column: number): Step => ['sweep', name, row, column, column + 1];
  const { results, trouble } = await bench.run([rows, ...times(CODE_COUNT, (row) => ['sweep', name, row, 0, columns])]);
  const given = results.slice(1).map(({ value }) => value);

  const row = given.findIndex(
    (line, index) => line !== `${right.subarray(index * columns, (index + 1) * columns).join(' ')} `,
  );
  if (row >= 0) {
    const values = given[row]?.split(' ') ?? [];
    const column = values.findIndex((value, index) => value !== String(right[row * columns + index]));
    const [expected = 0, actual = ''] = [right[row * columns + column], values[column]];
    const alone = (await bench.run([rows, oneCall(row, column)])).results[1]?.value.trim();
    return {
      message: t('{0} should return {1} but returned {2}.', attempt(row, column), expected, actual),
      likelyCause: alone === String(expected) ? leftoverCause() : trouble ? undefined : misconception(quantity, given),
      boards:
        quantity === 'count'
          ? undefined
          : boardsOf(row, column, { ...countsFor(row, column), [quantity]: Number(actual) }),
    };
  }
  if (!trouble) return null;
  if (results.length === 0) return troubleFailure('new RowOfColors(…)', trouble);
  if (trouble.kind !== 'threw' && trouble.kind !== 'exit')
    return troubleFailure(t('On the row {0}, {1}', spelt(given.length), `${name}(…)`), trouble);
  // One call at a time, to find the very input.
  const closer = await bench.run([rows, ...times(columns, (column) => oneCall(given.length, column))]);
  return troubleFailure(attempt(given.length, closer.trouble ? Math.max(0, closer.results.length - 1) : 0), trouble);
}

/** A misconception is named only if it predicts every answer on rows spread over all codes. */
function misconception(quantity: Quantity, given: readonly string[]): string | undefined {
  const fits = (predict: (row: number, column: number) => number): boolean =>
    given.every(
      (line, row) =>
        row % 7 !== 0 ||
        line
          .trim()
          .split(' ')
          .every((value, column) => Number(value) === predict(row, column)),
    );
  const elsewhere = (a: number, b: number): number =>
    codeAt(a).filter((peg, place) => peg !== codeAt(b)[place] && codeAt(b).includes(peg)).length;
  if (fits(() => 0)) return t('It always returns 0.');
  if (quantity === 'count') {
    return fits(
      (row, color) =>
        codeAt(row)
          .slice(0, -1)
          .filter((peg) => peg === color).length,
    )
      ? t('The last position is left out.')
      : undefined;
  }
  if (quantity === 'black') {
    const withoutLast = (a: number, b: number): number =>
      countsFor(a, b).black - Number(codeAt(a).at(-1) === codeAt(b).at(-1));
    return fits(withoutLast) ? t('The last position is left out.') : undefined;
  }
  if (fits((a, b) => countsFor(a, b).white + countsFor(a, b).black))
    return t('Pegs that are Code Black are counted as Code White as well.');
  const pairsTwice = fits(elsewhere) || fits((a, b) => elsewhere(b, a));
  return pairsTwice ? t('A peg is paired more than once when a colour repeats.') : undefined;
}
