import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import { CannotCheck } from '../../assignment';
import { baseName } from '../../checker';
import { evaluate, Replay, RETURNED, type Frame, type Motion, type Recording } from '../../checker/live';
import { withoutControls } from '../../checker/render';
import { t } from '../../l10n';
import { Breakpoints, type ShownFile } from './breakpoints';
import { RecordedCode, type Sources } from './recordedCode';
import { nextLineSentence, olderCodeSentence, remarkOn } from './stepWords';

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
  /** The code that it was made with. */
  readonly sources: Sources;
  /** Where to stop first if no breakpoint is reached. */
  readonly firstMoment?: number | undefined;
}

/** All that the adapter needs of the editor. */
export interface ReplayHost {
  send(message: Dap.ProtocolMessage): void;
  /** From a path in the protocol to a file of the project, and back. */
  fileAt(path: string): string;
  pathOf(file: string): string;
  /** Makes the call again, with the code as it is now. */
  recordAgain(): Promise<Replayed>;
  /** `sentence` says what happens next, or how the call ended. */
  moved(replay: Replay, sentence: string, isOlderCode: boolean): void;
  ended(): void;
  /** For a restart that could not be made, and for an error that no request should cause. */
  failed(error: unknown): void;
}

/** Speaks the Debug Adapter Protocol for a recording. A reference to a value is its index plus 1, since 0 means none. */
export class ReplayAdapter {
  hasEnded = false;
  private readonly breakpoints: Breakpoints;
  private code: RecordedCode;
  private replay: Replay;
  /** The recorded texts that have been offered in place of an edited file. A reference to one is its index plus 1. */
  private readonly olderFiles: ShownFile[] = [];
  /** The lines of the stack at the latest stop, and whether they have moved since. Undefined until the first. */
  private stopped: { readonly lines: string; haveMoved: boolean } | undefined;
  private printed = 0;
  private restarts = 0;
  private sequence = 0;

  constructor(
    private replayed: Replayed,
    private readonly host: ReplayHost,
  ) {
    this.code = new RecordedCode(replayed.sources);
    this.breakpoints = new Breakpoints(this.code);
    this.replay = this.newReplay();
  }

  async handle({ seq, command, arguments: given = {} }: Dap.Request): Promise<void> {
    const response = { type: 'response', request_seq: seq, command };
    // A restart is answered before it is tried. After one that fails, VS Code neither ends the session nor goes on with it.
    try {
      this.send({ ...response, success: true, body: this.answer(command, given) });
    } catch (error) {
      if (!(error instanceof CannotCheck)) this.host.failed(error);
      this.send({ ...response, success: false, message: (error as Error).message });
      return;
    }
    if (command === 'restart') await this.restart();
    else this.follow(command);
  }

