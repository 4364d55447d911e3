import type { ExtensionContext } from 'vscode';
import { markingCommands } from './classes/markingCommands';
import { checkCommands } from './labs/checkCommands';
import { LabDiagnostics } from './labs/labDiagnostics';
import { SharedChecker } from './labs/sharedChecker';
import { runButtons } from './live/lenses';
import { LiveLabs } from './live/liveLabs';
import { Stepper } from './live/stepper';
import type { FileServices, LabFeatures } from './platform';

/** The commands that run Java, which only the Node host has. */
export function labFeatures(context: ExtensionContext, services: FileServices): LabFeatures {
  const [shared, diagnostics, stepper] = [new SharedChecker(context), new LabDiagnostics(), new Stepper()];
  const checks = checkCommands(context, shared, diagnostics, (lab, result) => live.debugTest(lab, result));
  const { extensionUri } = context;
  const live: LiveLabs = new LiveLabs({
    ...services,
    shared,
    diagnostics,
    stepper,
    extensionUri,
    failures: checks.failures,
  });
  context.subscriptions.push(live, stepper, shared, diagnostics, ...runButtons());
  const { commands, reviveReport } = markingCommands(context, shared, services.platform);
  return { commands: { ...checks.commands, ...live.commands, ...commands }, reviveReport };
}
