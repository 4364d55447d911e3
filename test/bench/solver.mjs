import { strictEqual } from 'node:assert';
import { bundle, median, ms, report, timeProcess } from './measure.mjs';

const faster = (times) => ({ allowed: 1 / times, target: `${times}× faster` });
const optimalPeer = (rules) => ['-r', rules, '-s', 'optimal'];

/** A `tree` is timed as a whole process. The rest time themselves: a `cell` of the Strategies tab,
 * and a `job` on a new thread. */
const TREES = [
  {
    as: 'tree',
    size: [5, 8],
    strategy: 'mostParts',
    total: 181834,
    peerArgs: ['-r', 'lg', '-s', 'parts'],
    ...faster(8),
  },
  {
    as: 'tree',
    size: [4, 7],
    strategy: 'optimal',
    total: 11228,
    runs: 3,
    peerArgs: optimalPeer('p4c7r'),
    ...faster(5),
  },
  {
    as: 'cell',
    size: [4, 6],
    strategy: 'optimal',
    total: 5625,
    peerArgs: optimalPeer('mm'),
    allowed: 1,
    target: 'level',
  },
  { as: 'job', size: [4, 6], strategy: 'optimal', total: 5625 },
  { as: 'tree', size: [5, 8], strategy: 'expectedSize', total: 180287 },
  { as: 'tree', size: [5, 8], strategy: 'minimax', total: 183966 },
];

const WHERE = { tree: 'process', cell: 'warm thread', job: 'new thread' };

const HINTS = [
  { size: [4, 6], games: 90, limit: 16, share: 1 },
  { size: [5, 8], games: 45, limit: 50, share: 1 },
  { size: [6, 10], games: 18, limit: 1000, share: 0.9 },
];

export async function benchSolver({ peer }) {
  const script = await bundle('solverRuns');
  for (const { as, size, strategy, total, runs = 9, peerArgs, allowed, target } of TREES) {
    const [ours, theirs] = [[], []];
    for (let run = 0; run < runs; run++) {
      const { time, output } = timeProcess(process.execPath, [script, as, ...size, strategy]);
      const outcome = JSON.parse(output);
      strictEqual(outcome.total, total);
      ours.push(outcome.time ?? time);
      if (!peer || !peerArgs) continue;
      const other = timeProcess(peer, [...peerArgs, '-S', '-q']);
      strictEqual(parseInt(other.output, 10), total);
      theirs.push(other.time);
    }
    report(`${size.join('×')} ${strategy}, ${WHERE[as]} (total ${total})`, ms(median(ours)));
    if (theirs.length === 0) continue;
    const ratio = median(ours) / median(theirs);
    report('  the peer', `${ms(median(theirs))}, ${(1 / ratio).toFixed(2)}× ours`, target, ratio <= allowed);
  }

  for (const { size, games, limit, share } of HINTS) {
    const { warmUp, times, proven, megabytes } = JSON.parse(
      timeProcess(process.execPath, [script, 'hints', ...size, games]).output,
    );
    const slowest = Math.max(...times);
    report(
      `${size.join('×')} hints (${times.length}, ${proven} proven best)`,
      `median ${ms(median(times))}, slowest ${ms(slowest)}`,
      `${100 * share}% proven, all under ${limit} ms`,
      proven >= share * times.length && slowest < limit,
    );
    report('  warming up the thread, once', ms(warmUp));
    report('  peak memory of the process', `${megabytes.toFixed(0)} MB`, 'under 200 MB', megabytes < 200);
  }
}

export async function benchPuzzles() {
  const times = JSON.parse(timeProcess(process.execPath, [await bundle('solverRuns'), 'puzzles', 4, 6, 100]).output);
  const slowest = Math.max(...times);
  report(
    `4×6 puzzles (${times.length})`,
    `median ${ms(median(times))}, slowest ${ms(slowest)}`,
    'under 100 ms',
    slowest < 100,
  );
}
