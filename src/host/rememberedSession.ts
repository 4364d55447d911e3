import { Disposable, window, workspace, type ExtensionContext, type OutputChannel } from 'vscode';
import { formatCode } from '../core/code';
import { ANIMALS } from '../core/rules';
import { recall, remember } from '../formats/remembered';
import { Session } from '../session';
import { defaultJudge, defaultRules } from './settings';

const KEY = 'session';

/** The session as the window last had it. It keeps itself stored, outside the workspace folder. */
export function openSession({ workspaceState, subscriptions }: ExtensionContext): Session {
  const session = new Session(
    {
      random: Math.random,
      judge: defaultJudge,
      rules: () => {
        const rules = defaultRules();
        return rules.ok ? rules.value : ANIMALS;
      },
    },
    recall(workspaceState.get(KEY)),
  );
  let output: OutputChannel | undefined;
  subscriptions.push(
    session.onChange((change) => {
      void workspaceState.update(KEY, remember(session.history));
      if (change !== 'new') return;
      output ??= window.createOutputChannel('Mastermind');
      output.appendLine(`The secret is ${formatCode(session.game.rules, session.game.secret)}`);
    }),
    workspace.onDidChangeConfiguration((event) => {
      if (event.affectsConfiguration('mastermind.defaultJudge')) session.chooseJudge(null);
    }),
    new Disposable(() => output?.dispose()),
  );
  return session;
}
