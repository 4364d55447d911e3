import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import { CannotCheck } from '../../assignment';
import { baseName } from '../../checker';
import { evaluate, Replay, type Frame, type Motion, type Recording } from '../../checker/live';
import { troubleSentence, withoutControls } from '../../checker/render';
import { t } from '../../l10n';
import { Breakpoints } from './breakpoints';

const THREAD = 1;
const CAPABILITIES: Dap.Capabilities = {
  supportsStepBack: true,
  supportsConfigurationDoneRequest: true,
  supportsEvaluateForHovers: true,
  supportsRestartRequest: true,
  supportsConditionalBreakpoints: true,
};
const MOTIONS: readonly string[] = ['next', 'stepIn', 'stepOut', 'continue', 'stepBack', 'reverseContinue'];
const NEEDS_NO_ANSWER = ['launch', 'configurationDone', 'setExceptionBreakpoints', 'restart', 'disconnect', ...MOTIONS];

export interface Replayed {
  readonly recording: Recording;
  readonly returned: string | null;
}

/** All that the adapter needs of the editor. */
export interface ReplayHost {
  send(message: Dap.ProtocolMessage): void;
  /** From a path in the protocol to a file of the project, and back. */
  fileAt(path: string): string;
  pathOf(file: string): string;
  /** Makes the call again, with the code as it is now. */
  recordAgain(): Promise<Replayed>;
  /** `remark` says how the call ended, at its last moment. */
  moved(replay: Replay, remark: string | undefined): void;
  ended(): void;
  /** For an error that no request should cause. */
  failed(error: unknown): void;
}

/** Speaks the Debug Adapter Protocol for a recording. A reference to a value is its index plus 1, since 0 means none. */
export class ReplayAdapter {
  hasEnded = false;
  private readonly breakpoints = new Breakpoints();
  private replay: Replay;
  private printed = 0;
  private sequence = 0;

  constructor(
    private replayed: Replayed,
    private readonly host: ReplayHost,
  ) {
    this.replay = this.newReplay();
  }

  async handle({ seq, command, arguments: given = {} }: Dap.Request): Promise<void> {
    const response = { type: 'response', request_seq: seq, command };
    try {
      if (command === 'restart') await this.restart();
      const body = this.answer(command, given);
      this.send({ ...response, success: true, body });
    } catch (error) {
      if (!(error instanceof CannotCheck)) this.host.failed(error);
      const message = (error as Error).message;
      // The old recording does not fit the code any more.
      if (command === 'restart') this.emit('terminated');
      this.send({ ...response, success: false, message });
      return;
    }
    this.follow(command);
  }

  dispose(): void {
    if (!this.hasEnded) this.host.ended();
    this.hasEnded = true;
  }

  private get recording(): Recording {
    return this.replayed.recording;
  }

  private newReplay(): Replay {
    return new Replay(this.recording, (frame) => this.breakpoints.stopAt(this.recording, frame));
  }

  private async restart(): Promise<void> {
    this.replayed = await this.host.recordAgain();
    this.replay = this.newReplay();
    this.printed = 0;
    for (const breakpoint of this.breakpoints.statesIn(this.recording))
      this.emit('breakpoint', { reason: 'changed', breakpoint });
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
        if (!frame) throw new CannotCheck(t('{0} has no value here.', expression));
        const { text, index } = evaluate(expression, this.recording, frame);
        return { result: text, variablesReference: index === undefined ? 0 : this.valueOf(index).variablesReference };
      }
      default:
        if (NEEDS_NO_ANSWER.includes(command)) return undefined;
        throw new CannotCheck(t('This debugger cannot do that: {0}.', command));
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
    else if (MOTIONS.includes(command)) {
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
    const hasThrown = remark && recording.trouble?.kind === 'threw' && !recording.isCapped;
    const reason = hasThrown ? 'exception' : replay.isAtBreakpoint ? 'breakpoint' : otherwise;
    this.emit('stopped', { reason, description: remark, text: remark, threadId: THREAD, allThreadsStopped: true });
    if (!this.hasEnded) this.host.moved(replay, remark);
  }

  private ending(): string {
    const { isCapped, trouble, moments } = this.recording;
    const { returned } = this.replayed;
    const wrong =
      trouble?.kind === 'input'
        ? t('Here your program waits for input, and the recorded game has no more.')
        : trouble && troubleSentence(trouble);
    if (isCapped)
      return `${t('The debugger can show only the first {0} steps.', moments.length)} ${wrong ?? ''}`.trim();
    return wrong ?? (returned === null ? t('The call ends here.') : t('The call returns {0}.', returned.slice(0, 80)));
  }

  private setBreakpoints({ source: { path = '' }, breakpoints = [] }: Dap.SetBreakpointsArguments): Dap.Breakpoint[] {
    const file = this.host.fileAt(path);
    this.breakpoints.set(file, breakpoints);
    const states = this.breakpoints.statesIn(this.recording, file);
    // A hollow dot is easily missed.
    for (const [at, { message }] of states.entries())
      if (file && message && breakpoints[at]?.condition)
        this.emit('output', { category: 'important', output: `${message}\n` });
    return states;
  }

  /** A frame's id is its depth. */
  private stackFrame({ file, line, name }: Frame, id: number): Dap.StackFrame {
    const source = { name: baseName(file), path: this.host.pathOf(file) };
    return { id, name, source, line: line + 1, column: 0 };
  }

  private valueOf(index: number): { value: string; variablesReference: number } {
    const [value, members] = this.recording.valueAt(index);
    return { value, variablesReference: members.length > 0 ? index + 1 : 0 };
  }

  private emit(event: string, body?: object): void {
    this.send({ type: 'event', event, body });
  }

  private send(message: { readonly type: string } & Record<string, unknown>): void {
    this.host.send({ seq: ++this.sequence, ...message });
  }
}
