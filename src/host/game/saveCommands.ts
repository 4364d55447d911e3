import { Uri, window, workspace, type ExtensionContext } from 'vscode';
import { restarted, type Game } from '../../core/game';
import type { Rules } from '../../core/rules';
import { decodeText, MAX_FILE_BYTES } from '../../formats/decode';
import type { GameNotes } from '../../formats/gameNotes';
import { readSave } from '../../formats/save/readSave';
import { rewriteSave, type Rewrite } from '../../formats/save/rewrite';
import { writePuzzle } from '../../formats/save/writeSave';
import { t } from '../../l10n';
import type { Session } from '../../session';
import { fileErrorCause } from '../../wording/fileErrors';
import type { Board } from '../board/boardPanel';
import { uriArgument } from '../commands/arguments';
import { answered, openDialog } from '../commands/ask';
import type { CommandLock } from '../commands/commandQueue';
import { delegate, runCommand, type Commands } from '../commands/run';
import { encode, fileTitle, nameOf, readBytes, sameBytes, statOf, unsavedDocument, writeBytes } from '../files/disk';
import { fileKey } from '../files/fileKey';
import type { GameFolder } from '../files/folder';
import { onDidRename } from '../files/renames';
import { goTo, reveal, revert } from '../files/reveal';
import { positionIn, type SavedGames } from '../files/savedGameStore';
import { keyboardHandedBack } from '../keyboard';
import { confirm, notify } from '../notify';
import type { FileServices } from '../platform';
import { orRefuse, Refusal } from '../refusal';
import { StoredUri } from '../storedUri';
import { mayBeSave } from '../wake';
import { loadFile } from './loadFile';

const FILE = 'save.txt';

