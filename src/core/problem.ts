import type { CodeProblem } from './code';
import type { Figure } from './figures';
import type { Forbidden } from './help';
import type { MoveProblem } from './moves';
import type { RulesProblem } from './rules';

/** Why the engine refuses something. It is data; src/wording turns it into a sentence. */
export type Problem =
  | RulesProblem
  | CodeProblem
  | MoveProblem
  | { code: 'noEmptyRow' }
  | { code: 'judgeAtHome'; figure: Figure }
  | { code: 'inChallenge'; what: Forbidden }
  | { code: 'challengeOver' }
  | { code: 'givenRow' }
  | { code: 'nothingToUndo' }
  | { code: 'nothingToRedo' };
