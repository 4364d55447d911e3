import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import {
  EventEmitter,
  Uri,
  type DebugProtocolMessage,
  commands,
  debug,
  DebugAdapterInlineImplementation,
  workspace,
  type DebugSession,
  type Disposable,
  type ViewColumn,
} from 'vscode';
import type { Recording, Replay, WorldState } from '../../checker/live';
import { t } from '../../l10n';
import { reveal } from '../files/reveal';
import type { OpenLab } from '../labs/folders';
import { Refusal } from '../refusal';
import { reportRefusal } from '../commands/run';
import { guarded } from '../faults';
import { fileKey } from '../files/fileKey';
import { notify } from '../notify';
import { ReplayAdapter, type Replayed } from './replayAdapter';
import { olderCodeSentence } from './stepWords';
import { watchSources } from './watchSources';

const TYPE = 'mastermind';

export interface ShownStep {
  readonly title: string;
  readonly text: string;
  readonly world: WorldState;
  readonly previous: WorldState;
  readonly printed: string;
  readonly isOlderCode: boolean;
}

/** One recording of a call, and the code that it was made with. */
export interface RecordedCall {
  readonly lab: OpenLab;
  readonly recording?: Recording | undefined;
  readonly returned: string | null;
  /** Where the method that was asked for begins, if that is not at the start. */
  readonly firstMoment?: number;
}

export interface Stepped {
  readonly title: string;
  readonly recorded: RecordedCall;
  /** For Restart. */
  readonly again: () => Promise<RecordedCall>;
  /** `column` is where the code goes. `show` gets undefined at the end. */
  readonly board?: { readonly column: ViewColumn; readonly show: (step: ShownStep | undefined) => void };
}

function shownStep(
  { index, recording }: Replay,
  sentence: string,
): Omit<ShownStep, 'title' | 'isOlderCode'> | undefined {
  const { moments, printed } = recording;
  const [moment, previous = moment] = [moments[index], moments[index - 1]];
  if (!moment || !previous) return undefined;
  const text = `${t('Step {0} of {1}.', index + 1, moments.length)} ${sentence}`;
  return { text, world: moment.world, previous: previous.world, printed: printed.slice(0, moment.printed) };
}

function replayedIn({ lab, recording, returned, firstMoment }: RecordedCall, title: string): Replayed {
  if (!recording?.moments.length) throw new Refusal(t('{0} ran no line of yours that can be stepped through.', title));
  return { recording, returned, firstMoment, sources: lab.project.sources };
}

/** For the console lab, which has no board to say it on. */
function warnOfOlderCode(): void {
  const restart = { title: t('Restart'), run: () => commands.executeCommand('workbench.action.debug.restart') };
  notify('warning', olderCodeSentence(), restart);
}

interface Playing {
  readonly adapter: ReplayAdapter;
  readonly sent: EventEmitter<DebugProtocolMessage>;
}

function play({ title, recorded, again, board }: Stepped, onEnd: () => void): Playing {
  const sent = new EventEmitter<DebugProtocolMessage>();
  let { lab } = recorded;
  const isOnDisk = lab.uri.scheme === 'file';
  let hasWarned = false;
  const adapter: ReplayAdapter = new ReplayAdapter(replayedIn(recorded, title), {
    send: (message) => sent.fire(message),
    fileAt(path) {
      const key = fileKey(isOnDisk ? Uri.file(path) : Uri.parse(path));
      return [...lab.project.sources.keys()].find((name) => fileKey(lab.sourceUri(name)) === key) ?? '';
    },
    pathOf: (file) => (isOnDisk ? lab.sourceUri(file).fsPath : lab.sourceUri(file).toString()),
    async recordAgain() {
      const fresh = await again();
      const replayed = replayedIn(fresh, title);
      lab = fresh.lab;
      watching.dispose();
      if (!adapter.hasEnded) watching = watch();
      return replayed;
    },
    moved(replay, sentence, isOlderCode) {
      const step = shownStep(replay, sentence);
      board?.show(step && { ...step, title, isOlderCode });
      if (board || !isOlderCode || hasWarned) return;
      hasWarned = true;
      warnOfOlderCode();
    },
    ended() {
      watching.dispose();
      board?.show(undefined);
      onEnd();
    },
    failed: reportRefusal,
  });
  const watch = (): Disposable => watchSources(lab, (sources) => adapter.codeChanged(sources));
  let watching = watch();
  return { adapter, sent };
}

/** Plays one recording at a time in VS Code's debugger. */
export class Stepper implements Disposable {
  private giveBack: (() => void) | undefined;
  private waiting: Playing | undefined;
  private running: { readonly session: DebugSession; readonly adapter: ReplayAdapter } | undefined;
  private readonly factory = debug.registerDebugAdapterDescriptorFactory(TYPE, {
    createDebugAdapterDescriptor: (session) => {
      const { waiting } = this;
      this.waiting = undefined;
      if (!waiting) throw new Error(t('To start, put the cursor in a method of your lab and press F5.'));
      const { adapter, sent } = waiting;
      this.running = { session, adapter };
      // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- the API asks only for its shape
      return new DebugAdapterInlineImplementation({
        onDidSendMessage: sent.event,
        handleMessage: (message) => guarded(() => adapter.handle(message as Dap.Request)),
        dispose: () => adapter.dispose(),
      });
    },
  });

  /** `borrowSideBar` gives what brings the lab's side bar back afterwards, if it is in sight now. */
  constructor(private readonly borrowSideBar: () => (() => void) | undefined) {}

  async start(stepped: Stepped): Promise<void> {
    const {
      title,
      board,
      recorded: { lab, recording, firstMoment = 0 },
    } = stepped;
    const playing = play(stepped, () => this.giveBack?.());
    const giveBack = this.running?.adapter.hasEnded === false ? this.giveBack : this.borrowSideBar();
    this.giveBack = undefined;
    await this.stop();
    this.giveBack = giveBack;
    const [first] = recording?.moments[firstMoment]?.frames ?? [];
    // The debugger opens files in the active group, which must not be the board's.
    if (first) await reveal(lab.sourceUri(first.file), { line: first.line, start: 0, end: 0 }, false, board?.column);
    this.waiting = playing;
    const internalConsoleOptions = board ? 'neverOpen' : 'openOnSessionStart';
    const configuration = { type: TYPE, request: 'launch', name: title, internalConsoleOptions };
    const folder = workspace.getWorkspaceFolder(lab.uri);
    if (!(await debug.startDebugging(folder, configuration, { suppressSaveBeforeStart: true })))
      playing.adapter.dispose();
    // VS Code shows the variables by itself only in a window's first session.
    if (!playing.adapter.hasEnded)
      await commands.executeCommand('workbench.debug.action.focusVariablesView', { preserveFocus: true });
  }

  async stop(): Promise<void> {
    const { running } = this;
    this.running = undefined;
    if (!running || running.adapter.hasEnded) return;
    running.adapter.dispose();
    await debug.stopDebugging(running.session);
  }

  dispose(): void {
    this.factory.dispose();
  }
}
