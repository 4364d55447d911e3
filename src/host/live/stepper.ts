import {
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
import { ReplayAdapter } from './replayAdapter';

const TYPE = 'mastermind';

export interface ShownStep {
  readonly title: string;
  readonly text: string;
  readonly world: WorldState;
  readonly previous: WorldState;
  readonly printed: string;
}

export interface Stepped {
  readonly title: string;
  readonly lab: OpenLab;
  readonly recording: Recording | undefined;
  readonly returned?: string | null;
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

/** Plays one recording at a time in VS Code's debugger. */
export class Stepper implements Disposable {
  private waiting: ReplayAdapter | undefined;
  private running: { readonly session: DebugSession; readonly adapter: ReplayAdapter } | undefined;
  private readonly factory = debug.registerDebugAdapterDescriptorFactory(TYPE, {
    createDebugAdapterDescriptor: (session) => {
      const { waiting: adapter } = this;
      this.waiting = undefined;
      if (!adapter) throw new Error(t('Start with Debug Test, or with Step Through in Run My Code.'));
      this.running = { session, adapter };
      // eslint-disable-next-line @typescript-eslint/no-unsafe-class-instance-assignment -- the API asks only for its shape
      return new DebugAdapterInlineImplementation(adapter);
    },
  });

  async start({ title, lab, recording, returned, board }: Stepped): Promise<void> {
    const [first] = recording?.moments[0]?.frames ?? [];
    if (!recording || !first) throw new Refusal(t('{0} ran no line of yours that can be stepped through.', title));
    await this.stop();
    // The debugger opens files in the active group, which must not be the board's.
    await reveal(lab.sourceUri(first.file), { line: first.line, start: 0, end: 0 }, false, board?.column);
    this.waiting = new ReplayAdapter(lab, recording, returned ?? null, {
      moved: (replay, remark) => board?.show(shownStep(title, replay, remark)),
      ended: () => board?.show(undefined),
    });
    const internalConsoleOptions = board ? 'neverOpen' : 'openOnSessionStart';
    const configuration = { type: TYPE, request: 'launch', name: title, internalConsoleOptions };
    await debug.startDebugging(workspace.getWorkspaceFolder(lab.uri), configuration, { suppressSaveBeforeStart: true });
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
