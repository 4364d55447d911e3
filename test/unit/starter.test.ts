import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { describe, expect, it, onTestFinished } from 'vitest';
import { markedMethods, fullName, HANDOUTS, LAB_IDS, loadEdition } from '../../src/assignment';
import { javaStarter, keptSettingsRemark, starterFiles } from '../../src/assignment/starter';
import { consoleSheet } from '../../src/assignment/starter/consoleSheet';
import { greenfootSheet } from '../../src/assignment/starter/greenfootSheet';
import { readPng } from '../../src/assignment/starter/png';
import { useBundle } from '../../src/l10n';
import { javaFilesIn } from '../labs/solutions.mjs';
import { assignmentOf, consoleFiles, fixture, greenfootFiles, readResource } from './editions';

const ICON = readFileSync('media/icon.png');

async function starterOf(text, beside = {}) {
  const edition = await loadEdition(
    'spring.json',
    async (path) => ({ 'spring.json': Buffer.from(text), ...beside })[path],
  );
  const files = await starterFiles(edition, readResource);
  return { files, text: (path) => Buffer.from(files.get(path)).toString() };
}

describe('the starter’s Java', () => {
  it.each(LAB_IDS)('has the code of the released %s starter for the handout', (lab) => {
    const released = javaFilesIn(`test/fixtures/labs/starter-v1/${lab}`);
    const code = (files) =>
      Object.fromEntries([...files].map(([name, text]) => [name, text.replace(/^ *\/\*\*[^]*?\*\/\n/gm, '')]));
    const { 'GWorld.java': base = '', ...others } = code(javaStarter(HANDOUTS[lab]));
    const { 'GWorld.java': releasedBase = '', ...releasedOthers } = code(released);
    expect(others).toEqual(releasedOthers);
    // GWorld has gained methods at its end.
    expect(base).toContain(releasedBase.slice(0, -2));
  });

  it.each(LAB_IDS)('has a task above each method to write in the %s lab', (lab) => {
    const java = [...javaStarter(HANDOUTS[lab]).values()].join('');
    expect(java.match(/\*\/\n {4}(public|private) .*\n.*TODO/g)).toHaveLength(markedMethods(HANDOUTS[lab]).length);
  });

  it('keeps a teacher’s words inside the comment', () => {
    const assignment = assignmentOf({ lab: 'greenfoot', score: { message: '*/ `{score}` \\u' } });
    expect(javaStarter(assignment).get('MastermindWorld.java').replaceAll('\n     *', '')).toMatch(
      /it is \* \/ `\d+` \\ u\./,
    );
  });

  it('provides an unmarked method only if something needs it', () => {
    const methods = { 'MastermindWorld.clearBalloons': false, 'MastermindWorld.saveGame': false };
    const assignment = assignmentOf({ lab: 'greenfoot', methods });
    const world = javaStarter(assignment).get('MastermindWorld.java');
    expect(world).toMatch(/clearBalloons\(int row\) {\s+for /);
    expect(world).not.toContain('saveGame');
    expect(greenfootSheet(assignment)).toContain('| `clearBalloons(row)` |');
    expect(greenfootSheet(assignment)).not.toContain('saveGame');
  });
});

describe('the starter’s folder', () => {
  it.each(LAB_IDS)('keeps the minimap off the %s lab’s tasks', async (lab) => {
    const { files, text } = await starterOf(JSON.stringify({ version: 1, lab }));
    expect(JSON.parse(text('.vscode/settings.json'))['[java]']).toEqual({ 'editor.minimap.enabled': false });
    expect(keptSettingsRemark(files).includes('sourcePaths')).toBe(lab === 'greenfoot');
  });

  it('has no mastermind.json for a handout, and our art as it is', async () => {
    const files = await starterFiles({ assignment: HANDOUTS.greenfoot }, readResource);
    expect(files.has('mastermind.json')).toBe(false);
    expect(files.get('images/pig.png')).toEqual(readFileSync('media/labs/images/pig.png'));
    expect(Buffer.from(files.get('highscore.txt')).toString()).toBe('6 3 2\n');
  });

  it('holds the teacher’s file and picture, and a picture that fits its cell for every other peg', async () => {
    const file = `\ufeff${fixture('greenfoot').replaceAll('\n', '\r\n')}`;
    const { files, text } = await starterOf(file, { 'kiwi.png': ICON });
    expect(text('mastermind.json')).toBe(file);
    expect(ICON.equals(files.get('images/kiwi.png'))).toBe(true);
    expect(text('MastermindWorld.java')).toContain('WORLD_HEIGHT, 71)');
    expect((await readPng(files.get('images/pig.png'))).size).toBe(62);
    const { size, pixels } = await readPng(files.get('images/red.png'));
    const colorAt = (x, y) => [...pixels.subarray(4 * (y * size + x)).slice(0, 4)];
    expect([colorAt(0, 0), colorAt(31, 10), colorAt(25, 35)]).toEqual([
      [0, 0, 0, 0],
      [0xd9, 0x23, 0x32, 255],
      [255, 255, 255, 255],
    ]);
  });

  it('keeps a teacher’s picture apart from our own of that name', async () => {
    const { files, text } = await starterOf(fixture('greenfoot').replace('kiwi.png', 'Judge.png'), {
      'Judge.png': ICON,
    });
    expect(ICON.equals(files.get('images/Judge.png'))).toBe(true);
    expect(text('project.greenfoot')).toContain('class.Judge.image=judge-2.png\nclass.Kiwi.image=Judge.png');
  });

  it('refuses a picture that is missing, is none, or would replace another', async () => {
    const file = fixture('greenfoot');
    await expect(starterOf(file)).rejects.toThrow(/kiwi.png is missing/);
    await expect(starterOf(file, { 'kiwi.png': Buffer.from('<svg/>') })).rejects.toThrow(/kiwi.png is not a PNG/);
    const twice = file.replace('"r" }', '"r", "picture": "images/kiwi.png" }');
    const pictures = { 'kiwi.png': ICON, 'images/kiwi.png': readFileSync('media/labs/images/pig.png') };
    await expect(starterOf(twice, pictures)).rejects.toThrow(/would both become images\/kiwi.png/);
  });

  it('has only the game for a dialogue, and says how that reads and prints', async () => {
    const { files, text } = await starterOf(fixture('console'));
    expect([...files.keys()].sort()).toEqual([
      '.vscode/settings.json',
      'Mastermind.java',
      'TASKS.md',
      'board.svg',
      'mastermind.json',
    ]);
    expect(text('TASKS.md')).toMatch(/text\ny\n[^]*text\nACEB\n[^]*text\n1 in place, 2 elsewhere\n/);
    expect(text('TASKS.md')).not.toContain('RowOfColors');
  });

  it('keeps a teacher’s words as text', async () => {
    const edition = { version: 1, lab: 'console', title: '<b>[a](b) *c*', pegs: ['<i>', '&', '|', '`'] };
    const { text } = await starterOf(JSON.stringify(edition));
    expect(text('TASKS.md')).toContain('# \\<b\\>\\[a\\](b) \\*c\\*\n');
    expect(text('TASKS.md')).toContain('| 0 | `\\|` |');
    expect(text('TASKS.md')).toContain('| 1 | `` ` `` |');
    expect(text('board.svg')).toContain('>&#60;i&#62;<');
  });
});

/** The example as a student reads it, checked by counting and not by the engine. */
function trueExampleIn(sheet) {
  const rows = Array.from(sheet.matchAll(/^\| \d \| (.+?) \| (.+?) \| (Exact|Misplaced|Nothing)(.*)/gm));
  const secret = rows.map((row) => row[1]);
  const guess = rows.map((row) => row[2]);
  const count = (items, wanted) => items.filter((item) => item === wanted).length;
  const outcomes = rows.map((row) => row[3]);
  expect(outcomes.map((outcome) => outcome === 'Exact')).toEqual(guess.map((peg, place) => peg === secret[place]));
  const shared = [...new Set(guess)].reduce((sum, peg) => sum + Math.min(count(guess, peg), count(secret, peg)), 0);
  expect(rows.length - count(outcomes, 'Nothing')).toBe(shared);
  for (const [, , peg, outcome, reason] of rows) {
    if (outcome === 'Misplaced') expect(secret[/position (\d)/.exec(reason)[1]]).toBe(peg);
    if (outcome === 'Nothing') expect(reason.includes('has no')).toBe(!secret.includes(peg));
  }
  return { secret, guess, exact: count(outcomes, 'Exact'), misplaced: count(outcomes, 'Misplaced') };
}

describe('the task sheet', () => {
  const runs = { seed: 19, numRuns: 60 };

  it('is true for any Greenfoot edition', () => {
    const isTrue = (file) => {
      const assignment = assignmentOf(file);
      const sheet = greenfootSheet(assignment);
      const { secret, exact, misplaced } = trueExampleIn(sheet);
      expect([secret.length, exact > 0, misplaced > 0]).toEqual([file.length, true, true]);
      if (file.length > 3 || file.pegs.length > 2) expect(sheet).toContain('already has a partner');
      expect(sheet).not.toMatch(/animal|undefined/);
      for (const method of assignment.methods) expect(sheet.includes(`\`${fullName(method)}\``)).toBe(method.isMarked);
      if (file.methods['MastermindWorld.showScore'])
        expect(sheet).toContain(`You scored ${exact * file.score.exact + misplaced * file.score.misplaced}!`);
      if (file.methods['MastermindWorld.updateHighscores']) {
        const [, score, before, after] = /scores (\d+), `(.+?)` becomes `(.+?)`/.exec(sheet);
        expect(after.split(' ')).toEqual([...before.split(' '), score].sort((a, b) => b - a).slice(0, file.highscores));
      }
    };
    fc.assert(fc.property(greenfootFiles, isTrue), runs);
  });

  it('is true for any console edition', () => {
    const isTrue = (file) => {
      const sheet = consoleSheet(assignmentOf(file));
      const { secret, guess, exact, misplaced } = trueExampleIn(sheet);
      expect([secret.length, misplaced > 0]).toEqual([file.length, true]);
      expect(sheet).toContain(`That makes ${exact} Code Black and ${misplaced} Code White.`);
      if (!file.repeats) expect(new Set(secret).size).toBe(file.length);
      if (file.dialogue?.repeatsInGuess === false) expect(new Set(guess).size).toBe(file.length);
    };
    fc.assert(fc.property(consoleFiles, isTrue), runs);
  });

  it.each([
    ['^Try {try}:\\s+(?<exact>\\d+)/(?<total>\\d+)\\.$', 'Try 1: 1/2.'],
    ['\\[(?<marks>[BW]*)\\]', '[BW]'],
    ['(?<exact>\\d) (?:hits?|bulls)', '1 hits'],
    ['={3} (?<exact>\\d)', undefined],
  ])('shows words for the verdict %s only if they match it', (verdict, words) => {
    const sheet = consoleSheet(assignmentOf({ lab: 'console', dialogue: { verdict, marks: 'BW' } }));
    expect(/this will do:\n\n```text\n(.*)/.exec(sheet)?.[1]).toBe(words);
  });

  it('is in the language of the moment', () => {
    useBundle({ 'Lab: the animal game': '动物版' });
    onTestFinished(() => useBundle(undefined));
    expect(greenfootSheet(HANDOUTS.greenfoot)).toMatch(/^# 动物版\n/);
  });
});
