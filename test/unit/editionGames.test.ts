import fc from 'fast-check';
import { afterEach, describe, expect, it } from 'vitest';
import { rulesOf } from '../../src/assignment';
import { saveText } from '../../src/checker/greenfoot/effects';
import { sceneOfSave } from '../../src/checker/greenfoot/scene';
import { sameRules } from '../../src/core/rules';
import { recallStep, rememberStep } from '../../src/formats/remembered';
import { readSave } from '../../src/formats/save/readSave';
import { writeSave } from '../../src/formats/save/writeSave';
import { closeWindows, SimulatedWindow } from '../simulated/window';
import { assignmentOf, consoleFiles, greenfootFiles } from './editions';
import { anyGame } from './helpers';

afterEach(closeWindows);

const gamesOf = (files) =>
  files
    .map(assignmentOf)
    .chain((assignment) => fc.tuple(fc.constant(assignment), anyGame(fc.constant(rulesOf(assignment)))));
const withoutRules = ({ rules, ...game }) => ({ ...game, size: [rules.pegs, rules.colors] });

describe('a game of any edition', () => {
  it('is the same save to the game and to the lab', () =>
    fc.assert(
      fc.property(gamesOf(greenfootFiles), ([assignment, game]) => {
        const text = writeSave(game);
        expect(writeSave(readSave(text, game.rules).game)).toBe(text);
        expect(saveText(sceneOfSave(assignment, text))).toBe(text);
      }),
      { numRuns: 200 },
    ));

  it('is remembered whole, without its file', () =>
    fc.assert(
      fc.property(gamesOf(fc.oneof(greenfootFiles, consoleFiles)), ([, game]) => {
        const recalled = recallStep(JSON.parse(JSON.stringify(rememberStep({ id: 'a', game })))).game;
        expect(withoutRules(recalled)).toEqual(withoutRules(game));
        expect(sameRules(recalled.rules, game.rules)).toBe(true);
      }),
      { numRuns: 200 },
    ));
});

it('a game keeps its rules over a reload, though their file has changed', async () => {
  const edition = (length) => JSON.stringify({ version: 1, lab: 'greenfoot', length });
  const before = new SimulatedWindow();
  before.write('lesson/mastermind.json', edition(4));
  await before.run('newGame', { secret: 'wdpe' });
  before.write('lesson/mastermind.json', edition(5));
  const window = await before.reloaded();
  await window.run('guess', 'wdpe');
  expect(await window.run('showScore')).toMatchObject({ score: 12 });
});
