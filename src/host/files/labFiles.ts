import { Uri } from 'vscode';
import { ASSIGNMENT_FILE, parseAssignment, sharesHighscoresWithGame, sharesSaveWithGame } from '../../assignment';
import { nameOf, readText } from './disk';

/** Whether this is the save.txt or highscore.txt of a lab whose edition writes it differently from the game. */
export async function belongsToLab(file: Uri): Promise<boolean> {
  const name = nameOf(file).toLowerCase();
  if (name !== 'save.txt' && name !== 'highscore.txt') return false;
  const text = await readText(Uri.joinPath(file, '..', ASSIGNMENT_FILE)).catch(() => undefined);
  if (text === undefined) return false;
  const parsed = parseAssignment(text);
  // While the file has a mistake, its shape is unknown.
  if (!parsed.ok) return text.includes('"greenfoot"');
  const shares = name === 'save.txt' ? sharesSaveWithGame : sharesHighscoresWithGame;
  return parsed.value.lab === 'greenfoot' && !shares(parsed.value);
}
