import type { Clue } from '../core/game';
import { JUDGES, marksFor } from '../core/judges';
import { hint } from './hint';
import { CodeSpace } from './space';

const GAMES_PER_JUDGE = 6;

/**
 * A new thread runs the search many times slower until the engine has compiled it. Playing a few small games
 * gets that done while the player is still reading the board. The results are thrown away.
 */
export function warmUp(board: CodeSpace): void {
  hint(board, [], 'nice');
  const space = new CodeSpace({ pegs: 4, colors: 5, repeats: true });
  for (let game = 0; game < GAMES_PER_JUDGE; game++) {
    const secret = [game % 5, (game + 1) % 3, (game * 2) % 5, 4 - (game % 4)];
    for (const judge of JUDGES) {
      const clues: Clue[] = [];
      for (let found = hint(space, [], judge); found && found.remaining > 1; found = hint(space, clues, judge)) {
        const { guess } = found;
        clues.push({ row: clues.length + 1, guess, verdict: { judge, marks: marksFor(judge, secret, guess) } });
      }
    }
  }
}
