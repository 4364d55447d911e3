import type { Frame, Moment, Recording } from './recording';

export type Motion = 'next' | 'stepIn' | 'stepOut' | 'continue' | 'stepBack' | 'reverseContinue';

/** A place in a recording, which moves as a debugger does. */
export class Replay {
  index = 0;

  constructor(
    readonly recording: Recording,
    private readonly hasBreakpoint: (frame: Frame) => boolean,
  ) {}

  get moment(): Moment | undefined {
    return this.recording.moments[this.index];
  }

  get isAtEnd(): boolean {
    return this.index === this.recording.moments.length - 1;
  }

  get isAtBreakpoint(): boolean {
    return this.breaksAt(this.moment);
  }

  /** The first breakpoint that is reached, else that moment. */
  start(otherwise = 0): void {
    const reached = this.recording.moments.findIndex((moment) => this.breaksAt(moment));
    this.index = reached < 0 ? otherwise : reached;
  }

  /** Step Back goes into calls too, because the line that did something is usually inside one. */
  move(motion: Motion): void {
    const { moments } = this.recording;
    const depth = this.moment?.frames.length ?? 0;
    const deepest = {
      next: depth,
      stepOut: depth - 1,
      stepIn: Infinity,
      stepBack: Infinity,
      continue: 0,
      reverseContinue: 0,
    };
    const direction = motion === 'stepBack' || motion === 'reverseContinue' ? -1 : 1;
    for (let next = moments[this.index + direction]; next; next = moments[this.index + direction]) {
      this.index += direction;
      if (next.frames.length <= deepest[motion] || this.breaksAt(next)) return;
    }
  }

  private breaksAt(moment: Moment | undefined): boolean {
    const frame = moment?.frames[0];
    // A breakpoint has already stopped before the line that has now returned.
    return frame !== undefined && frame.returned === undefined && this.hasBreakpoint(frame);
  }
}
