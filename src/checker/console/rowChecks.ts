import { className, methodOf, type ConsoleAssignment } from '../../assignment';
import { outcomeOfCrash, type LabMethod, type Subject } from '../labDefinition';
import { isCheap, type Pair } from '../patterns';
import { PASSED, type Cause, type Outcome, type Status } from '../result';
import type { RowClass, RowQuestion } from '../studentCode';
import { GAME, type RowMethod } from './consoleMethods';
import { outcomeOfFault, type RowCall } from './findings';
import { checkGame } from './gameCheck';
import { allCases, coveringCases, repeatsFor, type Cases, type Repeats } from './rowCases';
import { questionOfCall, questionOfPairs, rowClassOf } from './rowClass';

interface Target {
  readonly assignment: ConsoleAssignment;
  readonly subject: Subject;
  readonly name: string;
  readonly method: RowMethod;
}

interface Sweep {
  readonly outcome: Outcome;
  readonly fuel: number;
  readonly colorType?: string;
}

async function statusOfGame({ assignment, subject }: Target): Promise<Status> {
  const isThere = methodOf(assignment, GAME).isMarked && subject.isStarted(GAME);
  return isThere ? (await checkGame(assignment, subject.withStandInsOf(GAME))).status : 'notStarted';
}

/** Where only one of secret and guess may repeat a peg, a working game may have the two the other way round. */
export const checkRowMethod =
  (assignment: ConsoleAssignment, method: RowMethod): LabMethod['check'] =>
  async (subject, name) => {
    const target = { assignment, subject, name, method };
    const { counts } = method;
    const { inRow, inArgument } = repeatsFor(assignment, counts);
    const outcome = await checkWith(target, { inRow, inArgument });
    if (outcome.status !== 'failed' || counts === 'color' || inRow === inArgument) return outcome;
    const turned = await checkWith(target, { inRow: inArgument, inArgument: inRow });
    return turned.status === 'passed' && (await statusOfGame(target)) === 'passed' ? turned : outcome;
  };

/** Comparing strings with == is accepted only from a program whose game makes that work. */
async function checkWith(target: Target, repeats: Repeats): Promise<Outcome> {
  const { assignment } = target;
  const { outcome, colorType } = await sweep(target, repeats, rowClassOf(assignment, 'typed'));
  if (outcome.status !== 'failed') return outcome;
  const lenient = (await sweep(target, repeats, rowClassOf(assignment, 'lenient'))).outcome;
  if (colorType !== 'String') return lenient.status === 'passed' ? lenient : outcome;
  if (lenient.status !== 'passed') return lenient;

  const game = await statusOfGame(target);
  if (game === 'notChecked')
    return { ...outcomeOfFault({ kind: 'identity' }, className(assignment, 'Game')), cause: 'string-identity' };
  return game === 'passed' ? lenient : { ...outcome, cause: 'string-identity' };
}

/** Tries every pattern of repeated colours and then, if that was cheap, every row with every other. */
async function sweep({ assignment, subject, name, method }: Target, repeats: Repeats, rows: RowClass): Promise<Sweep> {
  const { counts } = method;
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
      cause: isRightAlone ? 'leftover-state' : pairs && !trouble ? misconception(method, pairs, answerAt) : undefined,
      printed: alone.printed,
    };
    return { outcome, fuel, colorType };
  }

  const covering = coveringCases(assignment, method, repeats);
  const first = await tryOn(questionOfPairs(anyCall, covering.pairs), covering, covering.pairs);
  const all = first.outcome.status === 'passed' ? allCases(assignment, method, repeats) : undefined;
  if (!all) return first;
  const sampled = { ...first, outcome: { ...PASSED, sampled: covering.pairs.length } };
  if (!isCheap(first.fuel, covering.pairs.length, all.right.length)) return sampled;
  const whole = await tryOn({ method: name, counts, rows: all.rows, args: all.args, isEachWithEach: true }, all);
  return whole.outcome.status === 'notChecked' ? sampled : whole;
}

function misconception(
  method: RowMethod,
  pairs: readonly Pair[],
  answerAt: (index: number) => number,
): Cause | undefined {
  const answers = pairs.map((pair, at) => ({ pair, answer: answerAt(at) }));
  return answers.every(({ answer }) => answer === 0) ? 'always-zero' : method.misconception(answers);
}
