import { Disposable, window, workspace, type ExtensionContext, type Memento, type OutputChannel } from 'vscode';
import { formatCode } from '../core/code';
import { ANIMALS, type Rules } from '../core/rules';
import { isFromLaterVersion, recall, remember, type History } from '../formats/remembered';
import { t } from '../l10n';
import { Session } from '../session';
import type { Editions } from './files/editions';
import { fileKey, renamedKey } from './files/fileKey';
import { onDidRename } from './files/renames';
import { notify } from './notify';
import { defaultJudge, defaultRules } from './settings';
import { Throttle } from './throttle';

const KEY = 'session';
/** Where this version keeps its game while a later one's is under the usual key. */
const SIDE_KEY = 'session v1';

/** Tells the user of whatever does not come back. */
function recallFrom(state: Memento): { key: string; history: History } {
  const key = isFromLaterVersion(state.get(KEY)) ? SIDE_KEY : KEY;
  if (key === SIDE_KEY && state.get(key) === undefined)
    notify(
      'warning',
      t('The last game here was stored by a later version of Mastermind. It is kept for that version.'),
    );
  const { history, unreadable, lostCurrent } = recall(state.get(key));
  if (unreadable.length > 0) {
    const content = JSON.stringify(unreadable, null, 2);
    const show = async (): Promise<unknown> =>
      window.showTextDocument(await workspace.openTextDocument({ language: 'json', content }));
    const counts = [unreadable.length, unreadable.length + history.steps.length];
    const lost = t('{0} of the {1} remembered steps of your game could not be read; any others are kept.', ...counts);
    const message = lostCurrent ? `${lost} ${t('The last position could not be read.')}` : lost;
    notify('warning', message, { title: t('Show Them'), run: show });
  }
  return { key, history };
}

/** Pictures are too large to be stored with a game, so each peg gets the one that its name has now. */
function withPicturesOf(edition: Rules | undefined, history: History): History {
  if (!edition?.kinds.some(({ pictureUrl }) => pictureUrl)) return history;
  const steps = history.steps.map(({ id, game }) => {
    const kinds = game.rules.kinds.map((kind) => ({
      ...kind,
      pictureUrl: edition.kinds.find(({ name }) => name === kind.name)?.pictureUrl,
    }));
    return { id, game: { ...game, rules: { ...game.rules, kinds } } };
  });
  return { ...history, steps };
}

/** The session as the window last had it. It keeps itself stored, outside the workspace folder. */
export function openSession({ workspaceState, subscriptions }: ExtensionContext, editions: Editions): Session {
  const { key, history } = recallFrom(workspaceState);
  const session = new Session(
    {
      random: Math.random,
      now: Date.now,
      judge: defaultJudge,
      rules: () => {
        const rules = defaultRules();
        return editions.lastRead ?? (rules.ok ? rules.value : ANIMALS);
      },
    },
    withPicturesOf(editions.lastRead, history),
  );
  // A write for each move of a script would queue up in the window, and be lost with it.
  const writes = new Throttle();
  const store = (): void => writes.run(() => void workspaceState.update(key, remember(session.history)));
  let output: OutputChannel | undefined;
  subscriptions.push(
    session.onChange((change) => {
      store();
      if (change !== 'new') return;
      output ??= window.createOutputChannel('Mastermind');
      output.appendLine(`The secret is ${formatCode(session.game.rules, session.game.secret)}`);
    }),
    onDidRename(({ oldUri, newUri }) => {
      session.renameSources((source) => renamedKey(source, fileKey(oldUri), fileKey(newUri)));
      if (session.hasGame) store();
    }),
    workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('mastermind.defaultJudge')) session.chooseJudge(null);
    }),
    new Disposable(() => output?.dispose()),
  );
  return session;
}
