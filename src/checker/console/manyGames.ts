/** Plays a game with many secrets, and tests each secret that it finds with chosen guesses. */
import { isSecretTyped } from '../../assignment';
import { seededBy } from '../../core/chance';
import type { Code } from '../../core/code';
import { sameItems } from '../../core/values';
import { outcomeOfCrash } from '../labDefinition';
import { PASSED, type Cause, type Outcome } from '../result';
import { agrees, countsFor, hasRepeats, mayBeGuessed, spelt } from './codes';
import { outcomeOfFault, type GameFault } from './findings';
import type { GameVerdict } from './gameVerdict';
import { nearMiss, patternOf, testingGuesses } from './guesses';
import { SHORTEST_LIMIT } from './player';
import { countsOf } from './readers';
import { gamesToSeeRepeat, varietyOf } from './secretVariety';
import type { JudgedRun, Series } from './series';
import { smallestMistake } from './smallestMistake';
import type { Try } from './transcript';
import { wrongTries } from './tries';

/** The first secrets are all tested. A later one is tested if its pegs repeat in a new way. */
const TESTED_SECRETS = 8;
const MOST_TESTING_GUESSES = 9;
const FEWEST_WINS = 4;

const failure = ({ setup }: Series, run: JudgedRun, fault: GameFault, cause?: Cause, printed?: string): Outcome => ({
  ...outcomeOfFault(fault, setup.owner),
  input: run.input,
  cause,
  printed,
});

export async function playManyGames(series: Series): Promise<Outcome> {
  const { assignment } = series.setup;
  const drawsSecret = !isSecretTyped(assignment);
  const fewestGames = Math.max(TESTED_SECRETS, drawsSecret ? gamesToSeeRepeat(assignment) : 0);
  const secrets: Code[][] = [];
  const triedPatterns = new Set<string>();
  const cleared = new Set<JudgedRun>();
  for (let seed = 0; ; seed++) {
    const runs = await series.search(seed);
    const last = runs.at(-1) ?? runs[0];
    const secret = last.verdict.kind === 'right' && !last.trouble ? last.verdict.secret : undefined;
    if (secret && (seed < TESTED_SECRETS || !triedPatterns.has(patternOf(secret, secret))))
      await testSecret(series, runs, secret, triedPatterns);
    for (const run of series.runs.filter((other) => !cleared.has(other))) {
      const outcome = await faultIn(series, run, run.verdict);
      if (outcome) return outcome;
      cleared.add(run);
    }
    const early = earlyEnd(series);
    if (early) return early;
    secrets.push(series.possibleSecrets(runs));
    if (seed + 1 < TESTED_SECRETS) continue;
    const doubt = doubtAbout(series, secrets);
    if (doubt) return doubt;
    const variety = drawsSecret ? varietyOf(assignment, secrets) : 'varied';
    if (typeof variety === 'object')
      return secretInOpening(series, secrets) ?? failure(series, last, variety.fault, variety.cause);
    if (variety === 'varied' && seed + 1 >= fewestGames) return wrongCountOfTries(series) ?? PASSED;
  }
}

/** Plays the seed again, with no more guesses than the program has been seen to allow. */
async function testSecret(series: Series, runs: readonly JudgedRun[], secret: Code, tried: Set<string>): Promise<void> {
  const { assignment } = series.setup;
  const seed = runs[0]?.input.seed ?? 0;
  const room = Math.min(series.longest - 1, MOST_TESTING_GUESSES);
  tried.add(patternOf(secret, secret));
  // A verdict from an earlier run that does not fit counts only once it is given in the run that shows the secret.
  const isMisfit = ({ guess, readings }: Try): boolean =>
    !sameItems(guess, secret) && !readings.some((reading) => agrees(reading ?? countsOf(), countsFor(secret, guess)));
  const misfit = runs.flatMap(({ player }) => player.tries).find(isMisfit)?.guess;
  const first = [misfit, nearMiss(assignment, secret, seed % secret.length)].filter((guess) => guess !== undefined);
  const madeUp = testingGuesses(
    assignment,
    secret,
    Math.max(1, room - first.length),
    tried,
    seededBy(`guesses ${seed}`),
  );
  const guesses = (room > first.length || misfit || seed % 2 === 0 ? [...first, ...madeUp] : madeUp).slice(0, room);
  await series.play(seed, { guesses: [...guesses, secret] });
}