export function saveCommands(
  context: ExtensionContext,
  { platform, storage, backups, savedGames, editions }: FileServices & { readonly savedGames: SavedGames },
  session: Session,
  board: Board,
  folder: GameFolder,
): Commands<'save' | 'saveAs' | 'load' | 'restorePreviousSave' | 'chooseFolder' | 'editSave'> {
  const lastSaved = new StoredUri(context.workspaceState, 'lastSaved');
  context.subscriptions.push(
    onDidRename(lastSaved.follow),
    onDidRename((rename) => backups.follow(rename)),
  );
  const filters = (): Record<string, string[]> => ({ [t('Mastermind saves')]: ['txt'] });

  const homeFile = (): Uri | undefined => folder.known && Uri.joinPath(folder.known, FILE);

  const saveDialog = (): Thenable<Uri | undefined> =>
    window.showSaveDialog({
      defaultUri: lastSaved.get() ?? homeFile(),
      filters: filters(),
    });

  /** The given file, else the folder's save.txt, else what a dialog answers. */
  async function target(given: unknown, lock: CommandLock, dialog: () => Thenable<Uri | undefined>): Promise<Uri> {
    if (given !== undefined) return uriArgument(given);
    const home = await folder.resolve(lock);
    return home ? Uri.joinPath(home, FILE) : answered(lock, dialog());
  }

  return {
    async save(given, lock) {
      orRefuse(session.permit('save'));
      const [hadGame, isFromBoard] = [session.hasGame, board.isActive];
      const { game, gameId: id, gameNotes } = session;
      const uri = await target(given, lock, saveDialog);
      const name = fileTitle(uri);
      const puzzle = puzzleIn(game, gameNotes);
      const isOwn = async (old: Uint8Array): Promise<boolean> => {
        const position = old.length <= MAX_FILE_BYTES ? await positionIn(decodeText(old), game.rules) : undefined;
        const { filed, sources = [] } = gameNotes;
        return position && filed ? filed.includes(position) : sources.includes(fileKey(uri));
      };
      const rewrite = async (old: Uint8Array = new Uint8Array()): Promise<Rewrite> =>
        rewriteSave(puzzle ?? game, old, await isOwn(old), puzzle !== undefined);
      const doubt = reasonToAsk(uri, await rewrite(await readBytes(uri, Infinity)));
      if (doubt) await answered(lock, confirm(doubt, t('Restore Previous Save can bring it back.'), t('Replace')));

      const unsaved = unsavedDocument(uri);
      const { old, bytes, dropsComments, dropped } = await storage.exclusively(fileKey(uri), async () => {
        // Read again: the file may have changed while the question was open.
        const old = await readBytes(uri, Infinity);
        const edited = unsaved && encode(unsaved.getText());
        const rewritten = await rewrite(edited ?? old);
        const isByHand =
          old?.length && !doubt && !sameBytes(old, rewritten.bytes) && !(await backups.isSavesOwn(uri, old));
        const dropped = isByHand ? await whatIsDropped(old, rewritten.bytes, await isOwn(old), game.rules) : undefined;
        if (old && !sameBytes(old, rewritten.bytes)) await backups.keep(uri, old);
        if (edited) await backups.keep(uri, edited);
        await writeBytes(platform, uri, rewritten.bytes, { title: t('Save As…'), run: () => runCommand('saveAs') });
        return { old, dropped, ...rewritten };
      });
      session.begin();
      session.noteFiled(id, (await positionIn(decodeText(bytes), game.rules)) ?? '');
      try {
        await backups.noteWritten(uri, bytes);
        if (!puzzle) await savedGames.remember(uri, decodeText(bytes), { id, game }, gameNotes);
      } catch (error) {
        notify(
          'warning',
          t('{0} is saved, but who judged each row cannot be stored: {1}.', name, fileErrorCause(error)),
        );
      }
      await lastSaved.set(uri);
      if (unsaved) {
        await revert(unsaved);
        if (isFromBoard) {
          board.show();
          await lock.releaseWhile(keyboardHandedBack());
        }
      }
      const warnings = [
        old && !hadGame && t('No game had been started, so {0} now holds a new, empty one.', name),
        gameNotes.given && !puzzle && t('The puzzle’s rows have been changed, so {0} holds its secret.', name),
        dropped === 'another' && t('{0} held a different position, and Save has replaced it.', name),
        dropsComments && t('{0} held comments about another game. Save has replaced them.', name),
      ].filter(Boolean);
      const restore = { title: t('Restore Previous Save'), run: () => runCommand('restorePreviousSave', uri) };
      if (warnings.length > 0) notify('warning', warnings.join(' '), restore);
      const saved = puzzle
        ? t('Saved the clues to {0}, without your tries or the answer.', name)
        : t('Saved to {0}.', name);
      const kept =
        dropped === 'earlier' ? t('Restore Previous Save brings back the position that was written there.') : '';
      if (warnings.length === 0 || puzzle) board.say(`${saved} ${kept}`.trim());
    },

    async saveAs(given, lock) {
      orRefuse(session.permit('save'));
      return delegate(lock, 'save', given ?? (await answered(lock, saveDialog())));
    },

    async load(given, lock) {
      const dialog = (): Thenable<Uri | undefined> => openDialog({ defaultUri: lastSaved.get(), filters: filters() });
      const uri = await target(given, lock, dialog);
      return loadFile(uri, { savedGames, editions, session, board });
    },

    /** Opens save.txt with its preview. If there is none yet, the game on the board becomes it. */
    async editSave(_, lock) {
      const home = await folder.resolve(lock);
      const existing = home ? Uri.joinPath(home, FILE) : lastSaved.get();
      if (!existing || !(await statOf(existing))) {
        const saved = await delegate(lock, 'save');
        if (!saved.ok) return saved;
      }
      const uri = uriArgument(home ? existing : lastSaved.get());
      await reveal(uri);
      return delegate(lock, 'openPreview', uri);
    },

    async restorePreviousSave(given) {
      const nothing = (): never => {
        throw new Refusal(t('There is no previous save to restore; Save keeps one each time it replaces a file.'));
      };
      const edited = window.activeTextEditor?.document;
      const isSave = edited && mayBeSave(edited) && nameOf(edited.uri).toLowerCase() !== 'highscore.txt';
      const chosen = given === undefined ? (isSave ? edited.uri : undefined) : uriArgument(given);
      const uri = chosen ?? (await backups.firstKept([backups.lastWritten, lastSaved.get(), homeFile()])) ?? nothing();
      const name = workspace.asRelativePath(uri);
      if (unsavedDocument(uri))
        throw new Refusal(t('{0} has unsaved edits; save or close it first.', name), goTo(uri, null));
      const restored = await storage.exclusively(fileKey(uri), async () =>
        backups.restore(uri, await readBytes(uri, Infinity), (bytes) => writeBytes(platform, uri, bytes)),
      );
      if (!restored)
        throw new Refusal(
          t('There is no previous save of {0} to restore; Save keeps one each time it replaces a file.', name),
        );
      const load = { title: t('Load'), run: () => runCommand('load', uri) };
      notify('info', t('{0} is back to what it held before. Restore again to go further back.', name), load);
    },

    async chooseFolder(_, lock) {
      if (!workspace.workspaceFolders?.length) throw new Refusal(t('No folder is open; open one first.'));
      await folder.choose(lock);
    },
  };
}

/** A puzzle is saved as it was set. Undefined for a remembered one whose rows no longer tell the secret. */
function puzzleIn(game: Game, { given }: GameNotes): Game | undefined {
  const puzzle = given ? restarted(game, given) : undefined;
  return puzzle && readSave(writePuzzle(puzzle), game.rules).game ? puzzle : undefined;
}

/** Of a file that a person wrote: an earlier position of this game, another's, or nothing. */
async function whatIsDropped(
  old: Uint8Array,
  fresh: Uint8Array,
  isOwn: boolean,
  rules: Rules,
): Promise<'earlier' | 'another' | undefined> {
  const [before, after] = await Promise.all([old, fresh].map((bytes) => positionIn(decodeText(bytes), rules)));
  if (before === after || readSave(decodeText(old)).lines.every(({ tokens }) => tokens.length === 0)) return undefined;
  return isOwn && before ? 'earlier' : 'another';
}

function reasonToAsk(uri: Uri, { isForeign }: Rewrite): string | undefined {
  if (unsavedDocument(uri)) return t('{0} has unsaved edits. Replace them with the game on the board?', fileTitle(uri));
  return isForeign ? t('{0} is not a Mastermind save. Replace it?', fileTitle(uri)) : undefined;
}
