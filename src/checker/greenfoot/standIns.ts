/** What the engine does in place of a method that has failed, or is not written yet. */
import { methodOf } from '../../assignment';
import type { Cell } from '../../core/cells';
import type { Judge } from '../../core/judges';
import type { StandInCall } from '../studentCode';
import { jobOf, judgeOf, type Job } from './edition';
import { allCleared, cheated, cleared, judged, scoreOf, scoreOfRow } from './effects';
import { exampleSecret, startItemsOf, type Scene } from './scene';

interface Call {
  readonly scene: Scene;
  readonly row: number;
  /** The judge who declares the method, and the one on whom it was called. */
  readonly owner: Judge;
  readonly receiver: Judge;
  /** Where that actor stands. */
  readonly self: Cell;
}

/** A new scene, or a number to return. Only methods that others build on have one. */
const STAND_INS: Partial<Record<Job, (call: Call) => Scene | number>> = {
  initialize: ({ scene }) => ({ ...scene, items: startItemsOf(scene.edition) }),
  generateSecret: ({ scene }) => ({ ...scene, secret: exampleSecret(scene.edition) }),
  clearBalloons: ({ scene, row }) => cleared(scene, row),
  clearAllBalloons: ({ scene }) => allCleared(scene),
  judgeRow: ({ scene, owner, row }) => judged(scene, owner, row),
  judgeCurrentRow: ({ scene, receiver, self }) => judged(scene, receiver, self.y),
  cheat: ({ scene, self }) => cheated(scene, self, false),
  calculateRowScore: ({ scene, row }) => scoreOfRow(scene, row),
  calculateMaxScore: ({ scene }) => scoreOf(scene),
};

export function standIn({ id, argument, receiver, cell, scene }: StandInCall): Scene | number {
  const { edition } = scene;
  const method = methodOf(edition, id);
  const judges = { owner: judgeOf(edition, method.owner), receiver: judgeOf(edition, receiver) };
  return STAND_INS[jobOf(method)]?.({ scene, row: argument, self: cell, ...judges }) ?? 0;
}
