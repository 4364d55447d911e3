import pLimit from 'p-limit';
import { pause } from '../pause';

/** A running command's hold on the game and the files. */
export interface CommandLock {
  /** Lets other commands run while this one waits for the user or for slow work. */
  releaseWhile<T>(pending: PromiseLike<T>): Promise<T>;
}

/** How long commands that follow each other may keep the extension host's one thread to themselves. */
const SLICE_MILLISECONDS = 8;

/** Runs commands one at a time in the order they were fired, so that their reads and writes never interleave. */
export class CommandQueue {
  private readonly inTurn = pLimit(1);
  private slice: { readonly began: number; readonly over: Promise<unknown> } | undefined;

  async run<T>(work: (lock: CommandLock) => T | PromiseLike<T>): Promise<T> {
    let release = await this.take();
    const releaseWhile = async <V>(pending: PromiseLike<V>): Promise<V> => {
      release();
      try {
        return await pending;
      } finally {
        release = await this.take();
      }
    };
    try {
      return await work({ releaseWhile });
    } finally {
      release();
    }
  }

  private take(): Promise<() => void> {
    return new Promise((grant) => {
      void this.inTurn(async () => {
        await this.giveWay();
        await new Promise<void>((release) => grant(release));
      });
    });
  }

  /** A script's commands follow each other as promises, between which no message or timer would ever be served. */
  private async giveWay(): Promise<void> {
    if (this.slice && performance.now() - this.slice.began > SLICE_MILLISECONDS) await this.slice.over;
    this.slice ??= {
      began: performance.now(),
      over: pause(0).then(() => (this.slice = undefined)),
    };
  }
}

/** For work that is no command's, and holds nothing. */
export const NO_LOCK: CommandLock = { releaseWhile: async (pending) => pending };
