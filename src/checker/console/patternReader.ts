/** Reads a verdict with the regular expressions of an assignment's dialogue. */
import { stripVTControlCharacters } from 'node:util';
import { createContext, Script } from 'node:vm';
import { dialoguePattern, groupTexts, type Dialogue } from '../../assignment';
import type { Counts } from './codes';
import type { Reading, Wording } from './readers';

/** A sound pattern needs well under a thousandth of this. */
const MOST_MILLISECONDS = 2000;
/** Only a script can be stopped in the middle of a match. */
const SEARCH = new Script('search()');

export class PatternReader {
  /** A pattern that had to be stopped. Nothing is read after that. */
  tooSlow: string | undefined;
  private readonly context = createContext({});

  constructor(
    private readonly dialogue: Dialogue,
    private readonly length: number,
  ) {}

  /** `before` is the verdict on the guess before this one. */
  read(printed: string, tryNumber: number, before?: Reading): Reading | undefined {
    const match = this.lastMatch(this.dialogue.verdict, printed, tryNumber);
    const verdict = match && this.countsIn(match.groups ?? {});
    // A program that prints no verdict for the winning guess may still print the earlier ones again.
    const mayBeOld =
      !verdict || match[0] === '' || (verdict.black === before?.black && verdict.white === before?.white);
    const win = mayBeOld ? this.lastMatch(this.dialogue.win, printed, tryNumber) : undefined;
    if (win) return { ...this.winning(), wording: { said: win[0], with: () => undefined } };
    return verdict && { ...verdict, wording: this.wordingOf(match) };
  }

  saysWon(printed: string, tryNumber: number): boolean {
    return this.lastMatch(this.dialogue.win, printed, tryNumber) !== undefined;
  }

  private winning(): Reading {
    const tellsWhite = /\(\?<(misplaced|total|marks)>/.test(this.dialogue.verdict ?? '');
    return { black: this.length, white: tellsWhite ? 0 : undefined, isPlain: true };
  }

  private wordingOf(match: RegExpExecArray): Wording {
    const groups = Object.entries<[number, number] | undefined>(match.indices?.groups ?? {});
    const places = groups.flatMap(([name, span]) => (span ? { name, from: span[0], to: span[1] } : []));
    // A group that looks ahead or behind lies outside the match.
    const start = Math.min(match.index, ...places.map(({ from }) => from));
    const said = match.input.slice(start, Math.max(match.index + match[0].length, ...places.map(({ to }) => to)));
    const withCounts = ({ black, white }: Counts): string | undefined => {
      if (places.length < groups.length) return undefined;
      const texts = groupTexts(black, white, this.dialogue.marks);
      return places
        .toSorted((a, b) => b.from - a.from)
        .reduce(
          (text, { name, from, to }) => text.slice(0, from - start) + (texts[name] ?? '') + text.slice(to - start),
          said,
        );
    };
    return { said, with: withCounts };
  }

  /** A group that took no part in the match is a zero that was left out. */
  private countsIn(groups: Partial<Record<string, string>>): Reading | undefined {
    if ('marks' in groups) {
      const [black, white] = Array.from(
        this.dialogue.marks ?? '',
        (sign) => (groups.marks ?? '').split(sign).length - 1,
      );
      return { black, white, isPlain: true };
    }
    const numberIn = (group: string): number => Number(groups[group]?.normalize('NFKC') ?? 0);
    const black = numberIn('exact');
    const white =
      'total' in groups ? numberIn('total') - black : 'misplaced' in groups ? numberIn('misplaced') : undefined;
    return Number.isInteger(black + (white ?? 0)) ? { black, white, isPlain: true } : undefined;
  }

  private lastMatch(source: string | undefined, printed: string, tryNumber: number): RegExpExecArray | undefined {
    if (source === undefined || this.tooSlow !== undefined) return undefined;
    const text = stripVTControlCharacters(printed).replaceAll('\r\n', '\n');
    const plain = dialoguePattern(source, tryNumber);
    // The flag d tells where each group is.
    const pattern = new RegExp(plain, `${plain.flags}d`);
    let last: RegExpExecArray | undefined;
    // A pattern that can match nothing at all does so at the very end too, which is not the match that was meant.
    this.context.search = (): void => {
      for (const match of text.matchAll(pattern)) if (match[0] !== '' || !last) last = match;
    };
    try {
      SEARCH.runInContext(this.context, { timeout: MOST_MILLISECONDS });
      return last;
    } catch {
      this.tooSlow = source;
      return undefined;
    }
  }
}
