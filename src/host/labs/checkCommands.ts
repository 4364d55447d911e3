import { commands, workspace, type ExtensionContext, type TestRunRequest } from 'vscode';
import type { Part } from '../../assignment';
import type { MethodResult, Report } from '../../checker';
import { boardsOf, noteSentence, publicResults, summaryOf } from '../../checker/render';
import { t } from '../../l10n';
import { NO_LOCK, type CommandLock } from '../commands/commandQueue';
import { reportRefusal, runCommand, type Commands } from '../commands/run';
import { goTo } from '../files/reveal';
import { notify, type Action } from '../notify';
import { withProgress } from '../progress';
import { Cancelled, Refusal } from '../refusal';
import { StoredUri } from '../storedUri';
import { labKey, labsIn, openLab, sameSources, type LabFolder, type OpenLab } from './folders';
import {
  failedTest,
  folderName,
  labArgument,
  optionsArgument,
  partArgument,
  refuseNoLab,
  workspaceLabs,
} from './labArguments';
import type { LabDiagnostics } from './labDiagnostics';
import { MismatchPanel } from './mismatchPanel';
import { requireTrust, type SharedChecker } from './sharedChecker';
import { TestTree, type CheckedTest } from './testTree';

/** A class's submissions would bury Test Explorer. Any one that is checked is shown all the same. */
const MOST_LISTED = 12;

/** Check My Code, from the palette and from Test Explorer. */
export function checkCommands(
  context: ExtensionContext,
  shared: SharedChecker,
  diagnostics: LabDiagnostics,
  debugTest: (lab: OpenLab, result: MethodResult) => Promise<void>,
): { commands: Commands<'checkCode' | 'showOnBoard'>; failures: () => CheckedTest[] } {
  const panel = new MismatchPanel(context.extensionUri);
  const lastChecked = new StoredUri(context.workspaceState, 'lastChecked');
  let tree: TestTree | undefined;
  let latest: { readonly lab: OpenLab; readonly report: Report } | undefined;
  const failures = (): CheckedTest[] => [...(tree?.failures.values() ?? [])];

  /** Made only once there is a lab, so that no other workspace gets a Testing view from us. */
  const testTree = (): TestTree =>
    (tree ??= new TestTree({
      discover: () => discover(true),
      run: (folder, request) =>
        openLab(folder)
          .then((lab) => check(lab ?? refuseNoLab(), NO_LOCK, { request }))
          .catch(reportRefusal),
      debug: (folder, names) => debug(folder, names).catch(reportRefusal),
    }));

  /** The smallest failing input is known only from a check of the code as it is now. */
  async function debug(folder: LabFolder, names: readonly string[]): Promise<void> {
    const lab = (await openLab(folder)) ?? refuseNoLab();
    const known =
      latest && labKey(latest.lab) === labKey(lab) && sameSources(latest.lab, lab) ? latest.report : undefined;
    const asked = (known ?? (await check(lab, NO_LOCK, {}))).results.filter(({ name }) => names.includes(name));
    const result = asked.find(({ status }) => status === 'failed') ?? asked[0];
    if (result) await debugTest(lab, result);
  }

  /** At start-up, only where a lab is most likely. */
  async function discover(everywhere: boolean): Promise<void> {
    const likely = [...(workspace.workspaceFolders ?? []).map(({ uri }) => uri), lastChecked.get() ?? []].flat();
    const found = (
      await Promise.all([...likely.map((uri) => labsIn(uri, 0)), everywhere ? workspaceLabs() : []])
    ).flat();
    const distinct = [...new Map(found.map((folder) => [labKey(folder), folder])).values()].slice(0, MOST_LISTED);
    const labs = await Promise.all(distinct.map((folder) => openLab(folder).catch(() => undefined)));
    if (tree ?? labs.some(Boolean)) testTree().showOnly(labs.filter((lab) => lab !== undefined));
  }

  async function check(
    lab: OpenLab,
    lock: CommandLock,
    asked: { request?: TestRunRequest; part?: Part },
  ): Promise<Report> {
    const report = await withProgress(lock, t('Checking your code'), ({ signal, onProgress }) =>
      shared.use((checker) =>
        testTree().record(lab, asked, (stopped) =>
          checker
            .check(lab.project, { part: asked.part, signal: AbortSignal.any([signal, stopped]), onProgress })
            .catch((error: unknown) => Promise.reject(stopped.aborted ? new Cancelled() : (error as Error))),
        ),
      ),
    );
    diagnostics.show(lab, report.compileErrors, report.notes);
    latest = asked.part ? undefined : { lab, report };
    await lastChecked.set(lab.uri);
    panel.follow(testTree().failures);
    return report;
  }

  void discover(false);
  context.subscriptions.push({ dispose: () => tree?.dispose() });

  const all: Commands<'checkCode' | 'showOnBoard'> = {
    async checkCode(given, lock) {
      requireTrust();
      const wanted = optionsArgument(given, 'folder', 'part');
      const part = partArgument(wanted.part);
      const lab = await labArgument(wanted.folder, lock, lastChecked.get());
      const report = await check(lab, lock, { part });
      const message = summaryOf(report, folderName(lab.uri));
      announce(lab, report, message);
      return { lab: lab.lab, message, results: publicResults(report.results), notes: report.notes.map(noteSentence) };
    },

    async showOnBoard(given, lock) {
      const test = await failedTest(given, lock, failures());
      if (!boardsOf(test.result))
        throw new Refusal(t('This failure has no board to show; its message says what went wrong.'));
      panel.show(test);
    },
  };
  return { commands: all, failures };
}

function announce(lab: OpenLab, { compileErrors: [error], results, notes }: Report, summary: string): void {
  const [note] = notes;
  const actions: Action[] = [];
  if (error)
    actions.push(goTo(lab.sourceUri(error.file), { line: error.line, start: error.column, end: error.column }));
  if (results.some(boardsOf)) actions.push({ title: t('Show on Board'), run: () => runCommand('showOnBoard') });
  if (notes.length > 1)
    actions.push({
      title: t('All {0} Notes', notes.length),
      run: () => commands.executeCommand('testing.showMostRecentOutput'),
    });
  notify(error ? 'warning' : 'info', note ? `${summary} ${t('Note: {0}', noteSentence(note))}` : summary, ...actions);
}
