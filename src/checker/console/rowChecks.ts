import { CLASSIC } from '../../core/rules';
import { countOf, times } from '../../core/values';
import type { Step } from '../java/steps';
import { outcomeOfCrash, type LabMethod, type Subject } from '../labDefinition';
import { misplacedCause } from '../misplacedCauses';
import { coveringPairs, isCheap, numberOfCode } from '../patterns';
import { PASSED, type Cause, type Outcome } from '../result';
import { CODE_COUNT, codeAt, countsFor, makeRows, rightAnswers } from './codes';
import type { RowCall } from './findings';
import { checkGame } from './gameCheck';

export type Quantity = 'black' | 'white' | 'count';

/** The runner gives each answer as one character, counted from this one. */
const ZERO = '0'.charCodeAt(0);

let covering: number[] | undefined;
const coveringCases = (): number[] =>
  (covering ??= coveringPairs(CLASSIC.pegs, CLASSIC.colors).map(([row, other]) =>
    numberOfCode([...row, ...other], CLASSIC.colors),
  ));

const columnsOf = (takes: RowCall['takes']): number => (takes === 'row' ? CODE_COUNT : CLASSIC.colors);

export const stepFor = ({ name, row, takes, argument }: RowCall): Step => [
  'ask',
  name,
  takes,
  String(row * columnsOf(takes) + argument),
];

/** Comparing strings with == is accepted only from a program whose Game makes that work. */
export const checkOverAllCodes =
  (quantity: Quantity): LabMethod['check'] =>
  async (subject, name) => {
    const { outcome, colorType } = await sweep(subject, name, quantity, makeRows('typed'));
    if (outcome.status !== 'failed') return outcome;
    const lenient = (await sweep(subject, name, quantity, makeRows('lenient'))).outcome;
    if (colorType !== 'String') return lenient.status === 'passed' ? lenient : outcome;
    if (lenient.status !== 'passed') return lenient;

    const game = subject.isStarted('Game.main') ? (await checkGame(subject, 'main')).status : 'notStarted';
    if (game === 'notChecked') return { status: game, finding: { kind: 'identity' }, cause: 'string-identity' };
    return game === 'passed' ? lenient : { ...outcome, cause: 'string-identity' };
  };

/** Tries every pattern of repeated colours and then, if that was cheap, every row with every other. */
async function sweep(
  subject: Subject,
  name: string,
  quantity: Quantity,
  rows: Step,
): Promise<{ outcome: Outcome; colorType?: string }> {
  const right = rightAnswers()[quantity];
  const takes = quantity === 'count' ? 'color' : 'row';
  const callOf = (pair: number): RowCall => {
    const columns = columnsOf(takes);
    return { kind: 'row', name, takes, row: Math.floor(pair / columns), argument: pair % columns };
  };

  /** Without `cases`, it tries all. */
  async function tryOn(cases?: readonly number[]): Promise<{ outcome: Outcome; fuel: number; colorType?: string }> {
    const step: Step = cases ? ['ask', name, takes, cases.join(' ')] : ['askAll', name, takes];
    const { results, trouble, fuel } = await subject.run([rows, step]);
    const [colorType, answers = trouble?.answers ?? ''] = results.map(({ value }) => value);
    if (trouble && colorType === undefined)
      return {
        outcome: { ...outcomeOfCrash({ kind: 'construction', owner: 'RowOfColors' }, trouble), status: 'notChecked' },
        fuel,
      };

    const given = Math.min(answers.length, cases?.length ?? right.length);
    let index = 0;
    while (index < given && answers.charCodeAt(index) - ZERO === right[cases?.[index] ?? index]) index++;
    const pair = cases?.[index] ?? index;
    if (index === given) return { outcome: trouble ? outcomeOfCrash(callOf(pair), trouble) : PASSED, fuel, colorType };

    const [expected = 0, wrong] = [right[pair], answers.charCodeAt(index) - ZERO];
    const [, alone] = (await subject.run([rows, stepFor(callOf(pair))])).results;
    const [actual = String(wrong)] = alone?.value.split(' ').slice(1) ?? [];
    const isRightAlone = Number(actual) === expected;
    const answered = cases?.map((other, at) => ({ ...callOf(other), answer: answers.charCodeAt(at) - ZERO }));
    const outcome: Outcome = {
      status: 'failed',
      input: callOf(pair),
      finding: { kind: 'returned', expected, actual: isRightAlone ? String(wrong) : actual },
      cause: isRightAlone ? 'leftover-state' : answered && !trouble ? misconception(quantity, answered) : undefined,
      printed: alone?.printed,
    };
    return { outcome, fuel, colorType };
  }

  const cases = takes === 'row' ? coveringCases() : times(right.length, (pair) => pair);
  const first = await tryOn(cases);
  if (first.outcome.status !== 'passed' || cases.length === right.length) return first;
  const sampled = { ...first, outcome: { ...PASSED, sampled: cases.length } };
  if (!isCheap(first.fuel, cases.length, right.length)) return sampled;
  const all = await tryOn();
  return all.outcome.status === 'notChecked' ? sampled : all;
}

/** A misconception is named only if it predicts every answer. */
function misconception(quantity: Quantity, answered: readonly (RowCall & { answer: number })[]): Cause | undefined {
  const fits = (predict: (row: number, argument: number) => number): boolean =>
    answered.every(({ row, argument, answer }) => answer === predict(row, argument));
  if (fits(() => 0)) return 'always-zero';
  if (quantity === 'white') {
    return misplacedCause(
      answered.map(({ row, argument, answer }) => ({
        secret: codeAt(row),
        guess: codeAt(argument),
        misplaced: answer,
      })),
    );
  }
  const withoutLast = (row: number, other: number): number =>
    quantity === 'count'
      ? countOf(codeAt(row).slice(0, -1), other)
      : countsFor(row, other).black - Number(codeAt(row).at(-1) === codeAt(other).at(-1));
  if (fits(withoutLast)) return 'last-position';
  const isOnce = quantity === 'count' && fits((row, color) => Number(codeAt(row).includes(color)));
  return isOnce ? 'colour-counted-once' : undefined;
}
