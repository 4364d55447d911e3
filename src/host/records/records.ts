import type { Disposable } from 'vscode';
import { statusOf, triesOf } from '../../core/game';
import { recallNotes, type GameNotes } from '../../formats/gameNotes';
import { recallStep, rememberStep, type Step } from '../../formats/remembered';
import { recallStatistics, withFinished, type Statistics } from '../../formats/statistics';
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
  private readonly following: Disposable;

  constructor(
    private readonly storage: Storage,
    session: Session,
  ) {
    this.following = session.onChange((change, moves) => {
      const { game, gameId: id, gameNotes: notes } = session;
      if (notes.isPractice || notes.given !== undefined || notes.startedAt === undefined) return;
      const daily = { ...rememberStep({ id, game }), notes };
      const isTold = change === 'shared' || moves.some(({ type }) => type === 'judge');
      if (change === 'end') {
        const tries = statusOf(game) === 'won' ? triesOf(game, notes).length : 0;
        const finished = { id, rules: game.rules, tries, isHelped: Boolean(notes.help?.length) };
        this.change((before) => {
          const after = withFinished(before, finished, notes.daily);
          return notes.daily && after !== before ? { ...after, daily } : after;
        });
      } else if (notes.daily && session.isChallenge && isTold)
        this.change((before) => (before.counted.includes(id) ? before : { ...before, daily }));
    });
  }

  async read(): Promise<Statistics> {
    await this.writing;
    return recallStatistics(await this.storage.read(SHELF, KEY));
  }

  /** As any window has left it. */
  async dailyAttempt(date: string): Promise<(Step & { notes: GameNotes }) | undefined> {
    const { daily } = await this.read();
    const step = recallStep(daily);
    const notes = recallNotes((daily as { notes?: unknown } | undefined)?.notes);
    return step && notes.daily === date ? { ...step, notes } : undefined;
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
