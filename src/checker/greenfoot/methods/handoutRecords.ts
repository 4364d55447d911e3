import type { MethodRecord } from '../methodRecord';
import { cheat, superCheat } from './cheating';
import { clearAllBalloons, clearBalloons } from './clearing';
import { updateHighscores } from './highscores';
import { judgeAllRows, judgeCurrentRow, judgeRow } from './judging';
import { loadGame } from './loading';
import { saveGame } from './saving';
import { calculateMaxScore, calculateRowScore, showScore } from './scoring';
import { generateSecret, initialize } from './setUp';

/** By the methods' ids. */
export const HANDOUT_RECORDS: Readonly<Partial<Record<string, MethodRecord>>> = {
  'MastermindWorld.initialize': initialize,
  'MastermindWorld.generateSecret': generateSecret,
  'MastermindWorld.clearBalloons': clearBalloons,
  'MastermindWorld.clearAllBalloons': clearAllBalloons,
  'Judge.judgeRow': judgeRow,
  'Judge.judgeCurrentRow': judgeCurrentRow,
  'Judge.judgeAllRows': judgeAllRows,
  'NiceJudge.judgeRow': judgeRow,
  'FriendJudge.judgeRow': judgeRow,
  'NaughtyGuy.cheat': cheat,
  'NaughtyGuy.superCheat': superCheat,
  'MastermindWorld.calculateRowScore': calculateRowScore,
  'MastermindWorld.calculateMaxScore': calculateMaxScore,
  'MastermindWorld.showScore': showScore,
  'MastermindWorld.saveGame': saveGame,
  'MastermindWorld.loadGame': loadGame,
  'MastermindWorld.updateHighscores': updateHighscores,
};
