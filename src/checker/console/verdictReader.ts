/** How a program's verdicts are found in what it prints. That is settled once, by the assignment. */
import { ownLabelsOf, type ConsoleAssignment } from '../../assignment';
import type { GameFault } from './findings';
import type { PrintedLine } from './output';
import { PatternReader } from './patternReader';
import { readingsOf, type Reading } from './readers';

type Readings = readonly (Reading | undefined)[];

export interface VerdictReader {
  /** True for an assignment's own pattern. Labels can be read in several ways, of which all may be wrong. */
  readonly isCertain: boolean;
  /** One for each way of reading. `earlier` has those of the guesses before this one. */
  read(printed: string, lines: readonly PrintedLine[], earlier: readonly Readings[]): Readings;
  /** Whether a pattern had to be stopped. Nothing is read after that. */
  hasGivenUp(): boolean;
  /** What to say of a program that it cannot read. */
  fault(): GameFault;
}

export function verdictReaderOf(assignment: ConsoleAssignment): VerdictReader {
  const { dialogue, length } = assignment;
  const labels = ownLabelsOf(assignment);
  const patterns = dialogue && new PatternReader(dialogue, length);
  const isCertain = dialogue?.verdict !== undefined;

  const byPattern: VerdictReader['read'] = (printed, _, earlier) => [
    patterns?.read(printed, earlier.length + 1, earlier.at(-1)?.[0]),
  ];

  const byLabels: VerdictReader['read'] = (printed, lines, earlier) => {
    const readings = readingsOf(lines, labels);
    const isWon = !readings.some((reading) => reading?.isPlain) && patterns?.saysWon(printed, earlier.length + 1);
    const winning = { black: length, white: 0, isPlain: true };
    return isWon ? readings.map((_, way) => (earlier.some((each) => each[way]) ? winning : undefined)) : readings;
  };

  return {
    isCertain,
    read: isCertain ? byPattern : byLabels,
    hasGivenUp: () => patterns?.tooSlow !== undefined,
    fault() {
      const pattern = patterns?.tooSlow ?? dialogue?.verdict;
      return pattern === undefined
        ? { kind: 'unreadable', labels }
        : { kind: 'unmatched', pattern, isTooSlow: patterns?.tooSlow !== undefined };
    },
  };
}
