/** A running command's hold on the game and the files. */
export interface CommandLock {
  /** Lets other commands run while this one waits for the user or for slow work. */
  releaseWhile<T>(pending: PromiseLike<T>): Promise<T>;
}

/** Runs commands one at a time in the order they were fired, so that their reads and writes never interleave. */
export class CommandQueue {
  private last: Promise<void> = Promise.resolve();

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
      this.last = this.last.then(() => new Promise((release) => grant(release)));
    });
  }
}

/** For work that is no command's, and holds nothing. */
export const NO_LOCK: CommandLock = { releaseWhile: async (pending) => pending };
