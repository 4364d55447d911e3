import type { Uri } from 'vscode';
import type { Game } from '../../core/game';
import { isAnimals } from '../../core/rules';
import { gameScore } from '../../core/score';
import type { GameNotes } from '../../formats/gameNotes';
import { LINE_BREAK } from '../../formats/lines';
import type { Step } from '../../formats/remembered';
import { readSave } from '../../formats/save/readSave';
import { writeSave } from '../../formats/save/writeSave';
import { recallSavedGames, rememberSavedGames, type Written } from '../../formats/savedGames';
import { fileKey } from './fileKey';
import { digestOf, type Storage } from './storage';

const SHELF = 'saved-games-v1';

const writtenAs = async (uri: Uri, text: string): Promise<Written> => ({
  file: fileKey(uri),
  text: await digestOf(text.trim().split(LINE_BREAK).join('\n')),
});

/** The whole animal game behind each file that Save wrote, and which game it was. Any other file is as it is written. */
export class SavedGames {
  constructor(private readonly storage: Storage) {}

  async remember(uri: Uri, text: string, step: Step, { finalScore, help, result, holder }: GameNotes): Promise<void> {
    if (!isAnimals(step.game.rules)) return;
    const board = writeSave(step.game);
    const saved = { ...step, ...(await writtenAs(uri, text)), notes: { finalScore, help, result, holder } };
    const earlier = recallSavedGames(await this.storage.read(SHELF, board));
    await this.storage.write(SHELF, board, rememberSavedGames(saved, earlier));
  }

  /** `read` is the game as the text alone gives it. Without an id, it is a new game. */
  async identify(uri: Uri, text: string, read: Game): Promise<{ game: Game; id?: string; notes?: GameNotes }> {
    if (!isAnimals(read.rules)) return { game: read };
    const board = writeSave(read);
    const written = await writtenAs(uri, text);
    const saved = recallSavedGames(await this.storage.read(SHELF, board));
    const here = saved.find(({ file }) => file === written.file);
    if (here?.text === written.text) return here;
    if (gameScore(read) === 0) return { game: read };
    // An edit that leaves the board as it was, a copy, or a second Load of a position must not earn another place.
    const twin = here ?? saved[0];
    const notes = {
      finalScore: here?.notes.finalScore,
      help: here?.notes.help,
      holder: twin && (twin.notes.holder ?? twin.id),
    };
    return { id: here?.id ?? (await digestOf(board)), notes, game: read };
  }
}

/** The same for every text of one position, whatever its comments and layout. */
export const positionOf = (game: Game): Promise<string> => digestOf(writeSave(game));

/** Undefined if the text has none. */
export async function positionIn(text: string): Promise<string | undefined> {
  const { game } = readSave(text);
  return game ? positionOf(game) : undefined;
}
