import { setTimeout as pause } from 'node:timers/promises';
import { afterEach, describe, expect, it } from 'vitest';
import { evaluate } from '../../src/checker/live/evaluate';
import { decodeText } from '../../src/formats/decode';
import { sceneWith } from '../../src/checker/greenfoot/scene';
import { LiveWorld, THE_WORLD } from '../../src/checker/live';
import { argumentFault } from '../../src/checker/live/methods';
import { recordTest } from '../../src/checker/live/recordTest';
import { Replay } from '../../src/checker/live/replay';
import { saveText } from '../../src/checker/greenfoot/effects';
import { sharedChecker } from './sharedChecker';
import { projectOf } from './projects';
import { solution, starter } from './solutions.mjs';

const runners = [];
afterEach(() => Promise.all(runners.splice(0).map((runner) => runner.close())));

async function open(sources, guesses = { 1: 'pdw' }) {
  const project = await projectOf(sources);
  const runner = sharedChecker().run(project);
  runners.push(runner);
  const files = new Map([['highscore.txt', Buffer.from('6 3 2')]]);
  const world = new LiveWorld(
    runner,
    {
      read: async () => new Map(files),
      write: async (name, bytes) => name !== 'link.txt' && Boolean(files.set(name, bytes)),
      remove: async (name) => void files.delete(name),
    },
    project.assignment,
  );
  const made = await world.construct(project, await sharedChecker().build(project, 'traced'), 1);
  if (guesses) await world.arrange(sceneWith(project.assignment, 'pwd', guesses));
  async function call(full, args = [], isRecorded = false) {
    const [type, name] = full.split('.');
    const target = world.state.actors.findIndex((actor) => actor.type === type);
    const method = (await world.methodsOf(target)).find((method) => method.name === name);
    return world.call(target, method, args.map(String), isRecorded);
  }
  const balloons = () => saveText(world.state.scene).match(/^[oy] .*/gm) ?? [];
  return { world, made, call, balloons, text: (name) => files.has(name) && decodeText(files.get(name)) };
}

const withJudgeRow = (body) =>
  solution('greenfoot', ['Judge.judgeRow', 'int oranges = 0;', `${body} int oranges = 0;`]);

describe('the check of a call', () => {
  it('gives no tick where an empty method would do, and says why it is silent', async () => {
    const { world, call } = await open(starter('greenfoot'));
    await world.arrange(sceneWith(world.edition, 'www', { 1: 'ddd', 2: 'dd' }));
    expect(await call('Judge.judgeRow', [1])).toMatchObject({ whyNotChecked: { because: 'nothingToDo' } });
    expect(await call('Judge.judgeRow', [5])).toMatchObject({
      whyNotChecked: { because: 'notCovered', sentence: expect.stringContaining('full rows only') },
    });
  });

  it('is held back by a stacked cell in that row only', async () => {
    const { world, call } = await open(solution('greenfoot'), { 1: 'pdw', 2: 'pdw' });
    await world.edit((each) => each.add('e', { x: 0, y: 2 }));
    expect(await call('Judge.judgeRow', [1])).toMatchObject({ verdict: { status: 'passed' } });
    expect(await call('Judge.judgeRow', [2])).toMatchObject({
      whyNotChecked: { because: 'stacked', cell: { x: 0, y: 2 } },
    });
  });

  it('objects to a constructor whose secret has six letters', async () => {
    const appending = ['MastermindWorld.generateSecret', 'System.out', 'secret += "wde"; System.out'];
    const { made } = await open(solution('greenfoot', appending), null);
    expect(made.verdict).toMatchObject({ status: 'failed', finding: { kind: 'secret', fault: 'malformed' } });
  });
});

