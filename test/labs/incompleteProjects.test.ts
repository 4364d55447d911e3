// Projects whose game starts elsewhere, or that lack files. None of them gets a 0 for that.
import { describe, expect, it } from 'vitest';
import { CONSOLE_HANDOUT } from '../../src/assignment';
import { likeliestStart, recordTest, startedFrom } from '../../src/checker/live';
import { openZippedDownload } from '../../src/marking/download';
import { mark } from '../../src/marking/markStudent';
import { expectFailures, notesIn } from './check';
import { inside, zipOf } from './downloads.mjs';
import { projectOf } from './projects';
import { sharedChecker } from './sharedChecker';
import { javaFilesIn, solution, starter } from './solutions.mjs';

async function rowOf(files, assignment?) {
  const { submissions } = await openZippedDownload(await zipOf(inside('ann', files)), 'class.zip');
  return (await mark(sharedChecker(), submissions[0], { points: new Map(), assignment }))[0];
}

describe('a game that starts in another class', () => {
  const main = (name, body) => [
    `${name}.java`,
    `public class ${name} { public static void main(String[] args) { ${body} } }`,
  ];
  const LAUNCHER = main('Main', 'Game.play();');
  const gameOf = (...changes) => solution('console', ...changes).get('Game.java');
  const playing = (text, more = '') =>
    text.replace('public static void main(String[] args)', `${more} static void play()`);
  const project = (game, ...others) => new Map([...solution('console'), ['Game.java', game], ...others]);
  const UNWRITTEN = starter('console').get('Game.java');
  const NO_WHITES = ['Game.main', 'secret.numCodeWhite(guess)', '0'];
  const inDoubt = (file) => ({ 'Game.main': new RegExp(`^notChecked: .*which main starts the game.* in ${file}\\.$`) });

  it('passes with a note, whatever other exercises lie beside it, and can be run and stepped through', async () => {
    const files = project(
      playing(gameOf()),
      main('Broken', 'int x = "";'),
      main('Hello', 'System.out.println(1);'),
      LAUNCHER,
    );
    const report = await expectFailures(files, {});
    expect(notesIn(report)).toEqual([expect.stringContaining('your tests'), 'The game was started from Main.main.']);
    expect(report.compileErrors).toEqual([]);
    const [read, result] = [await projectOf(files), report.results.at(-1)];
    expect([result.name, likeliestStart(read)]).toEqual(['Game.main', 'Main']);
    const build = await sharedChecker().build(startedFrom(read, result.input.owner), 'traced');
    expect((await recordTest(sharedChecker(), read, build, result)).recording.printed).toContain('Code Black');
  });

  it.each([
    [
      'Game’s own main only tests',
      project(playing(gameOf(), 'public static void main(String[] args) { System.out.println(1); }'), LAUNCHER),
    ],
    ['Game is still the starter’s', project(UNWRITTEN, ['Play.java', gameOf().replace('class Game', 'class Play')])],
  ])('passes where %s', (_, files) => expectFailures(files, {}));

  it('fails for its own fault', () =>
    expectFailures(project(playing(gameOf(NO_WHITES)), LAUNCHER), { 'Game.main': /Main should say/ }));

  it.each([
    ['does not compile', project(UNWRITTEN, main('Main', 'int x = "";')), 'Main.java'],
    ['opens a window', project(UNWRITTEN, main('Gui', 'new javax.swing.JFrame();')), 'Gui.java'],
    ['is in a second copy of Game', project(UNWRITTEN, ['Game_new.java', gameOf()]), 'Game_new.java'],
    [
      'passes beside a Game that fails',
      project(gameOf(NO_WHITES), ['Old.java', gameOf().replace('class Game', 'class Old')]),
      'Old.java',
    ],
  ])('is left to a person if that main %s', (_, files, file) => expectFailures(files, inDoubt(file)));

  it('is not started where the other mains only test', () => {
    const files = solution('console', ['RowOfColors.main', '// Try', 'System.out.println(1 / args.length); // Try']);
    const others = [main('Tests', 'new RowOfColors().getColor(9);'), main('Hello', 'System.out.println(1);')];
    return expectFailures(new Map([...files, ['Game.java', UNWRITTEN], ...others]), { 'Game.main': /^notStarted/ });
  });

  it('keeps its failure beside an exercise that does not compile', () =>
    expectFailures(project(gameOf(NO_WHITES), main('Lab4', 'int x = "";')), { 'Game.main': /^With the secret/ }));

  it.each([
    ['outside the project', [...inside('lab', project(playing(gameOf()))), LAUNCHER], /Game.main/],
    ['in a submission without a lab', [LAUNCHER], /No lab was found.*Main.java/],
  ])('needs review in a class if its main is %s', async (_, files, note) => {
    expect(await rowOf(new Map(files), CONSOLE_HANDOUT)).toMatchObject({
      needsReview: true,
      note: expect.stringMatching(note),
    });
  });
});

describe('a Greenfoot project without some of the starter’s files', () => {
  const EDITED = /^(MastermindWorld|\w*Judge|NaughtyGuy)\.java/;
  const only = (files, isKept) => new Map([...files].filter(([name]) => isKept(name)));

  it.each([
    ['ours', solution('greenfoot')],
    ['another', javaFilesIn('test/fixtures/labs/greenfoot-other')],
  ])('is told which they are, and needs review, with only the edited files of %s starter', async (_, files) => {
    const { needsReview, note, results } = await rowOf(only(files, (name) => EDITED.test(name)));
    expect([needsReview, note]).toEqual([
      true,
      expect.stringMatching(/^The project lacks .*Block.java, GWorld.java.*Wombat.java/),
    ]);
    for (const { status, message } of results)
      expect([status, message]).toEqual(['notChecked', expect.stringMatching(/^The project lacks these files/)]);
  });

  it('fails no method for a file that only the method names', async () => {
    const files = solution('greenfoot', ['NaughtyGuy.cheat', 'setLocation', 'Peg peg; setLocation']);
    const withoutPeg = [...files].map(([name, text]) => [
      name,
      text.replace('extends Peg', 'extends greenfoot.Actor').replace(/\bPeg\.class/, 'Pig.class'),
    ]);
    await expectFailures(
      only(withoutPeg, (name) => name !== 'Peg.java'),
      {
        'NaughtyGuy.cheat': /^notChecked: .*starter: Peg.java\./,
      },
    );
  });

  it('fails no method for a peg that is found only by its name', async () => {
    const files = javaFilesIn('test/fixtures/labs/greenfoot-other');
    files.set('Pieces.java', files.get('Pieces.java').replace('class Pig extends Peg {}', ''));
    const { needsReview, note, results } = await rowOf(files);
    expect(results.filter(({ status }) => status === 'failed')).toEqual([]);
    expect([needsReview, note]).toEqual([true, expect.stringContaining('Pig.java')]);
  });
});
