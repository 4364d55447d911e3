import { className, type ConsoleAssignment } from '../../assignment';
import type { Step } from '../java/steps';
import type { Subject } from '../labDefinition';
import { CodeSpace } from './codeSpace';
import { PatternReader } from './patternReader';
import { makeRows, QUANTITIES } from './rowSteps';

/** What all the games of one check share. */
export interface GameSetup {
  readonly assignment: ConsoleAssignment;
  readonly subject: Subject;
  /** The game's class. */
  readonly owner: string;
  readonly space: CodeSpace;
  readonly patterns: PatternReader | undefined;
  /** Whether verdicts are found by the assignment's pattern, and not by their labels. */
  readonly readsByPattern: boolean;
}

export const setupOf = (assignment: ConsoleAssignment, subject: Subject): GameSetup => ({
  assignment,
  subject,
  owner: className(assignment, 'Game'),
  space: new CodeSpace(assignment.length, assignment.pegs.length),
  patterns: assignment.dialogue && new PatternReader(assignment.dialogue, assignment.length),
  readsByPattern: assignment.dialogue?.verdict !== undefined,
});

/** A stand-in has to know the student's rows. */
export function gameSteps(assignment: ConsoleAssignment, subject: Subject): Step[] {
  const needsRows = Object.keys(QUANTITIES).some((id) => subject.isReplaced(id));
  return [...(needsRows ? [makeRows(assignment, 'lenient')] : []), ['main', className(assignment, 'Game')]];
}
