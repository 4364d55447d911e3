import { describe, expect, it } from 'vitest';
import { publicResults } from '../../src/checker/render/summary';
import { check, expectFailures, notesIn } from './check';
import { CONFINEMENT } from './confinement';
import { programsOf, withPrograms } from './program';
import { openChecker, projectOf } from './projects';
import { sharedChecker } from './sharedChecker';
import { solution } from './solutions.mjs';

const POPUP = 'javax.swing.JOptionPane.showMessageDialog(null, "Well done");';
const atStart = (code) => ['Game.main', 'int tries', `${code} int tries`];

describe('a student’s code', () => {
  it.each(Object.entries(CONFINEMENT))('%s', (_, run) => run(sharedChecker()));

  it('may use what its JDK’s language has', () => {
    const sinceJava = {
      11: [
        'java.util.stream.Stream.of(1, 2).map(String::valueOf).forEach(System.out::print); assert args != null;',
        '',
      ],
      17: [
        'System.out.print(new Peg(1).equals(new Peg(1)) ? """\n  12""" : new Peg(1).toString());',
        'record Peg(int color) { }',
      ],
      21: [
        'Object kind = Kind.A; System.out.print("" + switch (kind) { case Kind.A -> List.of(12).getFirst(); case Peg(int color) -> color; default -> 0; });',
        'enum Kind { A }',
      ],
      25: ['IO.print(IO.readln().length() + 7);', ''],
    };
    const usable = Object.entries(sinceJava).flatMap(([since, code]) =>
      Number(since) <= sharedChecker().javaVersion ? [code] : [],
    );
    const files = programsOf(
      usable.map(([body]) => body),
      { classes: usable.map(([, classes]) => classes).join(' ') },
    );
    return withPrograms(sharedChecker(), files, async (run) => {
      for (const [index, [body]] of usable.entries()) expect(await run(index), body).toBe('12');
    });
  });
});

describe('a refused call', () => {
  it('leaves its method unchecked, even after the game is won', () =>
    expectFailures(solution('console', ['Game.main', 'tries.");', `tries."); ${POPUP}`]), {
      'Game.main': /^notChecked: .*it opens a window \(JOptionPane.showMessageDialog\).*\(Game.java:\d+\)$/,
    }));

  it('does so even if it is caught, and costs the methods that need it nothing', () =>
    expectFailures(
      solution('greenfoot', [
        'MastermindWorld.generateSecret',
        'System.out',
        `try { ${POPUP} } catch (Throwable caught) { } System.out`,
      ]),
      { 'MastermindWorld.generateSecret': /^notChecked: .*it opens a window.*MastermindWorld.java:\d+/ },
    ));

  it('costs nothing where it is never reached', () =>
    expectFailures(solution('console', atStart(`if (args.length > 0) ${POPUP}`)), {}));
});

describe('a project’s files', () => {
  it('are there for its game', () => {
    const reading =
      'try { System.out.println(new Scanner(new java.io.File("rules.txt")).nextLine()); } catch (java.io.IOException e) { return; }';
    return expectFailures(solution('console', atStart(reading)).set('rules.txt', 'Guess the colours.'), {});
  });

  it('may lack one from elsewhere on the student’s computer, and then nobody is blamed', () =>
    expectFailures(
      solution(
        'console',
        atStart('try { new java.io.FileReader("/home/me/words.txt"); } catch (Exception e) { throw new Error(e); }'),
      ),
      { 'Game.main': /^notChecked: .*words.txt/ },
    ));

  it('do not include a saved game, which would stand in for a save that was never written', () =>
    expectFailures(
      solution('greenfoot', ['MastermindWorld.saveGame', '"save.txt"', '"other.txt"']).set('Save.txt', 'wde'),
      { 'MastermindWorld.saveGame': /was not written/ },
    ));

  it('keep their marks in a folder of the student’s own computer, with a note', async () => {
    const elsewhere = (method) => [`MastermindWorld.${method}`, '"save.txt"', '"C:\\\\Temp\\\\save.txt"'];
    const report = await expectFailures(solution('greenfoot', elsewhere('saveGame'), elsewhere('loadGame')), {});
    expect(notesIn(report)).toContainEqual(
      expect.stringMatching(/C:\\Temp\\save.txt.* is outside the project.*MastermindWorld.java:\d+/),
    );
  });
});

describe('a JVM that serves one project after another', () => {
  const inRows = (code) => ['RowOfColors.colorCount', 'for', `${code} for`];

  it('gives each the same results in any order', async () => {
    const projects = [
      solution('console'),
      solution(
        'console',
        atStart('java.util.Locale.setDefault(new java.util.Locale("ar")); System.setProperty("a", "b");'),
      ),
      solution(
        'console',
        atStart('if (System.getProperty("a") != null || !String.format("%d", 1).equals("1")) return;'),
      ),
      solution('console', ['RowOfColors.colorCount', 'i < LENGTH', 'i < LENGTH - 1']),
      solution('greenfoot', ['MastermindWorld.saveGame', 'out.close();', '']),
      solution('greenfoot', ['Judge.judgeRow', 'int oranges = 0;', 'int oranges = 1 / (row - 2);']),
      solution('greenfoot'),
    ];
    const resultsIn = async (order) => {
      const results = new Map();
      for (const files of order) results.set(files, publicResults((await check(files)).results));
      return projects.map((files) => results.get(files));
    };
    const forwards = await resultsIn(projects);
    expect(forwards.map((results) => results.every(({ passed }) => passed))).toEqual([
      true,
      true,
      true,
      false,
      false,
      false,
      true,
    ]);
    expect(await resultsIn(projects.toReversed())).toEqual(forwards);
  });

  it('is replaced, and the check made again, if an earlier project has broken a class of Java’s in it', async () => {
    const checker = await openChecker();
    const using = 'java.time.Period.ofDays(1);';
    const classes = `class Deep { static void go() { try { go(); } catch (StackOverflowError full) { ${using} } } }`;
    const breaking = programsOf(
      [`try { Deep.go(); } catch (NoClassDefFoundError broken) { System.out.print("broken"); }`],
      { classes },
    );
    await withPrograms(checker, breaking, async (run) => expect(await run(0)).toBe('broken'));
    const { results } = await checker.check(await projectOf(solution('console', inRows(using))));
    await checker.close();
    expect(results.filter(({ status }) => status !== 'passed')).toEqual([]);
  });
});
