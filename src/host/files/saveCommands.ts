import { commands, Uri, window, workspace, type ExtensionContext } from 'vscode';
import { decodeText, MAX_FILE_BYTES } from '../../formats/decode';
import { readSave } from '../../formats/save/read';
import { isError, type SaveProblem } from '../../formats/save/reading';
import { writeSave } from '../../formats/save/write';
import { t } from '../../l10n';
import type { Session } from '../../session';
import { listProblems } from '../../wording/saveFile';
import type { Board } from '../board/board';
import { uriArgument } from '../commands/arguments';
import { answered } from '../commands/ask';
import { delegate, runCommand, type Commands } from '../commands/run';
import type { Turn } from '../commands/turns';
import { confirm, notify, type Action } from '../notify';
import type { Platform } from '../platform';
import { Refusal } from '../refusal';
import { StoredUri } from '../storedUri';
import { Backups } from './backups';
import {
  encode,
  nameOf,
  readBytes,
  requireText,
  sameBytes,
  sameUri,
  statOf,
  unsavedDocument,
  writeBytes,
} from './disk';
import type { GameFolder } from './folder';
import { goTo, reveal } from './reveal';

const FILE = 'save.txt';

export function saveCommands(
  context: ExtensionContext,
  platform: Platform,
  session: Session,
  board: Board,
  folder: GameFolder,
): Commands {
  const backups = new Backups(context.globalStorageUri);
  const lastSaved = new StoredUri(context.workspaceState, 'lastSaved');
  const filters = (): Record<string, string[]> => ({ [t('Mastermind saves')]: ['txt'] });

  const homeFile = (): Uri | undefined => folder.known && Uri.joinPath(folder.known, FILE);

  const saveDialog = (): Thenable<Uri | undefined> =>
    window.showSaveDialog({
      defaultUri: lastSaved.get() ?? homeFile(),
      filters: filters(),
    });

  /** The given file, else the folder's save.txt, else what a dialog answers. */
  async function target(given: unknown, turn: Turn, dialog: () => Thenable<Uri | undefined>): Promise<Uri> {
    if (given !== undefined) return uriArgument(given);
    const home = await folder.resolve(turn);
    return home ? Uri.joinPath(home, FILE) : answered(turn, dialog());
  }

  return {
    async save(given, turn) {
      const [hadGame, isFromBoard] = [session.hasGame, board.isActive];
      const bytes = encode(writeSave(session.game));
      const uri = await target(given, turn, saveDialog);
      const name = nameOf(uri);
      const doubt = reasonToAsk(uri, await readBytes(uri, Infinity));
      if (doubt) await answered(turn, confirm(doubt, t('Restore Previous Save can bring it back.'), t('Replace')));

      // Read again: the file may have changed while the question was open.
      const old = await readBytes(uri, Infinity);
      const unsaved = unsavedDocument(uri);
      if (old && !sameBytes(old, bytes)) await backups.keep(uri, old);
      if (unsaved) await backups.keep(uri, encode(unsaved.getText()));
      await writeBytes(platform, uri, bytes, { title: t('Save As…'), run: () => runCommand('saveAs') });
      session.begin();
      await lastSaved.set(uri);
      if (unsaved) {
        await reveal(uri);
        await commands.executeCommand('workbench.action.files.revert');
        if (isFromBoard) board.show();
      }
      const restore = { title: t('Restore Previous Save'), run: () => runCommand('restorePreviousSave', uri) };
      if (hadGame || !old) board.say(t('Saved to {0}.', name));
      else notify('warning', t('No game had been started, so {0} now holds a new, empty one.', name), restore);
    },

    saveAs: async (given, turn) => delegate(turn, 'save', given ?? (await answered(turn, saveDialog()))),

    async load(given, turn) {
      const dialog = (): Thenable<Uri | undefined> =>
        window.showOpenDialog({ defaultUri: lastSaved.get(), filters: filters() }).then((uris) => uris?.[0]);
      const uri = await target(given, turn, dialog);
      const name = nameOf(uri);
      const { game, problems } = readSave(await requireText(uri));
      if (!game) {
        const errors = problems.filter(isError);
        throw new Refusal(t('Cannot load {0}: {1}', name, listProblems(errors)), goToFirst(uri, errors));
      }
      session.load(game);
      board.show(window.visibleTextEditors.find(({ document }) => sameUri(document.uri, uri))?.viewColumn);
      const message = `${t('Loaded {0}.', name)} ${listProblems(problems)}`.trim();
      board.note(message);
      if (problems.length > 0) notify('warning', message, goToFirst(uri, problems));
      return { message, missing: problems.find((problem) => problem.code === 'missingCells')?.cells.length ?? 0 };
    },

    /** Opens save.txt with its preview. If there is none yet, the game on the board becomes it. */
    async editSave(_, turn) {
      const home = await folder.resolve(turn);
      const existing = home ? Uri.joinPath(home, FILE) : lastSaved.get();
      if (!existing || !(await statOf(existing))) {
        const saved = await delegate(turn, 'save');
        if (!saved.ok) return saved;
      }
      const uri = uriArgument(home ? existing : lastSaved.get());
      await reveal(uri);
      return delegate(turn, 'openPreview', uri);
    },

    async restorePreviousSave(given) {
      const nothing = (): never => {
        throw new Refusal(t('There is no previous save to restore; Save keeps one each time it replaces a file.'));
      };
      const likely = [window.activeTextEditor?.document.uri, lastSaved.get(), homeFile()];
      const uri = given === undefined ? ((await backups.firstKept(likely)) ?? nothing()) : uriArgument(given);
      const name = workspace.asRelativePath(uri);
      if (unsavedDocument(uri))
        throw new Refusal(t('{0} has unsaved edits; save or close it first.', name), goTo(uri, null));
      const restored = await backups.restore(uri, await readBytes(uri, Infinity), (bytes) =>
        writeBytes(platform, uri, bytes),
      );
      if (!restored) nothing();
      const load = { title: t('Load'), run: () => runCommand('load', uri) };
      notify('info', t('{0} is back to what it held before. Restore again to go further back.', name), load);
    },

    async chooseFolder(_, turn) {
      if (!workspace.workspaceFolders?.length) throw new Refusal(t('No folder is open; open one first.'));
      await folder.choose(turn);
    },
  };
}

function reasonToAsk(uri: Uri, old: Uint8Array | undefined): string | undefined {
  if (unsavedDocument(uri)) return t('{0} has unsaved edits. Replace them with the game on the board?', nameOf(uri));
  const text = old && old.length <= MAX_FILE_BYTES ? decodeText(old) : undefined;
  const harmless = !old || (text !== undefined && (text.trim() === '' || readSave(text).recognised));
  return harmless ? undefined : t('{0} is not a Mastermind save. Replace it?', nameOf(uri));
}

const goToFirst = (uri: Uri, problems: readonly SaveProblem[]): Action =>
  goTo(uri, problems.find((problem) => problem.span)?.span ?? null);
