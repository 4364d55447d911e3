/** All that the checker knows about each method of the console lab. */
import type { Cause } from '../result';
import { countOf } from '../../core/values';
import { misplacedCause } from '../misplacedCauses';
import type { Pair } from '../patterns';
import { countsFor } from './codes';
import type { Quantity } from './findings';

/** A call, and what the student's method has returned. */
export interface Answered {
  readonly pair: Pair;
  readonly answer: number;
}

/** A method of the row class. Its pair is the row, and then another row or one colour. */
export interface RowMethod {
  readonly counts: Quantity;
  rightAnswer(pair: Pair): number;
  /** A misconception is named only if it predicts every answer. */
  misconception(answers: readonly Answered[]): Cause | undefined;
}

const predicts = (answers: readonly Answered[], predict: (pair: Pair) => number): boolean =>
  answers.every(({ pair, answer }) => answer === predict(pair));

const skipsLastPosition = (method: RowMethod, answers: readonly Answered[]): boolean =>
  predicts(answers, ([row, argument]) => method.rightAnswer([row.slice(0, -1), argument]));

const COLOR_COUNT: RowMethod = {
  counts: 'color',
  rightAnswer: ([row, [color]]) => countOf(row, color),
  misconception(answers) {
    if (skipsLastPosition(this, answers)) return 'last-position';
    return predicts(answers, (pair) => Math.min(1, this.rightAnswer(pair))) ? 'colour-counted-once' : undefined;
  },
};

const CODE_BLACK: RowMethod = {
  counts: 'black',
  rightAnswer: ([row, other]) => countsFor(row, other).black,
  misconception(answers) {
    return skipsLastPosition(this, answers) ? 'last-position' : undefined;
  },
};

const CODE_WHITE: RowMethod = {
  counts: 'white',
  rightAnswer: ([row, other]) => countsFor(row, other).white,
  misconception: (answers) =>
    misplacedCause(answers.map(({ pair: [secret, guess], answer }) => ({ secret, guess, misplaced: answer }))),
};

/** The game's main, which is played and not called. */
export const GAME = 'Game.main';

/** By their ids. */
export const ROW_METHODS: Readonly<Partial<Record<string, RowMethod>>> = {
  'RowOfColors.colorCount': COLOR_COUNT,
  'RowOfColors.numCodeBlack': CODE_BLACK,
  'RowOfColors.numCodeWhite': CODE_WHITE,
};
