/** A command's hold on the game and the files. */
export interface Turn {
  /** Lets other commands run while this one waits for the user or for slow work. */
  wait<T>(pending: PromiseLike<T>): Promise<T>;
}

/** Runs commands one at a time in the order they were fired, so that their reads and writes never interleave. */
export class Turns {
  private last: Promise<void> = Promise.resolve();

  async run<T>(work: (turn: Turn) => T | PromiseLike<T>): Promise<T> {
    let release = await this.take();
    const wait = async <V>(pending: PromiseLike<V>): Promise<V> => {
      release();
      try {
        return await pending;
      } finally {
        release = await this.take();
      }
    };
    try {
      return await work({ wait });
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
export const NO_TURN: Turn = { wait: async (pending) => pending };
