import { mergeChallenge } from '../../core/challenge';
import { namesChallenge, type SharedGame } from '../../formats/gameCode';
import { recallAttempt, rememberAttempt, type Attempt } from '../../formats/statistics';
import type { Session } from '../../session';
import type { Storage } from '../files/storage';

const SHELF = 'challenges-v1';
const KEY = 'challenges';
const MOST_KEPT = 20;

/** The latest challenges, where every window finds them, so that each has one state. */
export class SharedChallenges {
  constructor(
    private readonly storage: Storage,
    private readonly session: Session,
  ) {}

  /**
   * Joins what this window knows of a challenge to what the others know, and gives the outcome. `known` stands in if
   * none of them has shared it.
   */
  agreeOn(id: string, known?: Attempt): Promise<Attempt | undefined> {
    return this.storage.exclusively(KEY, async () => {
      const all = await this.read();
      const shared = all.find((attempt) => attempt.id === id) ?? known;
      const own = this.session.challenges.stateOf(id);
      if (!own) return undefined;
      const game = shared ? mergeChallenge(shared.game, own.game) : own.game;
      if (shared && game !== own.game) this.session.challenges.adopt({ id, game }, { ...own.notes, ...shared.notes });
      const agreed = this.session.challenges.stateOf(id) ?? own;
      const kept = [agreed, ...all.filter((attempt) => attempt.id !== id)].slice(0, MOST_KEPT);
      await this.storage.write(SHELF, KEY, kept.map(rememberAttempt));
      return agreed;
    });
  }

  /** Lets the session know of the challenge that a game code names, before that starts it. */
  async learnOf(code: SharedGame): Promise<void> {
    const shared = (await this.read()).find(({ game, notes }) => namesChallenge(code, game, notes));
    if (shared && !this.session.challenges.stateOf(shared.id)) this.session.challenges.adopt(shared, shared.notes);
  }

  private async read(): Promise<Attempt[]> {
    const stored = await this.storage.read(SHELF, KEY);
    return (Array.isArray(stored) ? stored : []).flatMap((attempt) => recallAttempt(attempt) ?? []);
  }
}
