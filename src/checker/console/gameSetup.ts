import { className, type ConsoleAssignment } from '../../assignment';
import type { Subject } from '../labDefinition';
import type { RowClass } from '../studentCode';
import { CodeSpace } from './codeSpace';
import { ROW_METHODS } from './consoleMethods';
import { rowClassOf } from './rowClass';
import { verdictReaderOf, type VerdictReader } from './verdictReader';

/** What all the games of one check share. */
export interface GameSetup {
  readonly assignment: ConsoleAssignment;
  readonly subject: Subject;
  /** The game's class. */
  readonly owner: string;
  readonly space: CodeSpace;
  readonly verdicts: VerdictReader;
}

export const setupOf = (assignment: ConsoleAssignment, subject: Subject): GameSetup => ({
  assignment,
  subject,
  owner: className(assignment, 'Game'),
  space: new CodeSpace(assignment.length, assignment.pegs.length),
  verdicts: verdictReaderOf(assignment),
});

/** A stand-in has to know the student's rows. */
export const rowsForGame = (assignment: ConsoleAssignment, subject: Subject): RowClass | undefined =>
  Object.keys(ROW_METHODS).some((id) => subject.isReplaced(id)) ? rowClassOf(assignment, 'lenient') : undefined;
