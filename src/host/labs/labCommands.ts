import { commands, Uri, workspace, type ExtensionContext, type TestRunRequest } from 'vscode';
import { t } from '../../l10n';
import { uriArgument } from '../commands/arguments';
import { askFolder } from '../commands/ask';
import { runCommand, type Commands } from '../commands/run';
import type { Turn } from '../commands/turns';
import { encode, nameOf, sameUri, writeBytes } from '../files/disk';
import { goTo } from '../files/reveal';
import { notify } from '../notify';
import type { Platform } from '../platform';
import { withProgress, type Progress } from '../progress';
import { Cancelled, Refusal } from '../refusal';
import { setting } from '../settings';
import { StoredUri } from '../storedUri';
import { readProject } from './folders';
import { failedTest, labFolder, refuseNoLab } from './labArguments';
import { MismatchPanel } from './mismatchPanel';
import { newLab } from './newLab';
import { publicResults, type Checker, type OpenChecker, type Report } from './report';
import { checkAll, freeCsvName, submissionsCsv } from './submissions';
import { TestTree } from './testTree';

export function labCommands(
  { subscriptions, extensionUri, workspaceState }: ExtensionContext,
  platform: Platform,
): Commands {
  const panel = new MismatchPanel(extensionUri);
  const lastChecked = new StoredUri(workspaceState, 'lastChecked');
  const shuttingDown = new AbortController();
  /** A click in Test Explorer reaches the command with its request beside the folder. */
  const requests = new WeakMap<Uri, TestRunRequest>();
  let tree: TestTree | undefined;

  /** Made only once there is a lab, so that no other workspace gets a Testing view from us. */
  function testTree(): TestTree {
    return (tree ??= new TestTree(discover, (folder, request) => {
      requests.set(folder, request);
      return runCommand('checkCode', folder);
    }));
  }

  async function discover(): Promise<void> {
    const folders = (workspace.workspaceFolders ?? []).map(({ uri }) => uri);
    const last = lastChecked.get();
    if (last && !folders.some((folder) => sameUri(folder, last))) folders.push(last);
    for (const uri of folders) {
      const project = await readProject(uri).catch(() => undefined);
      if (project) testTree().show(uri, project);
    }
  }

  function allowedChecker(): OpenChecker {
    if (!platform.openChecker)
      throw new Refusal(
        t('Java cannot run in the browser; open this folder in desktop VS Code or a codespace to check it.'),
      );
    if (!workspace.isTrusted) {
      const manage = { title: t('Manage Trust'), run: () => commands.executeCommand('workbench.trust.manage') };
      throw new Refusal(
        t('Checking runs the students’ code with your rights, so it needs a trusted workspace.'),
        manage,
      );
    }
    return platform.openChecker;
  }

  function withChecker<T>(
    turn: Turn,
    open: OpenChecker,
    title: string,
    work: (checker: Checker, progress: Progress) => Promise<T>,
  ): Promise<T> {
    return withProgress(turn, title, async ({ signal, onProgress }) => {
      const jdkPath = setting('jdkPath');
      const checker = await open(typeof jdkPath === 'string' ? jdkPath.trim() : '');
      try {
        return await work(checker, { signal: AbortSignal.any([signal, shuttingDown.signal]), onProgress });
      } finally {
        await checker.close();
      }
    });
  }

  if (platform.openChecker) void discover();
  subscriptions.push(
    workspace.onDidChangeTextDocument(({ document }) => tree?.forgetCompileErrors(document.uri)),
    { dispose: () => shuttingDown.abort() },
    { dispose: () => tree?.dispose() },
  );

  return {
    newLab: newLab(extensionUri),

    async checkCode(given, turn) {
      const open = allowedChecker();
      const request = given instanceof Uri ? requests.get(given) : undefined;
      if (given instanceof Uri) requests.delete(given);
      const folder = await labFolder(given, turn);
      const project = (await readProject(folder)) ?? refuseNoLab();
      const report = await withChecker(turn, open, t('Checking your code'), (checker, { signal, onProgress }) =>
        testTree().record(folder, project, request, (stopped) =>
          checker.check(project, { signal: AbortSignal.any([signal, stopped]), onProgress }).catch((error: unknown) => {
            throw stopped.aborted ? new Cancelled() : error;
          }),
        ),
      );
      await lastChecked.set(folder);
      panel.follow(testTree().failures);
      if (!request) announce(folder, report);
      return { results: publicResults(report) };
    },

    async showOnBoard(given, turn) {
      const test = await failedTest(given, turn, [...(tree?.failures.values() ?? [])]);
      if (!test.failure.boards)
        throw new Refusal(t('This failure has no board to show; its message says what went wrong.'));
      panel.show(test);
    },

    async checkSubmissions(given, turn) {
      const open = allowedChecker();
      const parent =
        given === undefined
          ? await askFolder(turn, t('Choose the folder that holds one folder for each student'))
          : uriArgument(given);
      const submissions = await withChecker(turn, open, t('Checking submissions'), (checker, progress) =>
        checkAll(parent, checker, progress),
      );
      const checked = submissions.filter(({ report }) => report).length;
      if (!submissions.some(({ lab }) => lab))
        throw new Refusal(
          t('No folder in {0} holds a lab; unpack each student’s work into a folder of its own.', nameOf(parent)),
        );
      const csv = await freeCsvName(parent);
      await writeBytes(platform, csv, encode(submissionsCsv(submissions)));
      notify(
        'info',
        t('Checked {0} of {1} submissions. The results are in {2}.', checked, submissions.length, nameOf(csv)),
        goTo(csv, null),
      );
      return { csv, checked };
    },
  };
}

function announce(folder: Uri, { compileErrors, results }: Report): void {
  const [error] = compileErrors;
  const failures = results.flatMap(({ failure }) => failure ?? []);
  if (error)
    notify(
      'warning',
      failures[0]?.message ?? '',
      goTo(Uri.joinPath(folder, error.file), { line: error.line, start: error.column, end: error.column }),
    );
  else {
    const show = failures.some(({ boards }) => boards)
      ? [{ title: t('Show on Board'), run: () => runCommand('showOnBoard') }]
      : [];
    notify('info', t('{0} of {1} methods pass.', results.length - failures.length, results.length), ...show);
  }
}
