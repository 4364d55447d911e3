/** The keys behind the manifest's `when` clauses and the walkthrough's steps. */
import { commands } from 'vscode';
import { hasBalloons } from '../core/rules';
import type { Session } from '../session';

const current = new Map<string, boolean>();

/** Each change is a message to the workbench, so only changes are sent. */
export function setKey(name: string, value: boolean): void {
  if ((current.get(name) ?? false) === value) return;
  current.set(name, value);
  void commands.executeCommand('setContext', `mastermind.${name}`, value);
}

let walkthroughs: Thenable<unknown> | undefined;

/**
 * VS Code reads extensions' walkthroughs only when its service is first used. Until then it would open its own
 * instead of ours, and miss a step's key for good. Unmarking a step that does not exist is a harmless first use.
 */
export const walkthroughsReady = (): Thenable<unknown> =>
  (walkthroughs ??= commands.executeCommand('welcome.markStepIncomplete', 'none').then(undefined, () => undefined));

export function completeStep(step: 'row' | 'judges' | 'cheat' | 'load' | 'coach' | 'check' | 'run'): void {
  void walkthroughsReady().then(() => setKey(`did.${step}`, true));
}

/** The session hears of every move, whether it came from the board, the palette or the terminal. */
export function trackSession(session: Session): { dispose(): void } {
  const update = (): void => {
    if (!session.hasGame) return;
    // Each key hides commands. Until the extension has woken, none is set and the palette has them all.
    setKey('isOver', session.isOver);
    setKey('isPlaying', !session.isOver);
    setKey('hasNoPractice', !session.isFinishedChallenge);
    setKey('isColors', !hasBalloons(session.game.rules));
  };
  update();
  return session.onChange((change, moves) => {
    update();
    if (change === 'load') completeStep('load');
    if (change === 'judge') completeStep('judges');
    for (const move of moves) {
      if (move.type === 'judge') completeStep('row');
      if (move.type === 'judge' && move.judge !== session.activeJudge) completeStep('judges');
      if (move.type === 'cheat' || move.type === 'superCheat') completeStep('cheat');
    }
  });
}
