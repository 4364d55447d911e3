import type { ExtensionContext } from 'vscode';
import type { Commands } from '../commands/run';
import type { LabServices } from '../platform';
import { checkCommands } from './checkCommands';
import { LabDiagnostics } from './labDiagnostics';
import { SharedChecker } from './sharedChecker';
import { submissionCommands } from './submissions';

/** The commands that run Java, which only the Node host has. */
export function labCommands(context: ExtensionContext, services: LabServices): Commands {
  const [shared, diagnostics] = [new SharedChecker(context), new LabDiagnostics()];
  context.subscriptions.push(shared, diagnostics);
  return { ...checkCommands(context, shared, diagnostics), ...submissionCommands(shared, services) };
}
