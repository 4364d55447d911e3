import type { Code } from '../../core/code';
import { sameItems } from '../../core/values';
import { numberOfCode } from '../patterns';
import { countsFor, guessesMayRepeat, secretCount } from './codes';
import { fitsAll } from './codeSpace';
import type { GameSetup } from './gameSetup';
import { nearMiss, openingGuesses } from './guesses';
import { RISK } from './secretVariety';
import {
  cluesIn,
  blackOnly,
  bothCounts,
  whiteOnly,
  judgedBy,
  readersOf,
  Transcript,
  whiteAsBlack,
  type CountsBelieved,
  type Try,
} from './transcript';

const MOST_TRIES = 30;
/** A program that ends sooner than this has no limit of tries, unless the assignment describes its dialogue. */
export const SHORTEST_LIMIT = 6;
/** So many of the possible secrets are looked at for one that can be guessed. */
const MOST_LOOKED_AT = 5000;

export interface Plan {
  /** The first guesses. After them the player looks for the secret. */
  readonly guesses: readonly Code[];
  /** Whether to stop after those instead. */
  readonly isWhole?: boolean;
  /** Earlier runs with the same seed. They help to choose guesses, but prove nothing about this run. */
  readonly earlier?: readonly (readonly Try[])[];
}

/** Plays against a program whose secret is unknown, choosing each guess from what it has printed so far. */
export class Player {
  readonly tries: Try[] = [];
  /** The answers to the winning guess, typed again because the program went on reading. */
  readonly afterWin: Try[] = [];
  readonly transcript: Transcript;
  /** Whether the game proper is over, so that the input which follows may well upset the program. */
  hasStopped = false;
  hasWon = false;

  constructor(
    private readonly setup: GameSetup,
    private readonly plan: Plan,
    /** It only helps to tell a win. The guesses are chosen without it, so that they show the program's own secret. */
    private readonly typedSecret?: Code,
  ) {
    this.transcript = new Transcript(setup);
  }

  hear(guess: Code, printed: string): void {
    (this.hasStopped ? this.afterWin : this.tries).push(this.transcript.add(guess, printed));
  }

  /** Undefined to stop the program. */
  nextGuess(): Code | undefined {
    const last = this.tries.at(-1);
    if (this.hasStopped) return this.winsAgain() && !this.isSureOfPlayingOn() ? last?.guess : undefined;
    this.hasWon = this.isWon();
    const guess = this.hasWon ? last?.guess : this.mayBeLost() ? undefined : this.choose();
    this.hasStopped = this.hasWon || guess === undefined;
    return guess;
  }

  /** Whether the winning guess went on winning, more often than new games with new secrets would allow. */
  playsOn(readers: readonly number[]): boolean {
    return this.winsAgain(readers) && this.isSureOfPlayingOn();
  }

  private winsAgain(readers: readonly number[] = readersOf(this.tries)): boolean {
    const { length } = this.setup.assignment;
    return readers.some((reader) => this.afterWin.every(({ readings }) => readings[reader]?.black === length));
  }

  private isSureOfPlayingOn(): boolean {
    // One check wins fewer than a thousand games.
    return secretCount(this.setup.assignment) ** -this.afterWin.length < RISK / 1000;
  }

  private anySecretFits(reader: number, believed: CountsBelieved): boolean {
    const clues = cluesIn(this.setup, this.tries, reader, believed);
    // The last guess is the likeliest, and saves looking at every code.
    return fitsAll(clues.at(-1)?.guess ?? [], clues) || this.setup.space.fitting(clues).length > 0;
  }

  private isWon(): boolean {
    const { tries, setup } = this;
    const last = tries.at(-1);
    if (!last) return false;
    const saysWon = (reader: number): boolean => last.readings[reader]?.black === setup.assignment.length;
    if (setup.verdicts.isCertain) return saysWon(0);
    const readers = readersOf(tries);
    const isSilent = tries.length > 1 && !last.readings.some(Boolean) && last.newLines.length > 0;
    if (isSilent && this.typedSecret && sameItems(last.guess, this.typedSecret)) return true;
    // A program may congratulate without giving a verdict, and then offer another game.
    const winsSilently = (reader: number): boolean =>
      !last.readings[reader] &&
      last.newLines.length > 0 &&
      fitsAll(last.guess, cluesIn(setup, tries.slice(0, -1), reader));
    if (!readers.some((reader) => saysWon(reader) || winsSilently(reader))) return false;
    if (this.hasFallenSilent()) return true;
    // With swapped labels, a guess of misplaced pegs only passes for a win. Only further guesses can tell.
    const isAmbiguous = tries.length === 1 || last.newLines.length === 0;
    if (isAmbiguous && readers.some((reader) => this.anySecretFits(reader, whiteAsBlack))) return false;
    // "0 black 4 white" can be read as four black, so it is a win only if every reading that still fits agrees.
    const fitting = readers.filter((reader) => this.anySecretFits(reader, bothCounts));
    return fitting.length > 0 ? fitting.every(saysWon) : readers.some(winsSilently);
  }

