import pLimit from 'p-limit';
import { Disposable, EventEmitter, window } from 'vscode';
import { statusOf } from '../../core/game';
import { isEdition } from '../../core/rules';
import type { SharedGame } from '../../formats/gameCode';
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
import { SharedChallenges } from './sharedChallenges';

const SHELF = 'statistics-v1';
const KEY = 'statistics';

/** Keeps the statistics and the day's first attempt up to date, for every window. */
export class Records implements Disposable {
  /** As this window last read or wrote them, for the daily game's ending. */
  latest = recallStatistics(undefined);
  private readonly changed = new EventEmitter<void>();
  readonly onDidChange = this.changed.event;
  private readonly inTurn = pLimit(1);
  private readonly following: Disposable;
  /** The games whose write has not begun. It will take their latest state, so one is enough. */
  private readonly waiting = new Set<string>();
  private readonly challenges: SharedChallenges;

  constructor(
    private readonly storage: Storage,
    private readonly session: Session,
  ) {
    this.challenges = new SharedChallenges(storage, session);
    this.following = Disposable.from(
      session.onChange((change, moves) => {
        const isTold = change === 'shared' || moves.some(({ type }) => type === 'judge');
        if (change === 'end' || (isTold && session.isChallenge)) this.record();
        else if (change === 'travel') this.readForDaily();
      }),
      // Another window may have played on in the meantime.
      window.onDidChangeWindowState(({ focused }) => focused && session.isChallenge && this.record()),
      window.onDidChangeWindowState(({ focused }) => focused && this.readForDaily()),
    );
    if (session.hasGame && session.isChallenge) this.record();
    this.readForDaily();
  }

  /** Once it has passed, this window's challenge is as all windows have it. */
  get settled(): Promise<unknown> {
    return this.inTurn(() => undefined);
  }

  async learnOfChallenge(shared: SharedGame): Promise<void> {
    await this.settled;
    await this.challenges.learnOf(shared);
  }

  read(): Promise<Statistics> {
    return this.inTurn(async () => this.keep(recallStatistics(await this.storage.read(SHELF, KEY))));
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

  private keep(statistics: Statistics): Statistics {
    this.latest = statistics;
    if (this.showsDaily) this.changed.fire();
    return statistics;
  }

  private get showsDaily(): boolean {
    return this.session.hasGame && this.session.gameNotes.daily !== undefined;
  }

  private readForDaily(): void {
    if (this.showsDaily) void this.read();
  }

  private record(): void {
    const { game, gameId: id, gameNotes: notes } = this.session;
    if (notes.isPractice || notes.given !== undefined || notes.startedAt === undefined || this.waiting.has(id)) return;
    if (isEdition(game.rules)) return;
    this.waiting.add(id);
    this.change(async (before) => {
      this.waiting.delete(id);
      const daily = dailyIn(before);
      const attempt =
        notes.challenge === undefined
          ? { id, game, notes }
          : await this.challenges.agreeOn(id, daily?.id === id ? daily : undefined);
      if (!attempt) return before;
      return statusOf(attempt.game) === 'playing' ? withDaily(before, attempt) : withEnded(before, attempt);
    });
  }

  private change(update: (before: Statistics) => Statistics | Promise<Statistics>): void {
    const { storage } = this;
    const write = async (): Promise<void> =>
      storage.write(SHELF, KEY, this.keep(await update(recallStatistics(await storage.read(SHELF, KEY)))));
    this.inTurn(() => storage.exclusively(KEY, write)).catch((error: unknown) => {
      this.waiting.clear();
      notify('warning', t('The statistics cannot be stored: {0}.', fileErrorCause(error)));
    });
  }
}
