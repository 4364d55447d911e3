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
import { lineName } from '../../checker/render';
import { t } from '../../l10n';
import { reveal } from '../files/reveal';
import type { OpenLab } from '../labs/folders';
import { Refusal } from '../refusal';
import { reportRefusal } from '../commands/run';
import { guarded } from '../faults';
import { fileKey } from '../files/fileKey';
import { ReplayAdapter, type Replayed } from './replayAdapter';

const TYPE = 'mastermind';

export interface ShownStep {
  readonly title: string;
  readonly text: string;
  readonly world: WorldState;
  readonly previous: WorldState;
  readonly printed: string;
}

/** One recording of a call, and the code that it was made with. */
export interface Take {
  readonly lab: OpenLab;
  readonly recording?: Recording | undefined;
  readonly returned: string | null;
}

export interface Stepped {
  readonly title: string;
  readonly take: Take;
  /** For Restart. */
  readonly again: () => Promise<Take>;
  /** `column` is where the code goes. `show` gets undefined at the end. */
  readonly board?: { readonly column: ViewColumn; readonly show: (step: ShownStep | undefined) => void };
}

function shownStep(title: string, { index, recording }: Replay, remark: string | undefined): ShownStep | undefined {
  const { moments, printed } = recording;
  const [moment, previous = moment] = [moments[index], moments[index - 1]];
  const [frame] = moment?.frames ?? [];
  if (!moment || !previous || !frame) return undefined;
  const place = t('Step {0} of {1}.', index + 1, moments.length);
  const text = `${place} ${remark ?? t('{0} runs next.', lineName(frame))}`;
  return { title, text, world: moment.world, previous: previous.world, printed: printed.slice(0, moment.printed) };
}

function replayedIn({ recording, returned }: Take, title: string): Replayed {
  if (!recording?.moments.length) throw new Refusal(t('{0} ran no line of yours that can be stepped through.', title));
  return { recording, returned };
}

interface Playing {
  readonly adapter: ReplayAdapter;
  readonly sent: EventEmitter<DebugProtocolMessage>;
}

function play({ title, take, again, board }: Stepped, onEnd: () => void): Playing {
  const sent = new EventEmitter<DebugProtocolMessage>();
  let { lab } = take;
  const isOnDisk = lab.uri.scheme === 'file';
  const adapter = new ReplayAdapter(replayedIn(take, title), {
    send: (message) => sent.fire(message),
    fileAt(path) {
      const key = fileKey(isOnDisk ? Uri.file(path) : Uri.parse(path));
      return [...lab.project.sources.keys()].find((name) => fileKey(lab.sourceUri(name)) === key) ?? '';
    },
    pathOf: (file) => (isOnDisk ? lab.sourceUri(file).fsPath : lab.sourceUri(file).toString()),
    async recordAgain() {
      const fresh = await again();
      lab = fresh.lab;
      return replayedIn(fresh, title);
    },
    moved: (replay, remark) => board?.show(shownStep(title, replay, remark)),
    ended() {
      board?.show(undefined);
      onEnd();
    },
    failed: reportRefusal,
  });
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
      take: { lab, recording },
    } = stepped;
    const playing = play(stepped, () => this.giveBack?.());
    const giveBack = this.running?.adapter.hasEnded === false ? this.giveBack : this.borrowSideBar();
    this.giveBack = undefined;
    await this.stop();
    this.giveBack = giveBack;
    const [first] = recording?.moments[0]?.frames ?? [];
    // The debugger opens files in the active group, which must not be the board's.
    if (first) await reveal(lab.sourceUri(first.file), { line: first.line, start: 0, end: 0 }, false, board?.column);
    this.waiting = playing;
    const internalConsoleOptions = board ? 'neverOpen' : 'openOnSessionStart';
    const configuration = { type: TYPE, request: 'launch', name: title, internalConsoleOptions };
    await debug.startDebugging(workspace.getWorkspaceFolder(lab.uri), configuration, { suppressSaveBeforeStart: true });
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
