import type { Game } from '../core/game';
import type { Help } from '../core/help';
import { namesChallenge, type SharedGame } from '../formats/gameCode';
import type { GameNotes } from '../formats/gameNotes';
import { recallStep, rememberStep } from '../formats/remembered';

/** The notes on each game, by its id. They stand outside the undo list, so nothing takes them back. */
export class Notebook {
  /** The latest last. */
  private readonly pages: Map<string, GameNotes>;
  /** Challenges' positions that are newer than their pages. Writing one out takes as long as the board is. */
  private readonly positions = new Map<string, Game>();

  constructor(pages: ReadonlyMap<string, GameNotes>) {
    this.pages = new Map(pages);
  }

  get all(): ReadonlyMap<string, GameNotes> {
    for (const [id, game] of this.positions)
      this.pages.set(id, { ...this.on(id), challenge: rememberStep({ id, game }).save });
    this.positions.clear();
    return this.pages;
  }

  on(id: string): GameNotes {
    return this.pages.get(id) ?? {};
  }

  has(id: string): boolean {
    return this.pages.has(id);
  }

  /** Of the first game in this high-score place that has shown its secret. */
  finalScoreOf(wanted: string): number | undefined {
    const sharing = [...this.pages].filter(([id, { holder = id }]) => holder === wanted);
    return sharing.find(([, { finalScore }]) => finalScore !== undefined)?.[1].finalScore;
  }

  add(id: string, notes: GameNotes): void {
    const known = this.on(id);
    this.pages.delete(id);
    this.pages.set(id, { ...known, ...notes });
  }

  /** False if all of it was noted before, or the game has its result. */
  addHelp(id: string, kinds: readonly Help[]): boolean {
    const { help = [], result } = this.on(id);
    if (result) return false;
    const fresh = kinds.filter((kind) => !help.includes(kind));
    if (fresh.length > 0) this.add(id, { help: [...help, ...fresh] });
    return fresh.length > 0;
  }

  renameSources(rename: (source: string) => string): void {
    for (const [id, notes] of this.pages) this.pages.set(id, { ...notes, sources: notes.sources?.map(rename) });
  }

  /** One that is in play, and so refuses help. */
  isChallenge(id: string): boolean {
    const { challenge, result } = this.on(id);
    return challenge !== undefined && result === undefined;
  }

  isFinishedChallenge(id: string): boolean {
    return this.on(id).challenge !== undefined && !this.isChallenge(id);
  }

  keepPosition(id: string, game: Game): void {
    this.add(id, { challenge: this.on(id).challenge ?? rememberStep({ id, game }).save });
    this.positions.set(id, game);
  }

  /** The furthest position of a challenge. */
  positionOf(id: string): Game | undefined {
    return this.positions.get(id) ?? recallStep({ id, save: this.on(id).challenge })?.game;
  }

  /** The id of the latest challenge that this code names. */
  challengeNamed(shared: SharedGame): string | undefined {
    return [...this.pages.keys()].findLast((id) => {
      const game = this.positionOf(id);
      return game && namesChallenge(shared, game, this.on(id));
    });
  }
}
