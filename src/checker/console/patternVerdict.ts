/** Judges a run whose verdicts were read by the assignment's pattern, so that there is no doubt what was said. */
import { fitsAll } from './codeSpace';
import type { GameRun } from './gameRun';
import type { GameSetup } from './gameSetup';
import { contradictionIn, hasSecret, PLAYS_ON, type GameVerdict } from './gameVerdict';
import { cluesIn, judgedBy } from './transcript';

const READER = 0;

export function verdictByPattern(setup: GameSetup, { player, hasEnded }: GameRun): GameVerdict {
  const { tries } = player;
  const last = tries.at(-1);
  const said = last?.readings[READER];
  const judged = judgedBy(tries, READER);
  if (last && said?.black === setup.assignment.length) {
    if (!fitsAll(last.guess, cluesIn(setup, tries, READER))) return contradictionIn(setup, tries, READER);
    return player.playsOn([READER]) ? PLAYS_ON : { kind: 'right', readers: [READER], secret: last.guess };
  }
  if (!hasSecret(setup, judged, READER)) return contradictionIn(setup, judged, READER);
  return { kind: 'unfinished', reader: READER, hasGivenUp: hasEnded && said !== undefined };
}
