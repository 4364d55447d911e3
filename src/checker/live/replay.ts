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

  /** The first breakpoint that is reached, else the first line. */
  start(): void {
    this.index = Math.max(
      0,
      this.recording.moments.findIndex((moment) => this.breaksAt(moment)),
    );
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

  /** Of a name or a path such as `row[2]` or `other.row`, as the index of its value. */
  lookUp(expression: string, frame: Frame): number | undefined {
    const member = (owner: number | undefined, wanted: string): number | undefined =>
      owner === undefined ? owner : this.recording.valueAt(owner)[1].find(([name]) => name === wanted)?.[1];
    const variable = (name: string): number | undefined =>
      member(frame.locals, name) ?? member(member(frame.locals, 'this'), name) ?? member(frame.statics, name);
    const path = expression.replace(/\s/g, '').replace(/^[A-Z][a-z]\w*\./, '');
    if (!/^[^.[\]]+(\.[^.[\]]+|\[[^.[\]]+\])*$/.test(path)) return undefined;
    const [first = '', ...rest] = path.split(/\.|(?=\[)/);
    return rest.reduce((owner, part) => {
      const index = part.startsWith('[') ? variable(part.slice(1, -1)) : undefined;
      return member(owner, index === undefined ? part : `[${this.recording.valueAt(index)[0]}]`);
    }, variable(first));
  }

  private breaksAt(moment: Moment | undefined): boolean {
    return moment?.frames[0] !== undefined && this.hasBreakpoint(moment.frames[0]);
  }
}
