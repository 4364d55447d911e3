import type { Cell } from './cells';
import type { Figure } from './figures';
import type { Forbidden } from './help';
import type { Rules, RulesLimit } from './rules';

/** Why the engine refuses something. It is data; src/wording turns it into a sentence. */
export type Problem =
  | { code: 'unknownRules'; given: unknown }
  | { code: 'rulesOutOfRange'; limit: RulesLimit; given: unknown }
  | { code: 'repeatsNotBoolean'; given: unknown }
  | { code: 'tooFewColors'; pegs: number; colors: number }
  | { code: 'unknownPeg'; given: string; rules: Rules }
  | { code: 'wrongLength'; length: number; rules: Rules }
  | { code: 'secretRepeats' }
  | { code: 'noSuchRow'; given: unknown; rules: Rules }
  | { code: 'notAPlayCell'; rules: Rules }
  | { code: 'rowNotFull'; row: number; missing: number }
  | { code: 'noEmptyRow' }
  | { code: 'cellTaken'; cell: Cell }
  | { code: 'cannotStandThere'; figure: Figure }
  | { code: 'judgeAtHome'; figure: Figure }
  | { code: 'inChallenge'; what: Forbidden }
  | { code: 'gameOver' }
  | { code: 'nothingToUndo' }
  | { code: 'nothingToRedo' };
