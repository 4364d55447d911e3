import { describe, expect, it } from 'vitest';
import { noteSentence } from '../../src/checker/render/summary';
import { expectFailures } from './check';
import { sharedChecker } from './sharedChecker';
import { played, programsOf, withPrograms } from './program';
import { solution } from './solutions.mjs';

describe('writing to files', () => {
  // Each loop would end at 20 MB or 2,000 files.
  const WAYS = [
    ['var out = new PrintWriter("a")', 'out.println(line)'],
    ['var out = new PrintWriter(new File("a"), "UTF-8")', 'out.printf("%s", line)'],
    ['var out = new PrintStream("a")', 'try { out.print(line); } catch (Throwable ignored) {}'],
    ['System.setOut(new PrintStream(new FileOutputStream("a")))', 'System.out.print(line)'],
    ['var out = new BufferedWriter(new FileWriter("a"))', 'out.write(line)'],
    ['', 'try (var out = new FileWriter("a", true)) { out.append(line); }'],
    ['var out = new Formatter("a")', 'out.format("%s", line)'],
    ['var out = new RandomAccessFile("a", "rw")', 'out.writeBytes(line)'],
    ['var out = Files.newBufferedWriter(path)', 'out.write(line)'],
    ['Files.createFile(path)', 'Files.writeString(path, line, StandardOpenOption.APPEND)'],
    ['Files.createFile(path)', 'Files.write(path, List.of(line), StandardOpenOption.APPEND)'],
    ['', 'new File("empty" + n).createNewFile()'],
    ['', 'new FileWriter("more" + n).close()'],
  ];

  it('is stopped at a megabyte in one call, however it is done', () => {
    const start = 'String line = "x".repeat(10000); Path path = Paths.get("a");';
    const bodies = WAYS.map(([open, write]) => `${start} ${open}; for (int n = 0; n < 2000; n++) { ${write}; }`);
    return withPrograms(sharedChecker(), programsOf(bodies), async (run) => {
      for (const [index, way] of WAYS.entries()) expect(await run(index), way[1]).toBe('files');
    });
  });

  it('is limited over the calls of a run too', () => {
    const body =
      'for (var in = new Scanner(System.in); ; in.next()) Files.write(Paths.get("a" + Math.random()), new byte[1000000]);';
    return withPrograms(sharedChecker(), programsOf([body]), async (run) => expect(await run(0)).toBe('slow'));
  });

  it('fails the method that never stops', () =>
    expectFailures(
      solution('greenfoot', [
        'MastermindWorld.saveGame',
        'out.println(secret)',
        'while (secret != null) out.println(secret)',
      ]),
      {
        'MastermindWorld.saveGame': /wrote over a megabyte to files.*MastermindWorld.java:\d+/,
      },
    ));
});

describe('the terminal', () => {
  const ECHOES = [
    'var out = new PrintStream(new FileOutputStream(FileDescriptor.out)); out.print("typed"); out.close();',
    'try (var out = new FileWriter(FileDescriptor.err)) { out.write("typed"); }',
    'System.out.print(new Scanner(new FileInputStream(FileDescriptor.in)).nextLine());',
    'System.out.print(new BufferedReader(new FileReader(FileDescriptor.in)).readLine());',
    'Console console = System.console(); if (console != null) console.printf("%s", console.readLine("%s", "? "));',
    'System.console().writer().println(new Scanner(System.console().reader()).nextLine());',
  ];

  it('is reached through FileDescriptor and System.console', () =>
    withPrograms(sharedChecker(), programsOf(ECHOES), async (run) => {
      for (const [index, echo] of ECHOES.entries()) expect(await run(index), echo).toBe('typed');
    }));

  it('serves a Game that uses both', () =>
    expectFailures(
      solution(
        'console',
        ['Game.main', 'in.nextLine()', 'System.console().readLine()'],
        [
          'Game.main',
          'int tries',
          'System.setOut(new java.io.PrintStream(new java.io.FileOutputStream(java.io.FileDescriptor.out))); int tries',
        ],
      ),
      {},
    ));

  it('is a console for a person too', async () => {
    expect((await played(sharedChecker(), programsOf([ECHOES[4]]), 'Try0', ['rosé'])).printed).toBe('? rosé');
  });
});

it('leaves out an old Greenfoot’s copy of its own package, with a note', async () => {
  const files = solution('greenfoot');
  for (const name of ['Actor', 'World'])
    files.set(`greenfoot/${name}.java`, `package greenfoot; public abstract class ${name} {}`);
  const { notes } = await expectFailures(files, {});
  expect(notes.map(noteSentence)).toContainEqual(expect.stringMatching(/folder greenfoot was left out/));
});