  /** No verdict is a verdict of nothing only from a program that leaves its zeros out. */
  private hasFallenSilent(): boolean {
    const { tries } = this;
    if (tries.at(-1)?.readings.some(Boolean) ?? true) return false;
    const hasZero = ({ readings }: Try): boolean =>
      readings.some((reading) => reading?.isPlain && (reading.black === 0 || reading.white === 0));
    return this.setup.verdicts.isCertain || tries.some(hasZero);
  }

  /** New words late in a game may say that the tries are used up. What follows could be a menu, or another secret. */
  private mayBeLost(): boolean {
    return this.hasFallenSilent() || (this.tries.length >= SHORTEST_LIMIT && this.tries.at(-1)?.newLines.length !== 0);
  }

  /** If the verdicts contradict each other, one of the two numbers may still lead to the secret, and so to the fault. */
  private choose(): Code | undefined {
    const { tries, setup, plan } = this;
    const planned = plan.guesses[tries.length];
    if (planned || plan.isWhole || tries.length >= MOST_TRIES) return planned;
    for (const earlier of plan.earlier?.length ? [plan.earlier, []] : [[]]) {
      const all = [...earlier.flat(), ...tries];
      for (const believed of [bothCounts, blackOnly, whiteAsBlack, whiteOnly]) {
        for (const reader of readersOf(all)) {
          const hasSaid = (count: 'black' | 'white'): boolean =>
            all.some(({ readings }) => readings[reader]?.[count] !== undefined);
          if (believed !== bothCounts && !hasSaid(believed === blackOnly ? 'black' : 'white')) continue;
          const known = [...earlier.flatMap((run) => judgedBy(run, reader)), ...tries];
          const secrets = setup.space.fitting(cluesIn(setup, known, reader, believed));
          const guess = this.guessAmong(secrets);
          const isLastStep = guess && secrets.length === 1 && believed === bothCounts && !plan.earlier?.length;
          if (guess) return isLastStep ? this.nearMissOr(guess) : guess;
        }
      }
    }
    return tries.length === 0 ? openingGuesses(setup.assignment)[0] : undefined;
  }

  /** One that has not been tried. Each run of a seed starts at another, so that none gets stuck where the last did. */
  private guessAmong(secrets: Int32Array): Code | undefined {
    const { space, assignment } = this.setup;
    const tried = new Set(this.tries.map(({ guess }) => numberOfCode(guess, assignment.pegs.length)));
    const start = Math.floor(secrets.length * (0.5 + 0.382 * (this.plan.earlier?.length ?? 0)));
    const untried = (isAllowed: (code: number) => boolean, among: Int32Array, most: number): Code | undefined => {
      for (let step = 0; step < Math.min(among.length, most); step++) {
        const code = among[(start + step) % among.length] ?? 0;
        if (!tried.has(code) && isAllowed(code)) return space.codeAt(code);
      }
      return undefined;
    };
    if (assignment.repeats && guessesMayRepeat(assignment)) return untried(() => true, secrets, MOST_LOOKED_AT);
    const plain = untried((code) => !space.hasRepeats(code), secrets, secrets.length);
    if (plain) return plain;
    if (guessesMayRepeat(assignment)) return untried(() => true, secrets, MOST_LOOKED_AT);
    // Secrets that cannot be typed can still be told apart.
    const [one = 0, ...others] = secrets.subarray(0, assignment.length);
    const tellsApart = (code: number): boolean => {
      if (space.hasRepeats(code)) return false;
      const judge = space.judgeOf(space.codeAt(code));
      return others.some((other) => judge(other).black !== judge(one).black);
    };
    return others.length > 0 ? untried(tellsApart, space.all, space.all.length) : undefined;
  }

  /** One peg short must not end the game, so the known secret is first missed by one peg. */
  private nearMissOr(secret: Code): Code {
    const isNear = ({ guess }: Try): boolean => countsFor(secret, guess).black === secret.length - 1;
    if (this.tries.length >= SHORTEST_LIMIT || this.tries.some(isNear)) return secret;
    return nearMiss(this.setup.assignment, secret, 0) ?? secret;
  }
}
