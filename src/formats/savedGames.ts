/** The stored games behind one position, since a file cannot say everything. Several files may hold that position. */
import { isRecord } from '../core/values';
import { recallNotes, type GameNotes } from './gameNotes';
import { recallStep, rememberStep, type Step } from './remembered';

export interface Written {
  readonly file: string;
  /** A digest of the text, whatever its line ends. */
  readonly text: string;
}

export type SavedGame = Step & Written & { readonly notes: GameNotes };

const MOST_FILES = 20;

/** The newest first. */
export const recallSavedGames = (stored: unknown): SavedGame[] =>
  (Array.isArray(stored) ? (stored as unknown[]) : []).flatMap((entry) => {
    const step = recallStep(entry);
    if (!step || !isRecord(entry)) return [];
    return { ...step, file: String(entry.file), text: String(entry.text), notes: recallNotes(entry.notes) };
  });

export const rememberSavedGames = (newest: SavedGame, earlier: readonly SavedGame[]): unknown =>
  [newest, ...earlier.filter(({ file }) => file !== newest.file)]
    .slice(0, MOST_FILES)
    .map(({ file, text, notes, ...step }) => ({ ...rememberStep(step), file, text, notes }));