describe('a live world', () => {
  it('hands back only the text files that were written under a name that is safe everywhere', async () => {
    const names = [
      '../Notes.txt',
      'HIGHSCORE.txt',
      'CON.txt',
      'a.txt:b.txt',
      '.hidden.txt',
      'Judge.java',
      'tasks.json',
      'link.txt',
    ];
    const writing = names.map((name) => `new java.io.PrintStream("${name}").print(1);`).join(' ');
    const { call } = await open(withJudgeRow(`try { ${writing} } catch (Exception e) { }`).set('rules.txt', 'Guess.'));
    expect(await call('Judge.judgeRow', [1])).toMatchObject({
      written: ['highscore.txt', 'Notes.txt'],
      leftAlone: ['link.txt'],
      pathOutside: { path: '../Notes.txt' },
    });
  });

  it('removes a file that an undone call created, and clears the sign for a new position', async () => {
    const { world, call, text } = await open(solution('greenfoot'));
    const saved = await call('MastermindWorld.saveGame');
    expect(saved).toMatchObject({ written: ['save.txt'], replaced: [] });
    await saved.undoWrites();
    expect(text('save.txt')).toBe(false);
    await call('MastermindWorld.showScore');
    expect(world.state.texts).toHaveLength(1);
    await world.startFrom(world.state.scene);
    expect(world.state.texts).toEqual([]);
  });

  it('can be stopped in a call, and is then as it was', async () => {
    const { world, call } = await open(
      withJudgeRow('try { new java.util.concurrent.Semaphore(0).acquire(); } catch (Exception e) { }'),
    );
    const { scene } = world.state;
    const calling = call('Judge.judgeRow', [1]);
    await pause(1000);
    await world.interrupt();
    const effect = await calling;
    expect([effect.isInterrupted, saveText(world.state.scene)]).toEqual([true, saveText(scene)]);
  });

  it('plays a game through the student’s methods and files, and the engine agrees each time', async () => {
    const { world, made, call, balloons, text } = await open(solution('greenfoot'));
    expect(made).toMatchObject({ printed: expect.stringMatching(/^The secret is/), verdict: { status: 'passed' } });
    const agreed = { verdict: { status: 'passed' } };
    expect(await call('NiceJudge.judgeRow', [1])).toMatchObject({ ...agreed, returned: null });
    expect(balloons()).toEqual(['o 4 1', 'y 5 1', 'y 6 1']);
    expect(await call('MastermindWorld.calculateMaxScore')).toMatchObject({ ...agreed, returned: '5' });
    expect(await call('MastermindWorld.showScore')).toMatchObject(agreed);
    expect(world.state.texts).toEqual(['You scored 5! Good!']);
    expect(await call('MastermindWorld.saveGame')).toMatchObject({ ...agreed, written: ['save.txt'] });
    expect(text('save.txt').replaceAll('\r', '')).toBe(saveText(world.state.scene));
    const scored = await call('MastermindWorld.updateHighscores');
    expect([scored.verdict.status, text('highscore.txt')]).toEqual(['passed', '6 5 3']);
    await scored.undoWrites();
    expect(text('highscore.txt')).toBe('6 3 2');
    await call('MastermindWorld.clearAllBalloons');
    expect(await call('MastermindWorld.loadGame')).toMatchObject({ ...agreed, written: [] });
    expect(balloons()).toHaveLength(3);
  });

  it('shows what wrong code made, and has no verdict where the handout has none', async () => {
    const { call, balloons } = await open(solution('greenfoot', ['Judge.judgeRow', '4 + i, row', 'row, 4 + i']));
    expect((await call('Judge.judgeRow', [1])).verdict).toMatchObject({ status: 'failed', finding: { kind: 'board' } });
    expect(balloons()).toEqual(['o 1 4']);
    expect((await call('Judge.judgeRow', [2])).verdict).toBeUndefined();
    expect(await call('NiceJudge.getNumberOfYellowBalloons', [1])).toMatchObject({
      returned: '3',
      whyNotChecked: { because: 'notAssigned' },
    });
  });

  it('is empty for a starter, whose own and inherited methods are listed', async () => {
    const { world, made } = await open(starter('greenfoot'), null);
    expect([world.state.actors, made.verdict.status]).toEqual([[], 'failed']);
    const names = (await world.methodsOf(THE_WORLD)).map(({ owner, name }) => `${owner}.${name}`);
    expect(names).toEqual(expect.arrayContaining(['MastermindWorld.saveGame', 'GWorld.world', 'World.getWidth']));
  });

  const MESS = `MastermindWorld.addObject('y', 6, 6); setLocation(2, 2); MastermindWorld.secret = "eee";
    try { MastermindWorld.saveGame(); } catch (Exception e) {}`;
  it.each([
    ['endless', 'while (row > 0) { }'],
    ['exit', 'System.exit(0);'],
    ['exit', 'Runtime.getRuntime().exit(0);'],
    ['flood', 'while (row > 0) System.out.println("again");'],
    ['threw', 'judgeRow(row + 1);'],
  ])('is put back, with its files, after %s: %s', async (kind, code) => {
    const { world, call, text } = await open(withJudgeRow(`if (row == 1) { ${MESS} } ${code}`));
    const before = saveText(world.state.scene);
    expect(await call('Judge.judgeRow', [1])).toMatchObject({ trouble: { kind }, isUndone: true });
    expect([saveText(world.state.scene), text('save.txt')]).toEqual([before, false]);
    expect((await call('FriendJudge.judgeRow', [1])).verdict.status).toBe('passed');
  });

  it('keeps what was done before an exception, and names its line', async () => {
    const { call, balloons } = await open(withJudgeRow(`MastermindWorld.addObject('y', 6, 6);\n"".charAt(1);`));
    const { trouble, isUndone } = await call('Judge.judgeRow', [1]);
    expect([trouble.where, isUndone, balloons()]).toEqual([{ file: 'Judge.java', line: 5 }, false, ['y 6 6']]);
  });

  it('refuses an argument that Java would not take', () => {
    const faults = (type, ...typed) => typed.map((text) => argumentFault({ name: 'n', type }, text) !== undefined);
    expect(faults('int', ' １ ', '-3', '2147483648', '1.5', '')).toEqual([false, false, true, true, true]);
    expect(faults('char', "'w'", 'w', 'wd')).toEqual([false, false, true]);
    expect(faults('int[]', '1')).toEqual([true]);
  });
});

