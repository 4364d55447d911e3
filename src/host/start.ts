import { l10n, type ExtensionContext } from 'vscode';
import { useBundle } from '../l10n';
import { Board } from './board/boardPanel';
import { coachCommands } from './coach/coachCommands';
import { SolverThreads } from './coach/solverThreads';
import { helpCommands } from './commands/helpCommands';
import { commandRunner } from './commands/run';
import { trackSession } from './contextKeys';
import { Backups } from './files/backups';
import { Editions } from './files/editions';
import { GameFolder } from './files/folder';
import { Highscores } from './files/highscoreStore';
import { SavedGames } from './files/savedGameStore';
import { Storage } from './files/storage';
import { editingCommands } from './game/editingCommands';
import { endingCommands } from './game/endingCommands';
import { judgingCommands } from './game/judgingCommands';
import { puzzleCommands } from './game/puzzleCommands';
import { saveCommands } from './game/saveCommands';
import { scoreCommands } from './game/scoreCommands';
import { startingCommands } from './game/startingCommands';
import { assignmentEditor } from './labs/assignmentEditor';
import { newLab } from './labs/newLab';
import type { Platform } from './platform';
import { recordCommands } from './records/recordCommands';
import { Records } from './records/records';
import { StatisticsPanel } from './records/statisticsPanel';
import { openSession } from './rememberedSession';
import { saveEditor } from './saveEditor/saveEditor';
import { terminalCommands } from './terminal/terminal';
import type { Features } from './wake';

/** Wires the features together, the same way in both extension hosts. */
export async function start(context: ExtensionContext, platform: Platform): Promise<Features> {
  useBundle(l10n.bundle);
  const folder = new GameFolder(context.workspaceState);
  const editions = new Editions(folder);
  await editions.refresh();
  const session = openSession(context, editions);
  const storage = new Storage(context.globalStorageUri, platform);
  const backups = new Backups(storage);
  const highscores = new Highscores(platform, context.workspaceState, storage, folder, editions);
  // One core is left to the editor.
  const solver = new SolverThreads(platform.startSolver, Math.max(1, platform.cores - 1));
  const records = new Records(storage, session);
  const board = new Board(context.extensionUri, session, highscores, records, solver, context.workspaceState);
  const savedGames = new SavedGames(storage);
  const statistics = new StatisticsPanel(context.extensionUri, session, records);
  const { commands: saveEditorCommands, revivePreview } = saveEditor(context, savedGames, editions);
  context.subscriptions.push(editions, board, solver, records, trackSession(session), assignmentEditor());
  const labs = platform.labFeatures(context, { platform, storage, backups, editions });
  return {
    reviveReport: labs.reviveReport,
    reviveLiveWorld: labs.reviveLiveWorld,
    fillSideBar: labs.fillSideBar,
    reviveBoard: (panel) => board.revive(panel),
    revivePreview,
    reviveStatistics: (panel) => statistics.revive(panel),
    run: commandRunner({
      ...startingCommands(session, board, editions, records),
      ...endingCommands(session, board),
      ...judgingCommands(session, board),
      ...editingCommands(session, board),
      ...saveCommands(context, { platform, storage, backups, editions, savedGames }, session, board, folder),
      ...scoreCommands(session, board, folder, highscores),
      ...saveEditorCommands,
      ...terminalCommands(session, editions, context.workspaceState),
      ...coachCommands(session, board, solver),
      ...puzzleCommands(session, board, solver, editions),
      ...recordCommands(session, board, records, statistics),
      newLab: newLab(context.extensionUri, labs),
      ...labs.commands,
      ...helpCommands(context.extension, session),
    }),
  };
}
