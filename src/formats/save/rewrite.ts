/** What Save makes of the file that it replaces. */
import type { Game } from '../../core/game';
import { sameRules } from '../../core/rules';
import { keepingComments } from '../comments';
import { decodeText, MAX_FILE_BYTES } from '../decode';
import { layOut } from './format';
import { readSave } from './readSave';
import { writePuzzle, writeSave } from './writeSave';

export interface Rewrite {
  readonly bytes: Uint8Array;
  /** Whether the old file was something other than a save. */
  readonly isForeign: boolean;
  readonly dropsComments: boolean;
}

/** The comments and the form belong to the game whose position the file holds, so only that game keeps them. */
export function rewriteSave(played: Game, old: Uint8Array, isSource: boolean, isPuzzle = false): Rewrite {
  const reading = old.length <= MAX_FILE_BYTES ? readSave(decodeText(old), played.rules) : undefined;
  const isBlank = reading?.lines.every(({ tokens }) => tokens.length === 0);
  const hasComments = reading?.lines.some(({ comment }) => comment) ?? false;
  // A puzzle is saved as it was set, which may be with a row begun as a hint.
  const game = (isPuzzle && isSource && reading?.isPuzzle ? reading.game : undefined) ?? played;
  const form = isSource && reading?.form === 'rows' ? 'rows' : undefined;
  if (
    hasComments &&
    isSource &&
    reading?.recognised &&
    (reading.form === 'rows' || (sameRules(game.rules, reading.rules) && !isPuzzle))
  ) {
    const bytes = keepingComments(old, reading.lines, (lines) => layOut(game, { ...reading, lines, isPuzzle }));
    return { bytes, isForeign: false, dropsComments: false };
  }
  const isForeign = !reading?.recognised && !(isBlank && !hasComments);
  return {
    bytes: new TextEncoder().encode(isPuzzle ? writePuzzle(game) : writeSave(game, form)),
    isForeign,
    dropsComments: hasComments && !isForeign,
  };
}
