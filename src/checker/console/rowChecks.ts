import { className, methodOf, type ConsoleAssignment } from '../../assignment';
import { outcomeOfCrash, type LabMethod, type Subject } from '../labDefinition';
import { misplacedCause } from '../misplacedCauses';
import { isCheap, type Pair } from '../patterns';
import { PASSED, type Cause, type Outcome, type Status } from '../result';
import type { RowClass, RowQuestion } from '../studentCode';
import type { Quantity, RowCall } from './findings';
import { checkGame } from './gameCheck';
import { allCases, coveringCases, repeatsFor, rightAnswer, type Cases, type Repeats } from './rowCases';
import { questionOfCall, questionOfPairs, rowClassOf } from './rowClass';

interface RowMethod {
  readonly assignment: ConsoleAssignment;
  readonly subject: Subject;
  readonly name: string;
  readonly counts: Quantity;
}

interface Sweep {
  readonly outcome: Outcome;
  readonly fuel: number;
  readonly colorType?: string;
}

async function statusOfGame({ assignment, subject }: RowMethod): Promise<Status> {
  const isThere = methodOf(assignment, 'Game.main').isMarked && subject.isStarted('Game.main');
  return isThere ? (await checkGame(assignment, subject.withStandInsOf('Game.main'))).status : 'notStarted';
}

/** Where only one of secret and guess may repeat a peg, a working game may have the two the other way round. */
export const checkRowMethod =
  (assignment: ConsoleAssignment, counts: Quantity): LabMethod['check'] =>
  async (subject, name) => {
    const method = { assignment, subject, name, counts };
    const { inRow, inArgument } = repeatsFor(assignment, counts);
    const outcome = await checkWith(method, { inRow, inArgument });
    if (outcome.status !== 'failed' || counts === 'color' || inRow === inArgument) return outcome;
    const turned = await checkWith(method, { inRow: inArgument, inArgument: inRow });
    return turned.status === 'passed' && (await statusOfGame(method)) === 'passed' ? turned : outcome;
  };

/** Comparing strings with == is accepted only from a program whose game makes that work. */
async function checkWith(method: RowMethod, repeats: Repeats): Promise<Outcome> {
  const { assignment } = method;
  const { outcome, colorType } = await sweep(method, repeats, rowClassOf(assignment, 'typed'));
  if (outcome.status !== 'failed') return outcome;
  const lenient = (await sweep(method, repeats, rowClassOf(assignment, 'lenient'))).outcome;
  if (colorType !== 'String') return lenient.status === 'passed' ? lenient : outcome;
  if (lenient.status !== 'passed') return lenient;

  const game = await statusOfGame(method);
  if (game === 'notChecked')
    return {
      status: game,
      finding: { kind: 'identity', owner: className(assignment, 'Game') },
      cause: 'string-identity',
    };
  return game === 'passed' ? lenient : { ...outcome, cause: 'string-identity' };
}

/** Tries every pattern of repeated colours and then, if that was cheap, every row with every other. */
async function sweep(
  { assignment, subject, name, counts }: RowMethod,
  repeats: Repeats,
  rows: RowClass,
): Promise<Sweep> {
  const anyCall = { kind: 'row', name, counts, pegs: assignment.pegs } as const;
  const callOf = ([row, argument]: Pair): RowCall => ({ ...anyCall, row, argument });

  /** A cause is looked for among `pairs`. */
  async function tryOn(question: RowQuestion, { right, pairAt }: Cases, pairs?: readonly Pair[]): Promise<Sweep> {
    const { colorType, count, answerAt, trouble, fuel } = await subject.askRows(rows, question);
    if (trouble && colorType === undefined) {
      const crash = outcomeOfCrash({ kind: 'construction', owner: className(assignment, 'RowOfColors') }, trouble);
      return { outcome: { ...crash, status: 'notChecked' }, fuel };
    }

    const given = Math.min(count, right.length);
    let index = 0;
    while (index < given && answerAt(index) === right[index]) index++;
    const input = callOf(pairAt(index));
    if (index === given) return { outcome: trouble ? outcomeOfCrash(input, trouble) : PASSED, fuel, colorType };

    const expected = right[index] ?? 0;
    const wrong = String(answerAt(index));
    const alone = await subject.askRows(rows, questionOfCall(input));
    const actual = alone.last ?? wrong;
    const isRightAlone = Number(actual) === expected;
    const outcome: Outcome = {
      status: 'failed',
      input,
      finding: { kind: 'returned', expected, actual: isRightAlone ? wrong : actual },
      cause: isRightAlone ? 'leftover-state' : pairs && !trouble ? misconception(counts, pairs, answerAt) : undefined,
      printed: alone.printed,
    };
    return { outcome, fuel, colorType };
  }

  const covering = coveringCases(assignment, counts, repeats);
  const first = await tryOn(questionOfPairs(anyCall, covering.pairs), covering, covering.pairs);
  const all = first.outcome.status === 'passed' ? allCases(assignment, counts, repeats) : undefined;
  if (!all) return first;
  const sampled = { ...first, outcome: { ...PASSED, sampled: covering.pairs.length } };
  if (!isCheap(first.fuel, covering.pairs.length, all.right.length)) return sampled;
  const whole = await tryOn({ method: name, counts, rows: all.rows, args: all.args, isEachWithEach: true }, all);
  return whole.outcome.status === 'notChecked' ? sampled : whole;
}

/** A misconception is named only if it predicts every answer. */
function misconception(
  counts: Quantity,
  pairs: readonly Pair[],
  answerAt: (index: number) => number,
): Cause | undefined {
  const fits = (predict: (pair: Pair) => number): boolean => pairs.every((pair, at) => answerAt(at) === predict(pair));
  if (fits(() => 0)) return 'always-zero';
  if (counts === 'white')
    return misplacedCause(pairs.map(([secret, guess], at) => ({ secret, guess, misplaced: answerAt(at) })));
  if (fits(([row, argument]) => rightAnswer(counts, [row.slice(0, -1), argument]))) return 'last-position';
  const isOnce = counts === 'color' && fits((pair) => Math.min(1, rightAnswer(counts, pair)));
  return isOnce ? 'colour-counted-once' : undefined;
}
