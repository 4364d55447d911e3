import { window, type Uri } from 'vscode';
import { cluesOf, statusOf, withCluesFirst } from '../../core/game';
import { isError, type SaveProblem } from '../../formats/save/parseResult';
import { readSave } from '../../formats/save/readSave';
import { t } from '../../l10n';
import type { Session } from '../../session';
import { listProblems } from '../../wording/saveFile';
import type { Board } from '../board/boardPanel';
import { fileTitle, requireText, sameUri } from '../files/disk';
import type { Editions } from '../files/editions';
import { fileKey } from '../files/fileKey';
import { goTo } from '../files/reveal';
import { positionOf, type SavedGames } from '../files/savedGameStore';
import { notify, type Action } from '../notify';
import { Refusal } from '../refusal';

interface Services {
  readonly savedGames: SavedGames;
  readonly editions: Editions;
  readonly session: Session;
  readonly board: Board;
}

const goToFirst = (uri: Uri, problems: readonly SaveProblem[]): Action =>
  goTo(uri, problems.find((problem) => problem.span)?.span ?? null);

/** `isAsWritten` leaves out what Save has remembered of the game behind the file. */
export async function loadFile(
  uri: Uri,
  services: Services,
  isAsWritten = false,
): Promise<{ message: string; missing: number }> {
  const { savedGames, editions, session, board } = services;
  const name = fileTitle(uri);
  const text = await requireText(uri);
  const { game, problems, isPuzzle } = readSave(text, await editions.ofSave(uri));
  if (!game) {
    const errors = problems.filter(isError);
    throw new Refusal(t('Cannot load {0}: {1}', name, listProblems(errors)), goToFirst(uri, errors));
  }
  const known: Awaited<ReturnType<SavedGames['identify']>> = isPuzzle
    ? { game: withCluesFirst(game), notes: { given: cluesOf(game).length, startedAt: Date.now() } }
    : await savedGames.identify(uri, text, game);
  const position = await positionOf(game);
  const sources = [fileKey(uri)];
  if (isAsWritten) {
    const { holder = known.id, finalScore, help } = known.notes ?? {};
    session.load(game, undefined, { holder, finalScore, help, sources });
  } else session.load(known.game, known.id, { ...known.notes, sources });
  session.noteFiled(session.gameId, position);
  board.show(window.visibleTextEditors.find(({ document }) => sameUri(document.uri, uri))?.viewColumn);

  const status = statusOf(session.game);
  const endsUnseen = status !== 'playing' && status !== statusOf(game);
  const ended = endsUnseen ? t('This game was over when it was saved, which the file does not show.') : '';
  const message = [t('Loaded {0}.', name), ended, listProblems(problems)].filter(Boolean).join(' ');
  board.note(message);
  const isPlain = problems.every((problem) => problem.code === 'missingCells' && problem.isMeant);
  if (endsUnseen) notify('info', message, { title: t('Open as Written'), run: () => loadFile(uri, services, true) });
  else if (!isPlain) notify('warning', message, goToFirst(uri, problems));
  return { message, missing: problems.find((problem) => problem.code === 'missingCells')?.cells.length ?? 0 };
}
