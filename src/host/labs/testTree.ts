import {
  type CancellationToken,
  Range,
  TestRunProfileKind,
  TestRunRequest,
  tests,
  type TestItem,
  type TestRunProfile,
} from 'vscode';
import { fullName, labTitle, markedMethods, type Part } from '../../assignment';
import { type MethodResult, type Report } from '../../checker';
import {
  boardsOf,
  groupTitle,
  noteSentence,
  resultLines,
  statusName,
  summaryOf,
  withoutControls,
} from '../../checker/render';
import { t } from '../../l10n';
import { completeStep, setKey } from '../contextKeys';
import { nameOf } from '../files/disk';
import { labKey, type LabFolder, type OpenLab } from './folders';
import { methodRange } from './methodLines';
import { sourceOf } from './revealMethod';
import { testMessages } from './testMessages';

export interface CheckedTest {
  readonly id: string;
  readonly folder: LabFolder;
  readonly result: MethodResult;
}

export interface TestActions {
  discover(): Promise<void>;
  /** Gives false if the user has cancelled. */
  run(folder: LabFolder, request: TestRunRequest): Promise<boolean>;
  /** `names` are the methods under the test that was chosen. */
  debug(folder: LabFolder, names: readonly string[]): Promise<unknown>;
}

const lineage = (item: TestItem): TestItem[] => [item, ...(item.parent ? lineage(item.parent) : [])];

const methodsUnder = ({ children, label }: TestItem): string[] =>
  children.size > 0 ? [...children].flatMap(([, child]) => methodsUnder(child)) : [label];

/** The labs in VS Code's Test Explorer: a folder, its parts, and a test for each required method. */
export class TestTree {
  private readonly controller = tests.createTestController('mastermind', t('Mastermind'));
  private readonly folders = new Map<string, LabFolder>();
  private readonly profile: TestRunProfile;
  /** From each test's latest run, by its id. The latest run's come last. */
  readonly failures = new Map<string, CheckedTest>();

  constructor(actions: TestActions) {
    this.controller.resolveHandler = this.controller.refreshHandler = () => actions.discover();
    const run = async (request: TestRunRequest, token: CancellationToken): Promise<void> => {
      const asked = request.include ?? [...this.controller.items].map(([, item]) => item);
      for (const folder of new Set(asked.flatMap((item) => this.folderOf(item) ?? [])))
        if (token.isCancellationRequested || !(await actions.run(folder, request))) return;
    };
    this.profile = this.controller.createRunProfile(t('Check My Code'), TestRunProfileKind.Run, run, true);
    const debug = async ({
      include = [...this.controller.items].map(([, item]) => item),
    }: TestRunRequest): Promise<void> => {
      const folder = include[0] && this.folderOf(include[0]);
      if (folder) await actions.debug(folder, include.flatMap(methodsUnder));
    };
    this.controller.createRunProfile(t('Step Through'), TestRunProfileKind.Debug, debug, true);
  }

  /** Shows these labs and no others. */
  showOnly(labs: readonly OpenLab[]): void {
    for (const [id] of this.controller.items)
      if (!labs.some((lab) => labKey(lab) === id)) this.controller.items.delete(id);
    for (const lab of labs) this.show(lab);
  }

  /** Runs a check as a test run. Every method is checked, since blame depends on it, but only those asked for are shown. */
  async record(
    lab: OpenLab,
    asked: { readonly request?: TestRunRequest; readonly part?: Part },
    check: (stopped: AbortSignal) => Promise<Report>,
  ): Promise<Report> {
    const { request, part } = asked;
    const has = (list: readonly TestItem[] | undefined, item: TestItem): boolean =>
      lineage(item).some(({ id }) => list?.some((other) => other.id === id));
    const items = this.show(lab).filter(
      (item, index) =>
        (!request?.include || has(request.include, item)) &&
        !has(request?.exclude, item) &&
        (!part || markedMethods(lab.assignment)[index]?.part === part),
    );
    // The side bar shows the outcome, so neither the bottom panel nor a peek has to open.
    const quiet = new TestRunRequest(items, [], this.profile, true, true);
    const run = this.controller.createTestRun(request ?? quiet, undefined, request !== undefined);
    const print = (text: string): void => run.appendOutput(`${text}\n`.replaceAll('\n', '\r\n'));
    const stop = new AbortController();
    run.token.onCancellationRequested(() => stop.abort());
    for (const item of items) run.started(item);
    try {
      const report = await check(stop.signal);
      print(withoutControls(summaryOf(report, nameOf(lab.uri))));
      for (const item of items) {
        const result = report.results.find(({ name }) => name === item.label);
        if (!result) continue;
        const { status, declared, finding } = result;
        print(resultLines(result).join('\n'));
        item.range ??= declared && new Range(declared.line, 0, declared.line, 0);
        item.description = status.startsWith('not') ? statusName(status) : undefined;
        this.failures.delete(item.id);
        if (status === 'passed') run.passed(item);
        else if (status === 'notStarted' && result.bonus) run.skipped(item);
        // VS Code leaves skipped tests out of its count, which would then look complete.
        else if (status === 'notStarted') run.failed(item, []);
        // The compiler's message is on its line already, and need not stand there once for each test.
        else if (status === 'notChecked')
          run.errored(
            item,
            testMessages(lab, item, finding?.kind === 'compile' ? { ...result, where: undefined } : result),
          );
        else {
          this.failures.set(item.id, {
            id: item.id,
            folder: { lab: lab.lab, uri: lab.uri, assignment: lab.assignment },
            result,
          });
          run.failed(item, testMessages(lab, item, result));
        }
      }
      for (const note of report.notes) print(withoutControls(t('Note: {0}', noteSentence(note))));
      setKey(
        'hasDrawableTest',
        [...this.failures.values()].some(({ result }) => boardsOf(result)),
      );
      completeStep('check');
      return report;
    } finally {
      run.end();
    }
  }

  dispose(): void {
    this.controller.dispose();
  }

  private folderOf(item: TestItem): LabFolder | undefined {
    return this.folders.get(lineage(item).at(-1)?.id ?? '');
  }

  /** Gives the tests, in the order of the lab's methods. */
  private show(lab: OpenLab): TestItem[] {
    const { controller } = this;
    const root = controller.createTestItem(labKey(lab), nameOf(lab.uri), lab.uri);
    root.description = labTitle(lab.lab);
    this.folders.set(root.id, { lab: lab.lab, uri: lab.uri, assignment: lab.assignment });
    const items = markedMethods(lab.assignment).map((method, index) => {
      const groupId = `${root.id}#${method.bonus ? 'bonus' : method.part}`;
      const group = root.children.get(groupId) ?? controller.createTestItem(groupId, groupTitle(method));
      group.sortText = groupId;
      root.children.add(group);
      const [file, text = ''] = sourceOf(lab, method) ?? [];
      const item = controller.createTestItem(
        `${root.id}#${fullName(method)}`,
        fullName(method),
        file ? lab.sourceUri(file) : undefined,
      );
      item.range = methodRange(text, method);
      item.sortText = String(index).padStart(2, '0');
      group.children.add(item);
      return item;
    });
    controller.items.add(root);
    return items;
  }
}
