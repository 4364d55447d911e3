import type { ExtensionContext } from 'vscode';
import { markingCommands } from './classes/markingCommands';
import { checkCommands } from './labs/checkCommands';
import { handIn } from './labs/handIn';
import { LabChecks } from './labs/labChecks';
import { LabDiagnostics } from './labs/labDiagnostics';
import { SharedChecker } from './labs/sharedChecker';
import { starterChecks } from './labs/starterChecks';
import { runButtons } from './live/lenses';
import { LiveLabs } from './live/liveLabs';
import { Stepper } from './live/stepper';
import type { FileServices, LabFeatures } from './platform';

/** The commands that run Java, which only the Node host has. */
export function labFeatures(context: ExtensionContext, services: FileServices): LabFeatures {
  const [shared, diagnostics] = [new SharedChecker(context), new LabDiagnostics()];
  const stepper: Stepper = new Stepper(() => checks.sideBar.lend());
  const checks = new LabChecks(context, services.editions, shared, diagnostics, (lab, names) =>
    live.stepThrough(lab, { tests: names }),
  );
  const { extensionUri, workspaceState } = context;
  const live: LiveLabs = new LiveLabs({
    ...services,
    shared,
    diagnostics,
    stepper,
    extensionUri,
    workspaceState,
    checks,
  });
  context.subscriptions.push(live, checks, stepper, shared, diagnostics, ...runButtons());
  const { commands, reviveReport } = markingCommands(context, shared, (isNamed) => live.hideName(isNamed));
  return {
    commands: {
      ...checkCommands(checks),
      ...live.commands,
      ...commands,
      handIn: handIn(shared, services.platform, checks.sideBar),
    },
    reviveReport,
    reviveLiveWorld: (panel) => live.revive(panel),
    fillSideBar: (view) => checks.sideBar.fill(view),
    starterChecks: starterChecks(shared, services.platform),
    showLab: (folder) => checks.showLabIn(folder),
  };
}
