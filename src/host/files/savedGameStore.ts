import type { Uri } from 'vscode';
import type { Game } from '../../core/game';
import { isAnimals } from '../../core/rules';
import { gameScore } from '../../core/score';
import type { GameNotes } from '../../formats/gameNotes';
import { LINE_BREAK } from '../../formats/lines';
import type { Step } from '../../formats/remembered';
import { writeSave } from '../../formats/save/writeSave';
import { recallSavedGames, rememberSavedGames, type Written } from '../../formats/savedGames';
import { fileKey } from './fileKey';
import { digestOf, type Storage } from './storage';

const SHELF = 'saved-games-v1';

const writtenAs = async (uri: Uri, text: string): Promise<Written> => ({
  file: fileKey(uri),
  text: await digestOf(text.trim().split(LINE_BREAK).join('\n')),
});

/** The whole animal game behind each text that Save wrote, and which game it was. */
export class SavedGames {
  constructor(private readonly storage: Storage) {}

  async remember(uri: Uri, text: string, step: Step, { finalScore, help, early }: GameNotes): Promise<void> {
    if (!isAnimals(step.game.rules)) return;
    const board = writeSave(step.game);
    const saved = { ...step, ...(await writtenAs(uri, text)), notes: { finalScore, help, early } };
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
    const same = [here, ...saved].find((game) => game?.text === written.text);
    if (same) return same;
    // An edit that leaves the board as it was, or a second Load of a scored position, must not earn another place.
    return gameScore(read) > 0
      ? { id: here?.id ?? (await digestOf(board)), notes: here?.notes, game: read }
      : { game: read };
  }
}
