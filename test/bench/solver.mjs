import { strictEqual } from 'node:assert';
import { bundle, median, ms, report, timeProcess } from './measure.mjs';

const RUNS = 9;

const TREES = [
  {
    size: [5, 8],
    strategy: 'mostParts',
    total: 181834,
    peerArgs: ['-r', 'lg', '-s', 'parts'],
    allowed: 1 / 4,
    target: '4× faster',
  },
  {
    size: [4, 6],
    strategy: 'optimal',
    total: 5625,
    peerArgs: ['-r', 'mm', '-s', 'optimal'],
    allowed: 2,
    target: 'at most 2× its time',
  },
  { size: [5, 8], strategy: 'expectedSize', total: 180287 },
  { size: [5, 8], strategy: 'minimax', total: 183966 },
];

const HINTS = [
  { size: [4, 6], games: 90, limit: 16 },
  { size: [5, 8], games: 45, limit: 50 },
  { size: [6, 10], games: 18, limit: 1000 },
];

export async function benchSolver({ peer }) {
  const script = await bundle('solverRuns');
  for (const { size, strategy, total, peerArgs, allowed, target } of TREES) {
    const [ours, theirs] = [[], []];
    for (let run = 0; run < RUNS; run++) {
      const { time, output } = timeProcess(process.execPath, [script, 'tree', ...size, strategy]);
      strictEqual(JSON.parse(output).total, total);
      ours.push(time);
      if (!peer || !peerArgs) continue;
      const other = timeProcess(peer, [...peerArgs, '-S', '-q']);
      strictEqual(parseInt(other.output, 10), total);
      theirs.push(other.time);
    }
    report(`${size.join('×')} ${strategy} (total ${total})`, ms(median(ours)));
    if (theirs.length === 0) continue;
    const ratio = median(ours) / median(theirs);
    report('  the peer', `${ms(median(theirs))}; ours takes ${ratio.toFixed(2)} of that`, target, ratio <= allowed);
  }

  for (const { size, games, limit } of HINTS) {
    const { warmUp, times, proven, megabytes } = JSON.parse(
      timeProcess(process.execPath, [script, 'hints', ...size, games]).output,
    );
    const slowest = Math.max(...times);
    const name = `${size.join('×')} hints (${times.length}, ${proven} proven best)`;
    report(name, `median ${ms(median(times))}, slowest ${ms(slowest)}`, `under ${limit} ms`, slowest < limit);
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
