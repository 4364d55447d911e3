import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import { evaluate, isTrue, type Frame, type Recording } from '../../checker/live';
import { t } from '../../l10n';
import type { RecordedCode } from './recordedCode';

/** A file as an editor showed it. The lines of its breakpoints count in that text. */
export interface ShownFile {
  readonly file: string;
  readonly text: string;
}

interface Breakpoint extends ShownFile {
  readonly id: number;
  /** Of the editor that it was set in. */
  readonly path: string;
  readonly given: Dap.SourceBreakpoint;
  /** In the recording, counted from 0. Undefined if its line is not in the recorded code. */
  readonly line: number | undefined;
}

/** The breakpoints of a debugging session. They outlive a restart, which brings a new recording. */
export class Breakpoints {
  private all: Breakpoint[] = [];
  private made = 0;

  constructor(private code: RecordedCode) {}

  set(path: string, shown: ShownFile, breakpoints: readonly Dap.SourceBreakpoint[]): void {
    const added = breakpoints.map((given) => this.placed({ ...shown, id: ++this.made, path, given }));
    this.all = [...this.all.filter((other) => other.path !== path), ...added];
  }

  moveTo(code: RecordedCode): void {
    this.code = code;
    this.all = this.all.map((breakpoint) => this.placed(breakpoint));
  }

  stopAt(recording: Recording, frame: Frame): boolean {
    return this.all.some((breakpoint) => isOn(breakpoint, frame) && holds(breakpoint.given, recording, frame) === true);
  }

  /** Whether each can stop this recording, and why not. They give no line, since the editor knows best where each is now. */
  statesIn(recording: Recording, onlyPath?: string): Dap.Breakpoint[] {
    return this.all
      .filter(({ path }) => onlyPath === undefined || path === onlyPath)
      .map((breakpoint) => {
        const message = whyNever(breakpoint, recording);
        return { id: breakpoint.id, verified: !message, message };
      });
  }

  private placed(breakpoint: Omit<Breakpoint, 'line'>): Breakpoint {
    const { file, text, given } = breakpoint;
    return { ...breakpoint, line: this.code.recordedLine({ file, line: given.line - 1 }, text) };
  }
}

const isOn = ({ file, line }: Breakpoint, frame: Frame): boolean => frame.file === file && frame.line === line;

/** Gives the reason if the condition cannot be worked out there. */
function holds(
  { condition, hitCondition, logMessage }: Dap.SourceBreakpoint,
  recording: Recording,
  frame: Frame,
): boolean | string {
  try {
    if (hitCondition ?? logMessage) return false;
    return !condition?.trim() || isTrue(evaluate(condition, recording, frame));
  } catch (error) {
    return (error as Error).message;
  }
}

function whyNever(breakpoint: Breakpoint, recording: Recording): string | undefined {
  const { given, file, line } = breakpoint;
  if (given.hitCondition ?? given.logMessage) return t('This debugger has no hit counts and no logpoints.');
  if (file && line === undefined) return t('This line is not in the recorded code.');
  const visits = recording.moments.flatMap(({ frames: [top] }) =>
    top && isOn(breakpoint, top) ? [holds(given, recording, top)] : [],
  );
  if (visits.length === 0) return t('This call makes no stop on this line.');
  return visits.every((visit) => typeof visit === 'string')
    ? t('The condition on line {0} cannot be used. {1}', given.line, String(visits[0]))
    : undefined;
}
