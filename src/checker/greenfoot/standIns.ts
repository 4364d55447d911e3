/** What the engine does in place of a method that has failed, or is not written yet. */
import type { AssignedMethod, GreenfootAssignment } from '../../assignment';
import type { Cell } from '../../core/cells';
import type { Judge } from '../../core/judges';
import type { Step } from '../java/steps';
import { jobOf, judgeOf, type Job } from './edition';
import { allCleared, cheated, cleared, judged, scoreOf, scoreOfRow } from './effects';
import { decodeScene, encodeScene, exampleSecret, startItemsOf, type Scene } from './scene';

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

/** `question` is as Hook.java asks it. */
export function standIn(edition: GreenfootAssignment, method: AssignedMethod, question: readonly string[]): Step[] {
  const [argument, receiver = '', cell = '', scene = '|'] = question;
  const [x = 0, y = 0] = cell.split(',').map(Number);
  const effect = STAND_INS[jobOf(method)]?.({
    scene: decodeScene(edition, scene),
    row: Number(argument),
    owner: judgeOf(edition, method.owner),
    receiver: judgeOf(edition, receiver),
    self: { x, y },
  });
  return typeof effect === 'object'
    ? [
        ['scene', encodeScene(effect)],
        ['answer', 0],
      ]
    : [['answer', effect ?? 0]];
}
