import type { Uri } from 'vscode';
import { statusOf, type Game } from '../../core/game';
import { hasBalloons, sameRules, type Rules } from '../../core/rules';
import { gameScore } from '../../core/score';
import type { GameNotes } from '../../formats/gameNotes';
import { LINE_BREAK } from '../../formats/lines';
import type { Step } from '../../formats/remembered';
import { readSave } from '../../formats/save/readSave';
import { writeSave } from '../../formats/save/writeSave';
import { recallSavedGames, rememberSavedGames, type SavedGame, type Written } from '../../formats/savedGames';
import { fileKey } from './fileKey';
import { digestOf, type Storage } from './storage';

const SHELF = 'saved-games-v1';

const writtenAs = async (uri: Uri, text: string): Promise<Written> => ({
  file: fileKey(uri),
  text: await digestOf(text.trim().split(LINE_BREAK).join('\n')),
});

/** Who judged each row, and which rows earned nothing, go with the position. An ending that it does not show does not. */
function withVerdictsOf(saved: Game, read: Game): Game {
  const rows = read.rows.map((row, index) => ({ ...row, verdict: saved.rows[index]?.verdict ?? null }));
  if (statusOf({ ...read, rows }) === statusOf(read)) return { ...read, rows };
  const lastBlank = rows.findLastIndex(({ verdict }) => verdict && !verdict.marks.some(Boolean));
  return { ...read, rows: rows.map((row, index) => (index === lastBlank ? { ...row, verdict: null } : row)) };
}

/** The whole game behind each position that Save wrote, and which game it was. */
export class SavedGames {
  constructor(private readonly storage: Storage) {}

  async remember(uri: Uri, text: string, step: Step, { finalScore, help, result, holder }: GameNotes): Promise<void> {
    const saved = { ...step, ...(await writtenAs(uri, text)), notes: { finalScore, help, result, holder } };
    await this.storage.write(SHELF, writeSave(step.game), rememberSavedGames(saved, await this.savedAs(step.game)));
  }

  /** `read` is the game as the text alone gives it. Without an id, it is a new game. */
  async identify(uri: Uri, text: string, read: Game): Promise<{ game: Game; id?: string; notes?: GameNotes }> {
    const written = await writtenAs(uri, text);
    const saved = await this.savedAs(read);
    const here = saved.find(({ file }) => file === written.file);
    // The rules are those of today's file, with its pictures.
    if (here?.text === written.text && sameRules(here.game.rules, read.rules))
      return { ...here, game: { ...here.game, rules: read.rules } };
    const twin = here ?? saved[0];
    const game = twin && readSave(text, read.rules).form === 'cells' ? withVerdictsOf(twin.game, read) : read;
    const help = twin?.notes.help;
    if (!hasBalloons(read.rules) || gameScore(read) === 0) return { game, notes: { help } };
    // An edit that leaves the board as it was, a copy, or a second Load of a position must not earn another place.
    const notes = {
      finalScore: here?.notes.finalScore,
      help,
      holder: twin && (twin.notes.holder ?? twin.id),
    };
    return { id: here?.id ?? (await positionOf(read)), notes, game };
  }

  /** The game behind whichever of these positions Save has written, if possible to this very file. */
  async savedAmong(uri: Uri, positions: readonly Game[]): Promise<Game | undefined> {
    const saved = (await Promise.all(positions.map((position) => this.savedAs(position)))).flat();
    return (saved.find(({ file }) => file === fileKey(uri)) ?? saved[0])?.game;
  }

  private async savedAs(position: Game): Promise<SavedGame[]> {
    return recallSavedGames(await this.storage.read(SHELF, writeSave(position)));
  }
}

/** The same for every text of one position, whatever its comments and layout. */
export const positionOf = (game: Game): Promise<string> => digestOf(writeSave(game));

/** Undefined if the text has none. */
export async function positionIn(text: string, rules: Rules): Promise<string | undefined> {
  const { game } = readSave(text, rules);
  return game ? positionOf(game) : undefined;
}
