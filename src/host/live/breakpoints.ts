import type { DebugProtocol as Dap } from '@vscode/debugprotocol';
import { evaluate, isTrue, type Frame, type Recording } from '../../checker/live';
import { t } from '../../l10n';

/** The breakpoints of a debugging session, by file. They outlive a restart, which brings a new recording. */
export class Breakpoints {
  private readonly byFile = new Map<string, readonly Dap.SourceBreakpoint[]>();
  private readonly ids = new Map<Dap.SourceBreakpoint, number>();

  set(file: string, breakpoints: readonly Dap.SourceBreakpoint[]): void {
    this.byFile.set(file, breakpoints);
    for (const breakpoint of breakpoints) this.ids.set(breakpoint, this.ids.size + 1);
  }

  stopAt(recording: Recording, frame: Frame): boolean {
    const here = this.byFile.get(frame.file)?.filter(({ line }) => line - 1 === frame.line) ?? [];
    return here.some((breakpoint) => holds(breakpoint, recording, frame) === true);
  }

  /** Whether each can stop this recording, and why not. Without a file, those of all. */
  statesIn(recording: Recording, only?: string): Dap.Breakpoint[] {
    const files = [...this.byFile].filter(([file]) => only === undefined || file === only);
    return files.flatMap(([file, breakpoints]) =>
      breakpoints.map((breakpoint) => {
        const message = whyNever(breakpoint, file, recording);
        return { id: this.ids.get(breakpoint), line: breakpoint.line, verified: !message, message };
      }),
    );
  }
}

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

function whyNever(breakpoint: Dap.SourceBreakpoint, file: string, recording: Recording): string | undefined {
  if (breakpoint.hitCondition ?? breakpoint.logMessage) return t('This debugger has no hit counts and no logpoints.');
  const visits = recording.moments.flatMap(({ frames: [top] }) =>
    top?.file === file && top.line === breakpoint.line - 1 ? [holds(breakpoint, recording, top)] : [],
  );
  if (visits.length === 0) return t('This call makes no stop on this line.');
  return visits.every((visit) => typeof visit === 'string')
    ? t('The condition on line {0} cannot be used. {1}', breakpoint.line, String(visits[0]))
    : undefined;
}
