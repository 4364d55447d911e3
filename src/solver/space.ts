import type { Rules } from '../core/rules';
import { colorCounts, ranksOf, type CodeSet, type Packed } from './packed';

export type Shape = Pick<Rules, 'pegs' | 'colors' | 'repeats'>;

/** All the arrangements of one bag of pegs. Against any secret they have the same number of pegs in common. */
export interface Multiset {
  readonly codes: CodeSet;
  /** One bit for each colour that it uses. */
  readonly colors: number;
  /** Its lowest code, and the `ranksOf` that. */
  readonly lowest: Packed;
  readonly ranks: number;
  /** The planes of its codes, once a search has needed them. */
  planes: Int32Array | undefined;
}

/** Every code of a board. Any of them may be guessed, even where the secret has no repeats. */
export class CodeSpace {
  readonly pegs: number;
  readonly colors: number;
  readonly codes: CodeSet;
  readonly secrets: CodeSet;
  private grouped: Multiset[] | undefined;

  constructor({ pegs, colors, repeats }: Shape) {
    this.pegs = pegs;
    this.colors = colors;
    this.codes = allCodes(pegs, colors);
    const twiceOrMore = 0o6666666666;
    this.secrets = repeats ? this.codes : this.codes.filter((code) => (colorCounts(code, pegs) & twiceOrMore) === 0);
  }

  /** In the order of their lowest codes. */
  get multisets(): readonly Multiset[] {
    return (this.grouped ??= groupByMultiset(this.codes, this.pegs));
  }
}

function allCodes(pegs: number, colors: number): CodeSet {
  const codes = new Int32Array(colors ** pegs);
  for (let place = 0, known = 1; place < pegs; place++, known *= colors) {
    for (let index = known; index < known * colors; index++) codes[index] = codes[index - known]! + (1 << (4 * place));
  }
  return codes;
}

function groupByMultiset(codes: CodeSet, pegs: number): Multiset[] {
  const groups = new Map<number, number[]>();
  for (let index = 0; index < codes.length; index++) {
    const code = codes[index]!;
    const counts = colorCounts(code, pegs);
    const group = groups.get(counts);
    if (group) group.push(code);
    else groups.set(counts, [code]);
  }
  return Array.from(groups.values(), (group) => {
    const lowest = group[0]!;
    let colors = 0;
    for (let place = 0; place < pegs; place++) colors |= 1 << ((lowest >> (4 * place)) & 15);
    return { codes: new Int32Array(group), colors, lowest, ranks: ranksOf(lowest, pegs), planes: undefined };
  });
}

let latest: { key: string; space: CodeSpace } | undefined;

/** Keeps the last space, which for six pegs of ten colours is a million codes. */
export function spaceFor(shape: Shape): CodeSpace {
  const key = [shape.pegs, shape.colors, shape.repeats].join();
  if (latest?.key !== key) latest = { key, space: new CodeSpace(shape) };
  return latest.space;
}