  /**
   * VS Code can move its mark only by taking the cursor there, away from where the student is typing. So a mark whose
   * line has moved is taken away until the next step, by stopping again with an empty stack.
   */
  codeChanged(now: Sources): void {
    const { code, stopped } = this;
    const wasOlder = code.isOlder;
    code.now = now;
    if (this.hasEnded) return;
    if (code.isOlder && !wasOlder) this.say(olderCodeSentence());
    if (!stopped) return;
    if (!stopped.haveMoved && stopped.lines !== this.stackLines) {
      stopped.haveMoved = true;
      this.emit('continued', { threadId: THREAD });
      this.emit('stopped', {
        reason: 'pause',
        description: t('Older code'),
        threadId: THREAD,
        preserveFocusHint: true,
      });
    }
    this.tellHost();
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

  private get stackLines(): string {
    return JSON.stringify(this.replay.moment?.frames.map((frame) => this.code.lineNow(frame)));
  }

  /** If the code cannot be recorded, the old recording stays where it is. */
  private async restart(): Promise<void> {
    const turn = ++this.restarts;
    let fresh: Replayed;
    try {
      fresh = await this.host.recordAgain();
    } catch (error) {
      if (this.hasEnded) return;
      this.host.failed(error);
      this.say((error as Error).message);
      return;
    }
    if (this.hasEnded || turn !== this.restarts) return;
    this.replayed = fresh;
    this.code = new RecordedCode(fresh.sources);
    this.breakpoints.moveTo(this.code);
    this.replay = this.newReplay();
    this.printed = 0;
    for (const breakpoint of this.breakpoints.statesIn(this.recording))
      this.emit('breakpoint', { reason: 'changed', breakpoint });
    this.emit('continued', { threadId: THREAD });
    this.begin();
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
        const shown = this.stopped?.haveMoved ? [] : frames;
        const all = shown.map((frame, index) => this.stackFrame(frame, frames.length - index));
        return {
          stackFrames: all.slice(startFrame, levels ? startFrame + levels : undefined),
          totalFrames: all.length,
        };
      }
      case 'source': {
        const { text = '' } = this.olderFiles[(given as Dap.SourceArguments).sourceReference - 1] ?? {};
        return { content: text, mimeType: 'text/x-java-source' };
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
        const nameOf = (name: string): string => (name === RETURNED ? t('It returns') : name);
        return { variables: members.map(([name, index]) => ({ name: nameOf(name), ...this.valueOf(index) })) };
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
    else if (command === 'configurationDone') this.begin();
    else if (command === 'continue' && replay.isAtEnd) this.emit('terminated');
    else if (MOTIONS.includes(command)) {
      replay.move(command as Motion);
      this.stop('step');
    }
  }

  private begin(): void {
    this.replay.start(this.replayed.firstMoment);
    this.stop('entry');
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
    const remark = remarkOn(replay, this.replayed.returned);
    if (remark) this.say(remark);
    const hasThrown = replay.isAtEnd && recording.trouble?.kind === 'threw' && !recording.isCapped;
    const reason = hasThrown ? 'exception' : replay.isAtBreakpoint ? 'breakpoint' : otherwise;
    const description = this.code.isOlder ? t('Older code') : remark;
    this.stopped = { lines: this.stackLines, haveMoved: false };
    this.emit('stopped', { reason, description, text: remark, threadId: THREAD, allThreadsStopped: true });
    if (!this.hasEnded) this.tellHost();
  }

  private tellHost(): void {
    const { replay, code } = this;
    this.host.moved(replay, remarkOn(replay, this.replayed.returned) ?? nextLineSentence(replay, code), code.isOlder);
  }

  /** In the Debug Console. */
  private say(sentence: string): void {
    this.emit('output', { category: 'console', output: `${withoutControls(sentence)}\n` });
  }

  private setBreakpoints({ source, breakpoints = [] }: Dap.SetBreakpointsArguments): Dap.Breakpoint[] {
    const { path = '', sourceReference = 0 } = source;
    const older = this.olderFiles[sourceReference - 1];
    const file = older?.file ?? this.host.fileAt(path);
    this.breakpoints.set(path, older ?? { file, text: this.code.now.get(file) ?? '' }, breakpoints);
    const states = this.breakpoints.statesIn(this.recording, path);
    // A hollow dot is easily missed.
    for (const [at, { message }] of states.entries())
      if (file && message && breakpoints[at]?.condition)
        this.emit('output', { category: 'important', output: `${message}\n` });
    return states;
  }

  /** A frame's id is its depth. A line that the file no longer has is shown in a copy of the recorded text. */
  private stackFrame(frame: Frame, id: number): Dap.StackFrame {
    const { file, name } = frame;
    const line = this.code.lineNow(frame);
    const source = line === undefined ? this.olderSource(file) : { name: baseName(file), path: this.host.pathOf(file) };
    return { id, name, source, line: (line ?? frame.line) + 1, column: 0 };
  }

  private olderSource(file: string): Dap.Source {
    const text = this.code.recorded.get(file) ?? '';
    const known = this.olderFiles.findIndex((other) => other.file === file && other.text === text);
    const sourceReference = known < 0 ? this.olderFiles.push({ file, text }) : known + 1;
    const name = t('Older {0}', baseName(file));
    return { name, path: name, sourceReference };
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
