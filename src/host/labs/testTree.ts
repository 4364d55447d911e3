import {
  commands,
  Diagnostic,
  languages,
  Location,
  MarkdownString,
  Range,
  TestMessage,
  TestRunProfileKind,
  TestRunRequest,
  tests,
  Uri,
  type TestItem,
  type TestRunProfile,
} from 'vscode';
import { t } from '../../l10n';
import { fullName, type Failure, type LabMethod } from '../../labs/lab';
import type { Project } from '../../labs/project';
import { completeStep, setKey } from '../contextKeys';
import { nameOf } from '../files/disk';
import { failureText, labTitle, partTitle, type Report } from './report';

export interface FailedTest {
  readonly id: string;
  readonly name: string;
  readonly failure: Failure;
}

const lineOf = (line: number, column = 0, length = 0): Range => new Range(line, column, line, column + length);

/** The labs in VS Code's Test Explorer: a folder, its parts, and a test for each required method. */
export class TestTree {
  private readonly controller = tests.createTestController('mastermind', t('Mastermind'));
  private readonly diagnostics = languages.createDiagnosticCollection('mastermind-labs');
  private readonly profile: TestRunProfile;
  /** From each test's latest run, by its id. The latest run's come last. */
  readonly failures = new Map<string, FailedTest>();

  constructor(discover: () => Promise<void>, check: (folder: Uri, request: TestRunRequest) => PromiseLike<unknown>) {
    this.controller.resolveHandler = this.controller.refreshHandler = discover;
    const run = async (request: TestRunRequest): Promise<void> => {
      const asked = request.include ?? [...this.controller.items].map(([, item]) => item);
      for (const root of new Set(asked.map((item) => lineage(item).at(-1))))
        if (root?.uri) await check(root.uri, request);
    };
    this.profile = this.controller.createRunProfile(t('Check My Code'), TestRunProfileKind.Run, run, true);
  }

  show(folder: Uri, project: Project): Map<LabMethod, TestItem> {
    const { controller } = this;
    const root = controller.createTestItem(folder.toString(), nameOf(folder), folder);
    root.description = labTitle(project.lab);
    const items = new Map<LabMethod, TestItem>();
    for (const [index, method] of project.lab.methods.entries()) {
      const part =
        root.children.get(`${root.id}#${method.part}`) ??
        controller.createTestItem(`${root.id}#${method.part}`, partTitle(method.part));
      part.sortText = String(method.part);
      root.children.add(part);
      const file = `${method.owner}.java`;
      const item = controller.createTestItem(
        `${root.id}#${fullName(method)}`,
        fullName(method),
        project.sources.has(file) ? Uri.joinPath(folder, file) : undefined,
      );
      const declaration = project.declarationOf(method) ?? project.nearMiss(method);
      item.range = declaration && lineOf(declaration.line, declaration.column, declaration.name.length);
      item.sortText = String(index).padStart(2, '0');
      part.children.add(item);
      items.set(method, item);
    }
    controller.items.add(root);
    return items;
  }

  /** Runs a check as a test run. Every method is checked, since blame depends on it, but only those asked for are shown. */
  async record(
    folder: Uri,
    project: Project,
    asked: TestRunRequest | undefined,
    check: (stopped: AbortSignal) => Promise<Report>,
  ): Promise<Report> {
    const has = (list: readonly TestItem[] | undefined, item: TestItem): boolean =>
      lineage(item).some(({ id }) => list?.some((other) => other.id === id));
    const items = [...this.show(folder, project)].filter(
      ([, item]) => (!asked?.include || has(asked.include, item)) && !has(asked?.exclude, item),
    );
    const run = this.controller.createTestRun(
      asked ??
        new TestRunRequest(
          items.map(([, item]) => item),
          [],
          this.profile,
          false,
          false,
        ),
    );
    const stop = new AbortController();
    run.token.onCancellationRequested(() => stop.abort());
    for (const [, item] of items) run.started(item);
    try {
      const report = await check(stop.signal);
      this.showCompileErrors(folder, project, report);
      for (const [method, item] of items) {
        const failure = report.results.find((result) => result.method === method)?.failure;
        this.failures.delete(item.id);
        run.appendOutput(outputFor(item, failure));
        if (!failure) run.passed(item);
        // The compiler's message is on its line already, and need not stand there once for each test.
        else if (report.compileErrors.length > 0) run.errored(item, new TestMessage(failure.message));
        else {
          this.failures.set(item.id, { id: item.id, name: item.label, failure });
          run.failed(item, testMessage(folder, item, failure));
        }
      }
      setKey(
        'hasDrawableTest',
        [...this.failures.values()].some(({ failure }) => failure.boards),
      );
      completeStep('check');
      // The tree starts folded, which would hide the results from someone who came from the palette.
      const [, first] = items.find(([, { id }]) => this.failures.has(id)) ?? items[0] ?? [];
      if (!asked) commands.executeCommand('vscode.revealTestInExplorer', first).then(undefined, () => undefined);
      return report;
    } finally {
      run.end();
    }
  }

  /** A compile error is stale once its file is edited. */
  forgetCompileErrors(file: Uri): void {
    this.diagnostics.delete(file);
  }

  dispose(): void {
    this.controller.dispose();
    this.diagnostics.dispose();
  }

  private showCompileErrors(folder: Uri, { sources }: Project, { compileErrors }: Report): void {
    for (const name of sources.keys()) {
      const found = compileErrors.filter(({ file }) => file === name);
      this.diagnostics.set(
        Uri.joinPath(folder, name),
        found.map(({ line, column, message }) =>
          Object.assign(new Diagnostic(lineOf(line, column), message), { source: 'javac' }),
        ),
      );
    }
  }
}

const lineage = (item: TestItem): TestItem[] => [item, ...(item.parent ? lineage(item.parent) : [])];

/** The output is a terminal, which a student's control characters must not steer. */
function outputFor({ label }: TestItem, failure: Failure | null | undefined): string {
  const lines = failure
    ? [
        `✗ ${label}`,
        ...failureText(failure)
          .split('\n')
          .map((line) => `    ${line}`),
      ]
    : [`✓ ${label}`];
  return lines.map((line) => `${line.replace(/\p{Cc}/gu, ' ')}\r\n`).join('');
}

function testMessage(folder: Uri, { uri, range }: TestItem, failure: Failure): TestMessage {
  // Markdown wraps where a string would not. It quotes the student's output, so all punctuation is escaped.
  const escaped = failureText(failure).replace(/[!-/:-@[-`{-~]/g, '\\$&');
  const message = new TestMessage(new MarkdownString(escaped.replaceAll('\n', '\n\n')));
  const { where, boards } = failure;
  message.location = where
    ? new Location(Uri.joinPath(folder, where.file), lineOf(Math.max(0, where.line)))
    : uri && range && new Location(uri, range);
  message.contextValue = boards && 'mastermind.boards';
  return message;
}
