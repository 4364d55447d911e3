/** Seeded boards that a student's own game could be in. */
import { lettersOf, rulesOf, type GreenfootAssignment } from '../../assignment';
import { seededBy } from '../../core/chance';
import { randomCode, type Code, type Random } from '../../core/code';
import { JUDGES, leftAligned, marksFor, tally, type Judge, type Mark } from '../../core/judges';
import { times } from '../../core/values';
import { scoreOfMarks } from '../../core/score';
import { shuffled } from '../patterns';
import { judged, withMarks } from './effects';
import { lettersAt, pegItems, rowsOf, sceneWith, secretOf, withFigureAt, withItems, type Scene } from './scene';

/** A row is `stale` if its balloons were given for other pegs, as after the player has changed one. */
export type RowKind = 'empty' | 'partlyFilled' | 'full' | 'judged' | 'stale';

export const ANY_ROW: readonly RowKind[] = [
  'empty',
  'partlyFilled',
  'full',
  'full',
  'judged',
  'judged',
  'judged',
  'stale',
];

export type Tally = Record<Mark, number>;

/** Enough to find a guess for any count of balloons that one can earn. */
const SEARCHED_GUESSES = 100;

export class BoardMaker {
  private readonly random: Random;

  constructor(
    readonly edition: GreenfootAssignment,
    seed: string,
  ) {
    this.random = seededBy(seed);
  }

  /** A whole number from 0 to `count` - 1. */
  below(count: number): number {
    return Math.floor(this.random() * count);
  }

  oneOf<T>(choices: readonly T[]): T {
    return choices[this.below(choices.length)] as T;
  }

  /** The opening board, with a random secret. */
  start(): Scene {
    return sceneWith(this.edition, lettersOf(this.edition, this.anyCode()));
  }

  /** Fills each of these rows with the given chance, in one of the given ways. */
  withRows(scene: Scene, rows: readonly number[], chance: number, kinds = ANY_ROW): Scene {
    return rows.reduce(
      (before, y) => (this.random() < chance ? this.withRow(before, y, this.oneOf(kinds)) : before),
      scene,
    );
  }

  withRow(scene: Scene, y: number, kind: RowKind): Scene {
    if (kind === 'empty') return scene;
    const secret = secretOf(scene);
    const pegs = pegItems(y, lettersOf(this.edition, this.guessAt(secret)));
    if (kind === 'partlyFilled')
      return withItems(scene, shuffled(pegs, this.random).slice(1 + this.below(pegs.length - 1)));
    const full = withItems(scene, pegs);
    if (kind === 'full') return full;
    const judge = this.oneOf(JUDGES);
    return kind === 'judged'
      ? judged(full, judge, y)
      : withMarks(full, y, marksFor(judge, secret, this.guessAt(secret)));
  }

  /** A row with just these balloons. Where no guess earns them, it is as a save file can have it. */
  withScoredRow(scene: Scene, y: number, wanted: Tally): Scene {
    const secret = secretOf(scene);
    const withGuess = (guess: Code): Scene => withItems(scene, pegItems(y, lettersOf(this.edition, guess)));
    for (let tries = 0; tries < SEARCHED_GUESSES; tries++) {
      const guess = this.guessAt(secret);
      const { exact, misplaced } = tally(marksFor('nice', secret, guess));
      if (exact === wanted.exact && misplaced === wanted.misplaced)
        return judged(withGuess(guess), this.oneOf(['nice', 'friend', 'friend']), y);
    }
    return withMarks(withGuess(this.anyCode()), y, shuffled(leftAligned(secret.length, wanted), this.random));
  }

  /** Drags each judge, with the given chance, to a block of the middle column that is free. */
  withJudgesMoved(scene: Scene, chance: number, judges: readonly Judge[] = JUDGES): Scene {
    return judges.reduce((before, judge) => {
      const cell = { x: this.edition.length, y: this.oneOf(rowsOf(this.edition)) };
      return this.random() < chance && lettersAt(before, cell).length === 1
        ? withFigureAt(before, judge, cell)
        : before;
    }, scene);
  }

  private anyCode(): Code {
    return randomCode(rulesOf(this.edition), this.random);
  }

  /** Random pegs would seldom earn many balloons, so a guess starts from the secret. */
  private guessAt(secret: Code): Code {
    const start = this.random() < 0.5 ? secret : shuffled(secret, this.random);
    const changed = this.random();
    return start.map((peg) => (this.random() < changed ? this.below(this.edition.pegs.length) : peg));
  }
}

/** Each count of balloons that a row has room for, the lowest score first. */
export const talliesOf = (edition: GreenfootAssignment): Tally[] =>
  times(edition.length + 1, (exact) => times(edition.length + 1 - exact, (misplaced) => ({ exact, misplaced })))
    .flat()
    .sort((a, b) => scoreOfMarks(edition, a) - scoreOfMarks(edition, b));
