import type { Disposable } from 'vscode';
import {
  dailyIn,
  recallStatistics,
  withDaily,
  withEnded,
  type Attempt,
  type Statistics,
} from '../../formats/statistics';
import { t } from '../../l10n';
import type { Session } from '../../session';
import { fileErrorCause } from '../../wording/fileErrors';
import type { Storage } from '../files/storage';
import { notify } from '../notify';

const SHELF = 'statistics-v1';
const KEY = 'statistics';

/** Keeps the statistics and the day's first attempt up to date, for every window. */
export class Records implements Disposable {
  private writing: Promise<unknown> = Promise.resolve();
  private readonly following: { dispose(): void };

  constructor(
    private readonly storage: Storage,
    session: Session,
  ) {
    this.following = session.onChange((change, moves) => {
      const { game, gameId: id, gameNotes: notes } = session;
      if (notes.isPractice || notes.given !== undefined || notes.startedAt === undefined) return;
      const attempt = { id, game, notes };
      const isTold = change === 'shared' || moves.some(({ type }) => type === 'judge');
      if (change === 'end') this.change((before) => withEnded(before, attempt));
      else if (notes.daily && session.isChallenge && isTold) this.change((before) => withDaily(before, attempt));
    });
  }

  async read(): Promise<Statistics> {
    await this.writing;
    return recallStatistics(await this.storage.read(SHELF, KEY));
  }

  /** As any window has left it. */
  async dailyAttempt(date: string): Promise<Attempt | undefined> {
    const attempt = dailyIn(await this.read());
    return attempt?.notes.daily === date ? attempt : undefined;
  }

  /** The day's attempt stays, or clearing would grant a second. */
  clear(): void {
    this.change((before) => ({ ...before, tallies: [], wonDays: [] }));
  }

  dispose(): void {
    this.following.dispose();
  }

  private change(update: (before: Statistics) => Statistics): void {
    const { storage } = this;
    const write = async (): Promise<void> =>
      storage.write(SHELF, KEY, update(recallStatistics(await storage.read(SHELF, KEY))));
    this.writing = this.writing
      .then(() => storage.exclusively(KEY, write))
      .catch((error: unknown) => notify('warning', t('The statistics cannot be stored: {0}.', fileErrorCause(error))));
  }
}
