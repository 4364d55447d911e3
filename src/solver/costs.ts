/** What each strategy minimises. All costs are integers, so that guesses which tie in theory tie exactly. */
export const HEURISTICS = ['minimax', 'mostParts', 'expectedSize', 'entropy'] as const;
export type Heuristic = (typeof HEURISTICS)[number];

export interface Cost {
  /** A split costs its dearest part (`worst`) or the sum of its parts. */
  readonly kind: 'worst' | 'sum';
  /** The cost of one part, by its size. It must be convex, so that the most even split is the cheapest. */
  readonly ofSize: Float64Array;
}

/** With a million codes, the sum of size × log(size) in these units stays below 2^53. */
const LOG_UNIT = 2 ** 28;

/** Only the logarithms of primes are rounded, so log(4) is exactly twice log(2) and equal products tie. */
function integerLogs(largest: number): Float64Array {
  const logs = new Float64Array(largest + 1);
  for (let prime = 2; prime <= largest; prime++) {
    if (logs[prime] !== 0) continue;
    const log = Math.round(Math.log2(prime) * LOG_UNIT);
    for (let power = prime; power <= largest; power *= prime) {
      for (let multiple = power; multiple <= largest; multiple += power) logs[multiple]! += log;
    }
  }
  return logs;
}

export function tabulate(largest: number, cost: (size: number) => number): Float64Array {
  const table = new Float64Array(largest + 2);
  for (let size = 1; size < table.length; size++) table[size] = cost(size);
  return table;
}

export function costOf(heuristic: Heuristic, largest: number): Cost {
  switch (heuristic) {
    case 'minimax':
      return { kind: 'worst', ofSize: tabulate(largest, (size) => size) };
    case 'mostParts':
      return { kind: 'sum', ofSize: tabulate(largest, (size) => size - 1) };
    case 'expectedSize':
      return { kind: 'sum', ofSize: tabulate(largest, (size) => size * size) };
    case 'entropy': {
      const logs = integerLogs(largest + 1);
      return { kind: 'sum', ofSize: tabulate(largest, (size) => size * logs[size]!) };
    }
  }
}

/** The least that `size` codes can cost when they are divided into at most `parts` parts. */
export function evenSplit({ kind, ofSize }: Cost, size: number, parts: number): number {
  const each = (size / parts) | 0;
  const larger = size - each * parts;
  if (kind === 'worst') return larger > 0 ? each + 1 : each;
  return larger * ofSize[each + 1]! + (parts - larger) * ofSize[each]!;
}

/** The fewest parts into which `size` codes can be divided within the limit, which one code to a part must meet. */
export function fewestParts(cost: Cost, size: number, limit: number): number {
  let parts = size;
  let low = 1;
  while (low < parts) {
    const middle = (low + parts) >> 1;
    if (evenSplit(cost, size, middle) <= limit) parts = middle;
    else low = middle + 1;
  }
  return parts;
}