describe('a recording', () => {
  const shown = (replay, ...names) =>
    names.map((name) => {
      try {
        return evaluate(name, replay.recording, replay.moment.frames[0]).text;
      } catch (error) {
        expect(error.message).toMatch(/has no value here|can work out/);
        return undefined;
      }
    });
  const stack = ({ moment }) => moment.frames.map(({ name, line }) => `${name}:${line + 1}`).join(' ');

  it('steps into, over, out and back, and the board follows', async () => {
    const { call } = await open(solution('greenfoot'));
    const replay = new Replay((await call('NiceJudge.judgeRow', [1], true)).recording, () => false);
    const balloons = () => replay.moment.world.scene.items.filter(({ letter }) => 'oy'.includes(letter)).length;
    expect([stack(replay), ...shown(replay, 'row', 'this', 'MastermindWorld.secret')]).toEqual([
      'NiceJudge.judgeRow:4',
      '1',
      'NiceJudge (1, 0)',
      '"pwd"',
    ]);
    replay.move('stepIn');
    expect([stack(replay), balloons()]).toEqual(['Judge.judgeRow:4 NiceJudge.judgeRow:4', 0]);
    replay.move('stepOut');
    expect([stack(replay), balloons()]).toEqual(['NiceJudge.judgeRow:5', 1]);
    replay.move('continue');
    expect([replay.isAtEnd, balloons()]).toEqual([true, 3]);
    while (balloons() === 3) replay.move('stepBack');
    expect([stack(replay), ...shown(replay, 'i', 'yellows')]).toEqual(['NiceJudge.judgeRow:8', '1', '2']);
  });

  it('keeps the start of an endless loop', async () => {
    const { call } = await open(withJudgeRow('int n = 0;\nwhile (n >= 0) n = n % 9 + 1;\n'));
    const { recording, trouble } = await call('Judge.judgeRow', [1], true);
    expect([trouble.kind, recording.isCapped, recording.moments.length]).toEqual(['endless', true, 5000]);
    const replay = new Replay(recording, ({ line }) => line === 5);
    replay.start();
    expect(shown(replay, 'n')).toEqual(['0']);
  });

  it('follows every kind of statement, and shows a variable only once it has a value', async () => {
    const { call } = await open(
      withJudgeRow(`int a, b = 2, c; final int d; int[][] grid = new int[2][2];
        if (b > 1) a = 1; else if (b > 0) a = 2; else { a = 3; }
        if (a > 5) c = 1;
        d = 4; int k;
        outer: for (k = 0; k < 2; k++) for (int j = 0; ; j++) { if (j > 1) continue outer; grid[k][j] = k + j; }
        do a++; while (a < 3);
        while (true) { if (a++ > 4) break; }
        String word; java.util.Scanner in = new java.util.Scanner("x y");
        while (in.hasNext() && (word = in.next()) != null) a += word.length();
        switch (b) { case 1: int e = 1; break; case 2: e = 2; default: e = 3; }
        int f; try (java.io.StringReader r = new java.io.StringReader("")) { f = 1 / (b - 2); } catch (Exception error) { b++; } finally { b++; }
        java.util.List<Character> seen = new java.util.ArrayList<>();
        for (char letter : "wd".toCharArray()) seen.add(letter);
        seen.forEach(each -> { int code = each; System.out.print(code + " "); });
        new Runnable() { int own = 1; public void run() { own++; } }.run();`),
    );
    const { recording, verdict, printed } = await call('Judge.judgeRow', [1], true);
    expect([verdict.status, printed]).toEqual(['passed', '119 100 ']);
    const replay = new Replay(recording, () => false);
    replay.move('continue');
    expect(shown(replay, 'a', 'b', 'c', 'd', 'grid[1]', 'grid[1][oranges]', 'seen')).toEqual([
      '8',
      '4',
      undefined,
      '4',
      'int[2] {1, 2}',
      '2',
      "ArrayList {'w', 'd'}",
    ]);
  });

  it('of a console test is of its failing input, with the fields of both rows', async () => {
    const project = await projectOf(solution('console', ['RowOfColors.numCodeBlack', 'i < LENGTH', 'i < 3']));
    const checker = sharedChecker();
    const { results } = await checker.check(project, { part: 1 });
    const build = await checker.build(project, 'traced');
    const firstFrames = [];
    for (const result of results) {
      const replay = new Replay((await recordTest(checker, project, build, result)).recording, () => false);
      firstFrames.push(replay.moment.frames[0].name);
      if (result.status !== 'failed') continue;
      replay.move('continue');
      expect(shown(replay, 'count')).toEqual([result.finding.actual]);
      expect(shown(replay, 'other.row[3]')).toEqual(shown(replay, 'row[3]'));
      expect(shown(replay, 'row[3]')[0]).toMatch(/^"\w+"$/);
    }
    expect(firstFrames).toEqual(results.map(({ name }) => name));
    expect(results.map(({ status }) => status)).toEqual(['passed', 'failed', 'passed']);
  });
});