async function faultIn(series: Series, run: JudgedRun, verdict: GameVerdict): Promise<Outcome | undefined> {
  const { repeats, pegs } = series.setup.assignment;
  if (run.trouble) return outcomeOfCrash(run.input, run.trouble);
  if (verdict.kind === 'right' && !repeats && hasRepeats(verdict.secret))
    return failure(series, run, { kind: 'repeatInSecret', secret: spelt(pegs, verdict.secret) });
  if (verdict.kind !== 'wrong') return undefined;
  const smallest = verdict.reader === undefined ? undefined : await smallestMistake(series, run, verdict.reader);
  if (smallest) return smallest;
  if (verdict.otherwise) return faultIn(series, run, verdict.otherwise);
  return failure(series, run, verdict.fault(), verdict.cause, verdict.printed);
}

/** An assignment that types one fixed secret before each game is to blame for that itself. */
function secretInOpening({ setup, style }: Series, secrets: readonly (readonly Code[])[]): Outcome | undefined {
  const { pegs, dialogue } = setup.assignment;
  const opening = `\n${dialogue?.opening?.join('\n') ?? ''}\n`;
  const isTyped = (code: Code): boolean => opening.includes(`\n${spelt(pegs, code, style.separator)}\n`);
  const secret = secrets.every((open) => open.some(isTyped)) ? secrets.flat().find(isTyped) : undefined;
  return secret && outcomeOfFault({ kind: 'secretInOpening', secret: spelt(pegs, secret) }, setup.owner);
}

/** A limit of tries ends every lost game after as many tries. */
function earlyEnd(series: Series): Outcome | undefined {
  const limit = Math.max(series.longest, series.setup.assignment.dialogue ? 0 : SHORTEST_LIMIT);
  const run = series.runs.find(
    ({ verdict, player }) => verdict.kind === 'unfinished' && verdict.hasGivenUp && player.tries.length < limit,
  );
  const tries = run?.player.tries ?? [];
  return run && failure(series, run, { kind: 'endsEarly', tries: tries.length }, undefined, tries.at(-1)?.printed);
}

/** A pass needs some wins, and one way of reading that is right throughout. */
function doubtAbout(series: Series, secrets: readonly (readonly Code[])[]): Outcome | undefined {
  const { setup, runs, longest } = series;
  const notChecked = (run: JudgedRun | undefined, fault: GameFault, at: number): Outcome => ({
    ...outcomeOfFault(fault, setup.owner),
    input: run?.input,
    printed: run?.player.tries.at(at)?.printed,
  });
  const wins = runs.flatMap(({ verdict }) => (verdict.kind === 'right' ? [verdict.readers] : []));
  const hasReader = wins[0]?.some((reader) => wins.every((readers) => readers.includes(reader))) ?? true;
  const isUnclear = ({ verdict }: JudgedRun): boolean =>
    verdict.kind === 'unclear' || (verdict.kind === 'wrong' && verdict.otherwise?.kind === 'unclear');
  if (!hasReader || runs.some(isUnclear) || setup.verdicts.hasGivenUp())
    return notChecked(runs[0], setup.verdicts.fault(), 0);

  // A secret with a repeat cannot be won where a guess may have none, but its verdicts have all been right.
  const unwinnable = secrets.filter((open) => open.every((secret) => !mayBeGuessed(setup.assignment, secret)));
  if (wins.length + unwinnable.length < FEWEST_WINS) return notChecked(runs[0], { kind: 'neverWon' }, -1);

  // The pattern may find nothing where there is nothing to tell, or once the tries are used up.
  const unmatched = runs.find(({ player: { tries }, input }) => {
    const last = tries.at(-1);
    if (!setup.verdicts.isCertain || !last || last.readings[0] || tries.length >= longest) return false;
    return secrets[input.seed]?.every((secret) => !agrees(countsOf(), countsFor(secret, last.guess)));
  });
  return unmatched && notChecked(unmatched, setup.verdicts.fault(), -1);
}

/** Only the handout asks for the number of tries, so it is not looked for in a dialogue with verdicts of its own. */
function wrongCountOfTries(series: Series): Outcome | undefined {
  const { verdicts, assignment } = series.setup;
  // In a game won at once, every line is new.
  const won = series.runs.filter(({ verdict, player }) => verdict.kind === 'right' && player.tries.length > 1);
  const closings = won.map(({ player: { tries } }) => ({ tries: tries.length, lines: tries.at(-1)?.newLines ?? [] }));
  const wrong = verdicts.isCertain ? undefined : wrongTries(closings, assignment.length);
  const run = wrong && won[wrong.game];
  if (!run) return undefined;
  const { tries } = run.player;
  const isOffByOne = [1, -1].some((off) =>
    closings.every((closing) => closing.lines.flat().includes(closing.tries + off)),
  );
  const fault: GameFault = { kind: 'tries', expected: tries.length, actual: wrong.said };
  return failure(series, run, fault, isOffByOne ? 'tries-off-by-one' : undefined, tries.at(-1)?.printed);
}
