import type { Cause, Finding } from '../result';
import { isTransposed } from './comparing';
import { SAVE_FILE, WORLD } from './edition';
import { allJudged, saveText } from './effects';
import { EXPECTATIONS } from './expectations';
import { sceneWith, withFigureAt, type Scene } from './scene';
import { observe, onBoard, runTrials, type Check, type Trial } from './trials';

const UNTOUCHED = { name: SAVE_FILE, text: 'not saved' };

const BUSY = allJudged(sceneWith('wde', { 1: 'wde', 2: 'dwe', 4: 'p.p', 7: 'ede' }), 'friend');

const SCENES: readonly Scene[] = [
  sceneWith('pwd'),
  allJudged(sceneWith('ewe', { 1: 'ewd' }), 'nice'),
  withFigureAt(withFigureAt(BUSY, 'nice', { x: 3, y: 2 }), 'naughty', { x: 1, y: 5 }),
];

function saveCause(scene: Scene, finding: Finding): Cause | undefined {
  if (finding.kind !== 'save') return undefined;
  if (finding.fault === 'empty') return 'file-not-closed';
  if (finding.actual.startsWith(UNTOUCHED.text)) return 'file-appended';
  if (finding.actual.startsWith('b ')) return 'blocks-saved';
  return finding.written && isTransposed(scene, finding.written) ? 'x-y-swapped' : undefined;
}

export const checkSaveGame: Check = (target) =>
  runTrials(
    target,
    SCENES.map((scene) => ({ scene, file: UNTOUCHED, cause: (finding) => saveCause(scene, finding) })),
  );

/** It loads the student's own save where that is right, since its order of lines is the student's choice. */
export const checkLoadGame: Check = async (target) => {
  const saving = { ...target, name: 'saveGame', expectation: EXPECTATIONS.saveGame };
  const scenes = SCENES.map((scene) => ({ scene }));
  const own = target.subject.isReplaced(`${WORLD}.saveGame`) ? [] : (await observe(saving, scenes)).seen;
  const trials = [sceneWith('ddd'), BUSY].flatMap((scene) =>
    SCENES.map((saved, index): Trial => ({
      scene,
      saved,
      file: { name: SAVE_FILE, text: own[index]?.read ?? saveText(saved) },
      cause: onBoard((actual) => (actual.items.length > saved.items.length ? 'board-not-cleared' : undefined)),
    })),
  );
  const outcome = await runTrials(target, trials);
  const threw = outcome.finding?.kind === 'trouble' && outcome.finding.trouble.kind === 'threw';
  return threw && own.length > 0 && outcome.status === 'failed'
    ? { ...outcome, cause: 'cannot-read-own-save' }
    : outcome;
};
