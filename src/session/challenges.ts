import type { Code } from '../core/code';
import { newGame, statusOf, type Game } from '../core/game';
import { hasFewerVerdicts } from '../core/help';
import type { Rules } from '../core/rules';
import { SERIALS, type SharedGame } from '../formats/gameCode';
import type { GameNotes } from '../formats/gameNotes';
import { endedGame, resultOf } from '../formats/gameResult';
import type { Step } from '../formats/remembered';
import type { Notebook } from './notebook';

export interface SessionActions {
  newId(): string;
  now(): number;
  random(): number;
  /** Makes this the current game. */
  start(step: Step): void;
  /** Puts this position on the board, if its game is the current one. */
  catchUp(step: Step): void;
}

/** Starts and resumes a session's challenges, so that none can be played again from an earlier position. */
export class Challenges {
  constructor(
    private readonly notes: Notebook,
    private readonly session: SessionActions,
  ) {}

  /** It has a code of its own, even if its secret has come up before. */
  startNew(rules: Rules, secret: Code): void {
    this.start(newGame(rules, secret), { serial: Math.floor(this.session.random() * SERIALS) });
  }

  /** Given the id of a challenge that is known here, it resumes whichever position has come further. */
  start(game: Game, notes: GameNotes = {}, id = this.session.newId()): void {
    const known = this.notes.positionOf(id);
    const isBehind = known && (game.gaveUp || hasFewerVerdicts(known, game));
    const latest = !known || isBehind ? game : known;
    this.notes.add(id, notes);
    this.notes.keepPosition(id, latest);
    this.session.start({ id, game: latest });
  }

  /** Starts the challenge that a code names, or resumes it. If it has ended here, this is another go. */
  join(shared: SharedGame): void {
    const id = this.notes.challengeNamed(shared);
    if (id !== undefined && this.notes.isFinishedChallenge(id)) this.practise(shared, this.notes.on(id));
    else this.start(newGame(shared.rules, shared.secret), { serial: shared.serial }, id);
  }

  /** Another go at a finished challenge, which has shown its secret. */
  practise({ rules, secret }: Pick<Game, 'rules' | 'secret'>, { serial, daily }: GameNotes): void {
    this.start(newGame(rules, secret), { serial, daily, isPractice: true, help: ['secret'] });
  }

  /** A challenge as far as it has come here. Undefined for any other game. */
  stateOf(id: string): (Step & { readonly notes: GameNotes }) | undefined {
    const notes = this.notes.on(id);
    const game = notes.challenge === undefined ? undefined : (endedGame(notes) ?? this.notes.positionOf(id));
    return game && { id, game, notes };
  }

  /** Takes over a challenge as another window has it, in place of what is known here. */
  adopt({ id, game }: Step, notes: GameNotes): void {
    const hasEnded = statusOf(game) !== 'playing';
    const result = hasEnded ? resultOf(game, { endedAt: notes.result?.endedAt ?? this.session.now() }) : undefined;
    this.notes.add(id, { ...notes, result });
    this.notes.keepPosition(id, game);
    this.session.catchUp({ id, game });
  }
}
