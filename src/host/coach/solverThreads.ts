import pLimit from 'p-limit';
import type { LongJob, Solver } from '../../coach/solver';
import { times } from '../../core/values';
import type { JobInput, JobName, JobResult, Reply, Request } from '../../solver/jobs';

export interface Thread {
  post(request: Request): void;
  stop(): void;
}

export type StartThread = (onReply: (reply: Reply) => void) => Thread;

/** The tables for the largest board take tens of megabytes, so an unused thread does not stay. */
const IDLE_MILLISECONDS = { first: 5 * 60_000, further: 10_000 };

/** One thread that answers its requests in order. */
class Lane {
  pending = 0;
  private thread: Thread | undefined;
  private onReply: ((reply: Reply) => void) | undefined;
  private readonly inTurn = pLimit(1);
  private idle: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly start: StartThread,
    private readonly idleMilliseconds: number,
  ) {}

  run(request: Request, long?: LongJob): Promise<unknown> {
    this.pending++;
    return this.inTurn(() => this.ask(request, long)).finally(() => this.pending--);
  }

  stop(): void {
    clearTimeout(this.idle);
    this.thread?.stop();
    this.thread = undefined;
  }

  private async ask(request: Request, long?: LongJob): Promise<unknown> {
    long?.signal.throwIfAborted();
    clearTimeout(this.idle);
    const abort = (): void => this.onReply?.({ error: new Error('cancelled') });
    long?.signal.addEventListener('abort', abort);
    try {
      return await new Promise((resolve, reject) => {
        this.onReply = (reply) => {
          if ('progress' in reply) long?.onProgress(reply.progress);
          else if ('result' in reply) resolve(reply.result);
          else reject(reply.error);
        };
        const thread: Thread = (this.thread ??= this.start((reply) => {
          if (this.thread === thread) this.onReply?.(reply);
        }));
        thread.post(request);
      });
    } catch (error) {
      // A search never looks up from its work, so cancelling it means ending its thread.
      this.stop();
      throw error;
    } finally {
      long?.signal.removeEventListener('abort', abort);
      this.idle = setTimeout(() => this.stop(), this.idleMilliseconds);
    }
  }
}

/** Runs the solver off the extension host's thread. A hint never waits behind a review or a comparison. */
export class SolverThreads implements Solver {
  private readonly pools = new Map<JobName | 'quick', Lane[]>();

  constructor(
    private readonly start: StartThread,
    readonly cores: number,
  ) {}

  run<Name extends JobName>(name: Name, input: JobInput<Name>, long?: LongJob): Promise<JobResult<Name>> {
    const key = long ? name : 'quick';
    // A lane has no thread until it is used.
    const pool =
      this.pools.get(key) ??
      times(long ? this.cores : 1, (index) => new Lane(this.start, IDLE_MILLISECONDS[index ? 'further' : 'first']));
    this.pools.set(key, pool);
    const lane = pool.reduce((freest, other) => (other.pending < freest.pending ? other : freest));
    return lane.run({ name, input }, long) as Promise<JobResult<Name>>;
  }

  dispose(): void {
    for (const lane of [...this.pools.values()].flat()) lane.stop();
  }
}
