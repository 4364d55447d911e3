import { seededBy } from '../../core/chance';
import type { Code } from '../../core/code';
import { sameItems, times } from '../../core/values';
import { fitsAll, type Clue } from './codeSpace';
import { runGame, type GameRun } from './gameRun';
import type { GameSetup } from './gameSetup';
import type { GameVerdict } from './gameVerdict';
import { openingGuesses } from './guesses';
import type { InputStyle } from './inputStyles';
import { judgeRun } from './judgeRun';
import type { Plan } from './player';
import { cluesIn, judgedBy } from './transcript';

/** A limit of tries may end a run before the secret is found. The seed then brings the same secret back. */
const MOST_RUNS_FOR_A_SECRET = 12;
/** Of the secrets that an unfinished game leaves open, so many stand for all. */
const MOST_OPEN_SECRETS = 200;

export interface JudgedRun extends GameRun {
  readonly verdict: GameVerdict;
}

export type Search = [first: JudgedRun, ...later: JudgedRun[]];

const judged = (setup: GameSetup, run: GameRun): JudgedRun => ({
  ...run,
  verdict: judgeRun(setup, run),
});

/** Runs of one program in one style of input. Each is judged by itself, in case a seed does not repeat a run. */
export class Series {
  readonly runs: JudgedRun[] = [];
  private readonly searches = new Map<number, Search>();

  constructor(
    readonly setup: GameSetup,
    readonly style: InputStyle,
  ) {}

  /** The most tries that the program has allowed. */
  get longest(): number {
    const answered = ({ player: { tries }, verdict }: JudgedRun): number =>
      verdict.kind === 'right' ? tries.length : tries.findLastIndex(({ readings }) => readings.some(Boolean)) + 1;
    return Math.max(...this.runs.map(answered));
  }

  /** A win at the first guess looks like many other things. So such a guess is tried again, in second place. */
  async play(seed: number, plan: Plan): Promise<JudgedRun> {
    let run = judged(this.setup, await runGame(this.setup, this.style, seed, plan));
    const first = run.player.tries[0]?.guess;
    const other = first && openingGuesses(this.setup.assignment).find((guess) => !sameItems(guess, first));
    for (const guesses of first && other
      ? [
          [other, first],
          [first, other],
        ]
      : []) {
      if (!this.mayHaveWonAtOnce(run)) break;
      const rest = plan.guesses.filter((guess) => !guesses.some((early) => sameItems(early, guess)));
      run = judged(
        this.setup,
        await runGame(this.setup, this.style, seed, { ...plan, guesses: [...guesses, ...rest] }),
      );
    }
    this.runs.push(run);
    return run;
  }

  /** The runs that it took to find this seed's secret, or to give up. */
  async search(seed: number): Promise<Search> {
    const known = this.searches.get(seed);
    if (known) return known;
    const runs: Search = [await this.play(seed, { guesses: openingGuesses(this.setup.assignment) })];
    this.searches.set(seed, runs);
    while (runs.length < MOST_RUNS_FOR_A_SECRET && this.canGoOn(runs))
      runs.push(await this.play(seed, { guesses: [], earlier: runs.map(({ player }) => player.tries) }));
    return runs;
  }

  /** The secrets that the first of these runs may have had. */
  possibleSecrets(runs: readonly JudgedRun[]): Code[] {
    const { space } = this.setup;
    const [first] = runs;
    const last = runs.at(-1)?.verdict;
    if (first?.typedSecret) return [first.typedSecret];
    if (first?.verdict.kind === 'right') return [first.verdict.secret];
    const reader = first?.verdict.kind === 'unfinished' ? first.verdict.reader : undefined;
    const cluesOf = (some: readonly JudgedRun[]): Clue[] =>
      reader === undefined
        ? []
        : some.flatMap(({ player }) => cluesIn(this.setup, judgedBy(player.tries, reader), reader));
    if (last?.kind === 'right' && fitsAll(last.secret, cluesOf(runs))) return [last.secret];
    const byAll = space.fitting(cluesOf(runs));
    const open = byAll.length > 0 ? byAll : space.fitting(cluesOf(runs.slice(0, 1)));
    const random = seededBy('open secrets');
    const some =
      open.length > MOST_OPEN_SECRETS
        ? times(MOST_OPEN_SECRETS, () => open[Math.floor(random() * open.length)] ?? 0)
        : [...open];
    return some.map((code) => space.codeAt(code));
  }

  private canGoOn(runs: readonly JudgedRun[]): boolean {
    const last = runs.at(-1);
    if (last?.verdict.kind !== 'unfinished' || last.trouble || last.player.tries.length === 0) return false;
    const lastGuesses = runs.slice(-2).map(({ input }) => input.typed.join());
    return runs.length === 1 || new Set(lastGuesses).size > 1;
  }

  private mayHaveWonAtOnce({ player, verdict, trouble }: JudgedRun): boolean {
    const [first] = player.tries;
    if (!first || verdict.kind === 'right' || (trouble && player.tries.length === 1)) return false;
    const { length } = this.setup.assignment;
    return (
      !first.readings.some((reading) => reading?.isPlain) || first.readings.some((reading) => reading?.black === length)
    );
  }
}
