import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import { EventEmitter, Uri, type DebugAdapter, type DebugProtocolMessage } from 'vscode';
import { baseName } from '../../checker';
import { Replay, type Frame, type Motion, type Recording } from '../../checker/live';
import { whatHappened, withoutControls } from '../../checker/render';
import { t } from '../../l10n';
import { fileKey } from '../files/fileKey';
import type { OpenLab } from '../labs/folders';
import { messageOf } from '../refusal';

const THREAD = 1;
const CAPABILITIES: Dap.Capabilities = {
  supportsStepBack: true,
  supportsConfigurationDoneRequest: true,
  supportsEvaluateForHovers: true,
  supportsRestartRequest: true,
};

export interface ReplayEvents {
  /** `remark` says how the call ended, at its last moment. */
  moved(replay: Replay, remark: string | undefined): void;
  ended(): void;
}

/** Speaks the Debug Adapter Protocol for a recording. A reference to a value is its index plus 1, since 0 means none. */
export class ReplayAdapter implements DebugAdapter {
  hasEnded = false;
  private readonly sent = new EventEmitter<DebugProtocolMessage>();
  readonly onDidSendMessage = this.sent.event;
  private readonly breakpoints = new Map<string, ReadonlySet<number>>();
  private readonly replay: Replay;
  private printed = 0;
  private sequence = 0;

  constructor(
    private readonly lab: OpenLab,
    private readonly recording: Recording,
    private readonly returned: string | null,
    private readonly events: ReplayEvents,
  ) {
    this.replay = new Replay(recording, ({ file, line }) => this.breakpoints.get(file)?.has(line) ?? false);
  }

  handleMessage(message: DebugProtocolMessage): void {
    const request = message as Dap.Request;
    const response = { type: 'response', request_seq: request.seq, command: request.command };
    try {
      this.send({ ...response, success: true, body: this.answer(request.command, request.arguments as unknown) });
    } catch (error) {
      this.send({ ...response, success: false, message: messageOf(error) });
    }
    this.follow(request.command);
  }

  dispose(): void {
    if (!this.hasEnded) this.events.ended();
    this.hasEnded = true;
  }

  private answer(command: string, given: unknown): object | undefined {
    const frames = this.replay.moment?.frames ?? [];
    switch (command) {
      case 'initialize':
        return CAPABILITIES;
      case 'setBreakpoints':
        return { breakpoints: this.setBreakpoints(given as Dap.SetBreakpointsArguments) };
      case 'threads':
        return { threads: [{ id: THREAD, name: 'main' }] };
      case 'stackTrace': {
        const { startFrame = 0, levels } = given as Dap.StackTraceArguments;
        const all = frames.map((frame, index) => this.stackFrame(frame, frames.length - index));
        return {
          stackFrames: all.slice(startFrame, levels ? startFrame + levels : undefined),
          totalFrames: all.length,
        };
      }
      case 'scopes': {
        const frame = frames.at(-(given as Dap.ScopesArguments).frameId);
        const scope = (name: string, index: number): Dap.Scope => ({
          name,
          variablesReference: index + 1,
          expensive: false,
        });
        return { scopes: frame ? [scope(t('Variables'), frame.locals), scope(t('Static fields'), frame.statics)] : [] };
      }
      case 'variables': {
        const [, members] = this.recording.valueAt((given as Dap.VariablesArguments).variablesReference - 1);
        return { variables: members.map(([name, index]) => ({ name, ...this.valueOf(index) })) };
      }
      case 'evaluate': {
        const { expression, frameId = frames.length } = given as Dap.EvaluateArguments;
        const frame = frames.at(-frameId);
        const index = frame && this.replay.lookUp(expression, frame);
        if (index === undefined) throw new Error(t('A recording can show only variables, such as row or pegs[2].'));
        const { value: result, variablesReference } = this.valueOf(index);
        return { result, variablesReference };
      }
      default:
        return undefined;
    }
  }

  /** The events that follow a request's response. */
  private follow(command: string): void {
    const { replay } = this;
    if (command === 'initialize') this.emit('initialized');
    else if (command === 'disconnect') this.dispose();
    else if (command === 'configurationDone' || command === 'restart') {
      replay.start();
      this.stop('entry');
    } else if (command === 'continue' && replay.isAtEnd) this.emit('terminated');
    else if (/^(next|stepIn|stepOut|continue|stepBack|reverseContinue)$/.test(command)) {
      replay.move(command as Motion);
      this.stop('step');
    }
  }

  private stop(otherwise: string): void {
    const { replay, recording } = this;
    const printed = Math.max(this.printed, replay.moment?.printed ?? 0);
    if (printed > this.printed)
      this.emit('output', {
        category: 'stdout',
        output: withoutControls(recording.printed.slice(this.printed, printed)),
      });
    this.printed = printed;
    const remark = replay.isAtEnd ? this.ending() : undefined;
    if (remark) this.emit('output', { category: 'console', output: `${remark}\n` });
    const hasThrown = remark && recording.trouble && !recording.isCapped;
    const reason = hasThrown ? 'exception' : replay.isAtBreakpoint ? 'breakpoint' : otherwise;
    this.emit('stopped', { reason, description: remark, text: remark, threadId: THREAD, allThreadsStopped: true });
    if (!this.hasEnded) this.events.moved(replay, remark);
  }

  private ending(): string {
    const { isCapped, trouble, moments } = this.recording;
    const wrong = trouble && t('It went wrong: {0}.', whatHappened(trouble));
    if (isCapped)
      return `${t('The recording stops at its limit, after {0} steps.', moments.length)} ${wrong ?? ''}`.trim();
    return (
      wrong ??
      (this.returned === null ? t('The call ends here.') : t('The call returns {0}.', this.returned.slice(0, 80)))
    );
  }

  private setBreakpoints({ source: { path = '' }, breakpoints = [] }: Dap.SetBreakpointsArguments): Dap.Breakpoint[] {
    const key = fileKey(this.lab.uri.scheme === 'file' ? Uri.file(path) : Uri.parse(path));
    const file = [...this.lab.project.sources.keys()].find((name) => fileKey(this.lab.sourceUri(name)) === key) ?? '';
    this.breakpoints.set(file, new Set(breakpoints.map(({ line }) => line - 1)));
    return breakpoints.map(({ line }) => {
      const verified = this.recording.moments.some(({ frames: [top] }) => top?.file === file && top.line === line - 1);
      return { line, verified, message: verified ? undefined : t('This call makes no stop on this line.') };
    });
  }

  /** A frame's id is its depth. */
  private stackFrame({ file, line, name }: Frame, id: number): Dap.StackFrame {
    const uri = this.lab.sourceUri(file);
    const source = { name: baseName(file), path: uri.scheme === 'file' ? uri.fsPath : uri.toString() };
    return { id, name, source, line: line + 1, column: 0 };
  }

  private valueOf(index: number): { value: string; variablesReference: number } {
    const [value, members] = this.recording.valueAt(index);
    return { value, variablesReference: members.length > 0 ? index + 1 : 0 };
  }

  private emit(event: string, body?: object): void {
    this.send({ type: 'event', event, body });
  }

  private send(message: object): void {
    this.sent.fire({ seq: ++this.sequence, ...message });
  }
}
