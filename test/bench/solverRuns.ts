// Each measurement runs in a fresh process: node solverRuns.js tree|cell|job|hints|puzzles <arguments>
import { isMainThread, Worker } from 'node:worker_threads';
import { Comparison } from '../../src/coach/comparison';
import { marksFor } from '../../src/core/judges';
import '../../src/host/coach/nodeWorker';
import { SolverThreads } from '../../src/host/coach/solverThreads';
import { hint } from '../../src/solver/hint';
import { makePuzzle } from '../../src/solver/puzzle';
import { unpack } from '../../src/solver/packed';
import { spaceFor } from '../../src/solver/space';
import { playAll } from '../../src/solver/strategies';
import { warmUp } from '../../src/solver/warmUp';

const [what, pegs, colors, option] = process.argv.slice(2);
const shape = { pegs: Number(pegs), colors: Number(colors), repeats: true };

/** Plays seeded games for every judge: following the hints, guessing at random, and changing judges at random. */
function hints(games) {
  let seed = 1022;
  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const judges = ['nice', 'judge', 'friend'];
  const times = [];
  const began = performance.now();
  warmUp(spaceFor(shape));
  const warmUpTime = performance.now() - began;
  let proven = 0;
  for (let game = 0; game < games; game++) {
    const style = Math.floor(game / 3) % 3;
    const clues = [];
    let secret;
    for (let row = 1; row <= 7; row++) {
      const judge = judges[style === 2 ? below(3) : game % 3];
      const start = performance.now();
      const space = spaceFor(shape);
      const found = hint(space, clues, judge);
      times.push(performance.now() - start);
      proven += Number(found.proven);
      if (found.remaining === 1) break;
      const anyCode = () => unpack(space.codes[below(space.codes.length)], shape.pegs);
      const guess = style === 0 ? found.guess : anyCode();
      secret ??= anyCode();
      clues.push({ row, guess, verdict: { judge, marks: marksFor(judge, secret, guess) } });
    }
  }
  return { warmUp: warmUpTime, times, proven, megabytes: process.resourceUsage().maxRSS / 1024 };
}

/** The time of NiceJudge's job, from request to result, among whatever `ask` asks of the solver. */
async function onOneThread(ask) {
  const solver = new SolverThreads((onReply) => {
    const worker = new Worker(import.meta.filename).on('message', onReply);
    return { post: (request) => worker.postMessage(request), stop: () => worker.terminate() };
  }, 1);
  let timed;
  const run = async (name, input, job) => {
    const start = performance.now();
    const outcome = await solver.run(name, input, job);
    if (input.judge === 'nice' && input.strategy === option) timed = { ...outcome, time: performance.now() - start };
    return outcome;
  };
  await ask({ cores: 1, run });
  solver.dispose();
  return timed;
}

const fillTable = (solver) => new Comparison(solver, () => {}).run(shape);

const runAlone = (solver) =>
  solver.run(
    'playAll',
    { shape, judge: 'nice', strategy: option },
    { signal: new AbortController().signal, onProgress() {} },
  );

/** The times for that many seeds at each level, the cold first one included. */
const puzzles = (seeds) =>
  Array.from({ length: 3 * seeds }, (_, index) => {
    const start = performance.now();
    if (!makePuzzle({ ...shape, pegSet: 'colors', rows: 999 }, (index % 3) + 1, index)) throw new Error('No puzzle.');
    return performance.now() - start;
  });

const measure = {
  tree: () => playAll(shape, 'nice', option),
  cell: () => onOneThread(fillTable),
  job: () => onOneThread(runAlone),
  hints: () => hints(Number(option)),
  puzzles: () => puzzles(Number(option)),
};
if (isMainThread) console.log(JSON.stringify(await measure[what]()));
