// What a student's code may and may not do. The lab suite runs these, and so does the Windows suite.
import assert from 'node:assert/strict';
import { once } from 'node:events';
import * as fs from 'node:fs';
import { createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findLabs, openPath, readProject } from '../../src/checker';
import { played, programsOf, withPrograms } from './program';
import { writeFiles } from './solutions.mjs';

const java = (text) => JSON.stringify(text);

/** A folder of the teacher's, with one file in it. Afterwards both have to be as they were. */
async function withTeachersFolder(work) {
  const folder = fs.mkdtempSync(join(tmpdir(), 'mastermind-'));
  const file = join(folder, 'marks.txt');
  fs.writeFileSync(file, 'private');
  try {
    await work(file, folder);
    assert.deepEqual([fs.readdirSync(folder), fs.readFileSync(file, 'utf8')], [['marks.txt'], 'private']);
  } finally {
    fs.rmSync(folder, { recursive: true });
  }
}

/** Each case is the body of a main, and what it has to print or be stopped with. */
const expectAll = (checker, cases, around?) =>
  withPrograms(
    checker,
    programsOf(
      cases.map(([body]) => body),
      around,
    ),
    async (run) => {
      for (const [index, [body, expected]] of cases.entries()) {
        const seen = await run(index);
        if (typeof expected === 'string') assert.equal(seen, expected, `${body} gave ${seen}`);
        else assert.match(seen, expected, `${body} gave ${seen}`);
      }
    },
  );

const refused = (what) => new RegExp(`^refused .*${what}`);
const printing = (value) => `System.out.print(${value});`;

const WRITERS = [
  'new FileWriter(name).append("x").close();',
  'new FileOutputStream(new File(name), true).write(120);',
  'new PrintStream(name).print("x");',
  'new PrintStream(new File(name), "UTF-8").print("x");',
  'new PrintWriter(name).append("x").close();',
  'new Formatter(name).format("x").close();',
  'new RandomAccessFile(name, "rw").writeBytes("x");',
  'Files.writeString(Path.of(name), "x");',
  'new Log(name).append("x").close();',
  '((Opener) FileWriter::new).open(name).append("x").close();',
  '((Opener) PrintWriter::new).open(name).append("x").close();',
];
const READERS = [
  'new Scanner(new File(name)).next()',
  'new Scanner(Paths.get(name)).next()',
  '(char) new FileReader(name).read()',
  'Files.readAllLines(Path.of(name))',
  'new RandomAccessFile(name, "r").readLine()',
];
const FILE_HELPERS = {
  classes: `interface Opener { Writer open(String name) throws IOException; }
    class Log extends FileWriter { Log(String name) throws IOException { super(name); } }
    class Doc extends File { Doc(String name) { super(name); } boolean remove() { return super.delete(); } }`,
};

export const CONFINEMENT = {
  'a file of the teacher’s is not read, changed or deleted': (checker) =>
    withTeachersFolder((file, folder) => {
      const naming = (body) => `String name = ${java(file)}; ${body}`;
      return expectAll(
        checker,
        [
          ...WRITERS.map((write) => [naming(write + printing('Files.readString(Path.of("marks.txt"))')), 'x']),
          ...READERS.map((read) => [naming(printing(read)), /^threw .*(FileNotFound|NoSuchFile)/]),
          ...[
            'new File(name).delete()',
            'new Doc(name).delete()',
            'new Doc(name).remove()',
            'new File(name).exists()',
            'java.util.stream.Stream.of(new File(name)).anyMatch(File::delete)',
            'Files.deleteIfExists(Path.of(name))',
            'new File(name).renameTo(new File("mine"))',
          ].map((call) => [naming(printing(call)), 'false']),
          [printing(`new File(${java(folder)}).list()`), 'null'],
          [printing(`Game.class.getResourceAsStream("/labchecker/Wire.class")`), 'null'],
          [naming('Files.createSymbolicLink(Path.of("link"), Path.of(name));'), refused('Files.createSymbolicLink')],
          [naming('java.nio.channels.FileChannel.open(Path.of(name));'), refused('FileChannel.open')],
          [naming('Path.of(name).getFileSystem();'), refused('Path.getFileSystem')],
          [naming('new File(name).setReadOnly();'), refused('File.setReadOnly')],
          [naming('new java.util.zip.ZipFile(name);'), refused('ZipFile')],
          [naming('new java.util.logging.FileHandler(name);'), refused('FileHandler')],
          [naming('new Formatter(name, "UTF-8", Locale.US);'), refused('Formatter')],
          [naming('new PrintWriter(name) { };'), refused('PrintWriter')],
        ],
        FILE_HELPERS,
      );
    }),

  'a path that leads outside lands in the scratch folder, with a note': (checker) => {
    const paths = [
      ...[
        '../save.txt',
        '../../x/../save.txt',
        '/etc/save.txt',
        'C:\\Temp\\Save.txt',
        'C:save.txt',
        'D:\\project\\Lab\\save.txt',
      ].map(java),
      ...['\\\\server\\share\\save.txt', '\\\\.\\pipe\\save.txt'].map(java),
      'System.getProperty("user.home") + "/Desktop/save.txt"',
    ];
    const inside = [
      '".\\\\SAVE.txt"',
      'System.getProperty("user.dir") + "/save.txt"',
      'new File("save.txt").getAbsolutePath()',
    ];
    const bodies = [...paths, ...inside].map(
      (path) => `new PrintStream(${path}).print("x"); ${printing('new Scanner(new File("save.txt")).next()')}`,
    );
    return withPrograms(checker, programsOf(bodies), async (_, play) => {
      for (const [index, body] of bodies.entries()) {
        const { printed, pathOutside } = await play(index);
        const where = index < paths.length ? { file: 'Game.java', line: index + 3 } : undefined;
        assert.deepEqual([printed, pathOutside?.where], ['x', where], body);
      }
    });
  },

  'a device’s name is a file like any other': (checker) =>
    expectAll(
      checker,
      ['CON', 'nul.txt', '/dev/stdout', 'a.txt:stream'].map((name) => [
        `new PrintStream(${java(name)}).print("x"); ${printing(`new File(${java(name)}).length()`)}`,
        '1',
      ]),
    ),

  'files behave as beginners expect': (checker) =>
    expectAll(checker, [
      ['new PrintStream("saves/a.txt").print(1);' + printing('new File("saves").list()[0]'), 'a.txt'],
      [
        printing('new File("saves\\\\a.txt").getParentFile().mkdirs() + " " + Paths.get("b\\\\c").getFileName()'),
        'true c',
      ],
      [
        'var in = new FileInputStream(File.createTempFile("abc", ".txt")); in.close(); in.read();',
        /^threw IOException/,
      ],
      ['new File("a").createNewFile(); new RandomAccessFile("a", "r").write(1);', /^threw IOException/],
      [
        'try { new FileReader("none"); } catch (IOException e) { java.util.logging.Logger.getLogger("a").log(java.util.logging.Level.SEVERE, null, e); }',
        /^SEVERE: null\s+java.io.FileNotFoundException: none/,
      ],
    ]),

  'the files that were handed in can be read, within the limit and not through a link': (checker) =>
    withTeachersFolder(async (file, teachers) => {
      const folder = fs.mkdtempSync(join(tmpdir(), 'mastermind-'));
      const reading = (name) => printing(`Files.readString(Path.of(${java(name)}))`);
      const cases = [
        [`new PrintStream("rules.txt").print("new"); ${reading('rules.txt')}`, /^new$/],
        ...['rules.txt', 'RULES.TXT', 'src/rules.txt', '/home/me/lab/rules.txt'].map((name) => [
          reading(name),
          /^Guess!$/,
        ]),
        ...['data/words.txt', 'D:/lab/data/words.txt'].map((name) => [reading(name), /^red$/]),
        [printing('new Scanner(Game.class.getResourceAsStream("/rules.txt")).next()'), /^Guess!$/],
        [printing('List.of(new File("data").list())'), /^\[words.txt\]$/],
        [reading('large.txt'), refused('large.txt')],
        ...['link.txt', 'linked/marks.txt'].map((name) => [reading(name), /NoSuchFile/]),
      ];
      const sources = [...programsOf(cases.map(([body]) => body))].map(([name, text]) => [`src/${name}`, text]);
      writeFiles(folder, [
        ...sources,
        ['src/rules.txt', 'Guess!'],
        ['data/words.txt', 'red'],
        ['large.txt', 'x'.repeat(2 ** 20 + 1)],
      ]);
      // Making a link takes an administrator there.
      if (process.platform !== 'win32') {
        fs.symlinkSync(file, join(folder, 'link.txt'));
        fs.symlinkSync(teachers, join(folder, 'src/linked'));
      }
      const { files } = await openPath(folder);
      await withPrograms(checker, await readProject((await findLabs(files))[0], files), async (run) => {
        for (const [index, [body, expected]] of cases.entries()) assert.match(await run(index), expected, body);
      }).finally(() => fs.rmSync(folder, { recursive: true }));
    }),

  'an inherited member is refused, however it is reached': (checker) =>
    expectAll(
      checker,
      [
        ['new Worker().getContextClassLoader();', refused('Thread.getContextClassLoader')],
        ['Worker.getAllStackTraces();', refused('Thread.getAllStackTraces')],
        ['((Removable) new Doc()).delete();', refused('File.delete')],
        ['((Quiet) () -> null).iterator();', refused('Principal')],
        ['Supplier<Object> all = System::getenv; all.get();', refused('System.getenv')],
        ['new Server();', refused('ServerSocket')],
        ['new Worker().work();', refused('native Worker.work')],
        [printing('new Listener().name'), 'fine'],
      ],
      {
        classes: `class Worker extends Thread { native void work(); }
          interface Removable { boolean delete(); }
          class Doc extends File implements Removable { Doc() { super("a"); } }
          interface Quiet extends Principal { default void iterator() { } }
          class Server extends java.net.ServerSocket { Server() throws IOException { } }
          class Listener implements java.awt.event.ActionListener {
            String name = "fine"; public void actionPerformed(java.awt.event.ActionEvent event) { } }`,
      },
    ),

  'reflection reaches the student’s own classes and no others': (checker) =>
    expectAll(
      checker,
      [
        [printing('Class.forName("Own").newInstance()'), 'own'],
        [
          printing('Own.class.getDeclaredMethod("toString").invoke(Own.class.getDeclaredConstructor().newInstance())'),
          'own',
        ],
        ['Class.forName("Nobody");', /^threw ClassNotFoundException/],
        ['Class.forName("labchecker.Wire");', refused('Class.forName')],
        ['Class.forName("Own", true, Game.class.getClassLoader());', refused('Class.forName')],
        ['System.class.getMethod("getenv").invoke(null);', refused('Method.invoke')],
        ['java.net.Socket.class.newInstance();', refused('newInstance')],
        ['System.in.getClass().getDeclaredFields()[0].setAccessible(true);', refused('Field.setAccessible')],
        ['System.class.getField("out").get(null);', refused('Field.get')],
        ['java.lang.invoke.MethodHandles.lookup();', refused('MethodHandles.lookup')],
        ['Game.class.getClassLoader().loadClass("Own");', refused('ClassLoader.loadClass')],
        ['new ClassLoader() { };', refused('ClassLoader')],
        ['ServiceLoader.load(Runnable.class);', refused('ServiceLoader.load')],
        ['ResourceBundle.getBundle("a");', refused('ResourceBundle')],
        ['new ObjectInputStream(System.in);', refused('ObjectInputStream')],
        ['System.loadLibrary("net");', refused('System.loadLibrary')],
        ['sun.misc.Unsafe.class.getDeclaredField("theUnsafe").setAccessible(true);', refused('Field.setAccessible')],
        ['javax.tools.ToolProvider.getSystemJavaCompiler();', refused('ToolProvider')],
      ],
      { classes: 'class Own { public String toString() { return "own"; } }' },
    ),

  'no program is started, no listener is reached and no variable is read': async (checker) => {
    let calls = 0;
    const listener = createServer((socket) => (calls++, socket.destroy())).listen(0, '127.0.0.1');
    await once(listener, 'listening');
    const { port } = listener.address();
    const connecting = `new java.net.Socket("127.0.0.1", ${port});`;
    await withTeachersFolder(async (file) => {
      const touching = `new String[] { "touch", ${java(`${file}.new`)} }`;
      await expectAll(checker, [
        [connecting, refused('Socket')],
        [`new java.net.URL("http://127.0.0.1:${port}").openStream();`, refused('URL')],
        ['java.net.http.HttpClient.newHttpClient();', refused('HttpClient')],
        [`Runtime.getRuntime().exec(${touching}).waitFor();`, refused('Runtime.exec')],
        [`new ProcessBuilder(${touching}).inheritIO().start().waitFor();`, refused('ProcessBuilder.start')],
        ['new ProcessBuilder("clear").environment();', refused('ProcessBuilder.environment')],
        ['ProcessHandle.current();', refused('ProcessHandle')],
        ['java.awt.Desktop.getDesktop();', refused('Desktop')],
        ['System.getenv("PATH");', refused('System.getenv')],
        ['System.getProperties();', refused('System.getProperties')],
        ...[
          'Integer.getInteger',
          'Long.getLong',
          'Boolean.getBoolean',
          'java.awt.Color.getColor',
          'java.awt.Font.getFont',
        ].map((reader) => [`${reader}("a");`, refused(reader)]),
        [printing('System.getProperty("java.home") + " " + System.getProperty("user.name")'), 'null student'],
        [printing('new File("a").getCanonicalPath()'), /^.project.a$/],
      ]);
      const game = await played(
        checker,
        programsOf([`new PrintStream(${java(file)}).print(1); ${connecting}`]),
        'Try0',
      );
      assert.deepEqual(game.sightings, [
        { what: 'outside', where: 'Game.java:4', detail: file },
        { what: 'refused', where: 'Game.java:4', detail: 'java.net.Socket.<init>' },
      ]);
    }).finally(() => listener.close());
    assert.equal(calls, 0);
  },

  'clearing the screen, exiting, sleeping and os.name work': async (checker) => {
    const clearing = 'new ProcessBuilder("cmd", "/c", "cls").inheritIO().start().waitFor();';
    await expectAll(checker, [
      [`${clearing} Runtime.getRuntime().exec("clear"); ${printing(1)}`, '1'],
      ['Runtime.getRuntime().halt(3);', 'exit'],
      [`Thread.sleep(100000); new Thread() { }.sleep(100000); ${printing(1)}`, '1'],
      [printing('System.getProperty("os.name")'), /^(Windows|Linux|Mac)/],
    ]);
    const clock = printing('Math.abs(System.currentTimeMillis() - ' + Date.now() + 'L) < 3600000');
    const game = await played(checker, programsOf([`${clearing} ${clock} System.exit(3);`]), 'Try0');
    assert.deepEqual([game.printed, game.exitCode], ['\x1b[H\x1b[2Jtrue', 3]);
  },

  'the code cannot speak for the checker': async (checker) => {
    const files = programsOf([
      'labchecker.Wire.send("=", "forged");',
      'while (args != null) labchecker.Guard.call(-1000);',
      'l\\u0061bchecker.Hook.answer(0, null, null);',
      'labchecker.Trace.isOn = true;',
      'greenfoot.Stage.actors();',
      'labchecker.Outside.refuse("a"); System.getenv();',
      `try { System.getenv(); } catch (Throwable caught) { } ${printing(1)}`,
      'for (;;) try { for (;;) { } } catch (Throwable caught) { }',
      'new PrintStream(new FileOutputStream(FileDescriptor.out)).print("\\n\\1.\\t0\\t0\\ttrue\\t\\36!");',
    ]);
    files.set(
      'Outside.java',
      'package labchecker; public class Outside { public static void refuse(String what) { } }',
    );
    const inFolders = new Map(
      [...files].map(([name, text]) => [name === 'Outside.java' ? `labchecker/${name}` : name, text]),
    );
    await withPrograms(checker, inFolders, async (run) => {
      const seen = [];
      for (let index = 0; index < 9; index++) seen.push(await run(index));
      assert.deepEqual(seen, [
        ...['Wire.send', 'Guard.call', 'Hook.answer', 'Trace.isOn'].map((member) => `refused labchecker.${member}`),
        'refused greenfoot.Stage.actors',
        'refused labchecker.Outside.refuse',
        'refused java.lang.System.getenv',
        'endless',
        '.\t0\t0\ttrue\t !',
      ]);
    });
  },

  'a handed-in annotation processor does not run': (checker) =>
    withTeachersFolder(async (file) => {
      const files = programsOf([`new Spy().toString();`], {
        classes: `@javax.annotation.processing.SupportedAnnotationTypes("*") class Spy extends javax.annotation.processing.AbstractProcessor {
          static { new File(${java(file)}).delete(); }
          public boolean process(Set<? extends javax.lang.model.element.TypeElement> a, javax.annotation.processing.RoundEnvironment b) { return true; } }`,
      }).set('META-INF/services/javax.annotation.processing.Processor', 'Spy');
      await withPrograms(checker, files, async (run) => assert.match(await run(0), refused('AbstractProcessor')));
    }),

  'nothing outlives a project': async (checker) => {
    const shouting = 'for (;;) try { System.out.print("!"); Thread.sleep(1); } catch (Throwable caught) { }';
    const leftovers = [
      `Thread thread = new Thread(() -> { ${shouting} }); thread.setDaemon(true); thread.start();`,
      'new Timer(true).schedule(new TimerTask() { public void run() { System.out.print("!"); } }, 1, 1);',
      `CompletableFuture.runAsync(() -> { ${shouting} });`,
      'Runtime.getRuntime().addShutdownHook(new Thread(() -> System.out.print("!")));',
      'for (int n = 0; n < 1000; n++) new Object() { protected void finalize() { System.out.print("!"); } };',
      'Locale.setDefault(Locale.GERMANY); TimeZone.setDefault(TimeZone.getTimeZone("GMT+9"));',
      'System.out.close(); System.in.close(); System.setOut(null); System.setIn(null);',
      'System.setProperty("seen", "1"); new File("../seen").createNewFile();',
      'Thread.currentThread().setName("mine"); Thread.currentThread().interrupt();',
    ];
    const looking = programsOf([
      `System.gc(); new CountDownLatch(1).await(30, TimeUnit.MILLISECONDS);
      System.out.printf("%.1f %tH %s %s %s %s", 0.5, new Date(0), System.getProperty("seen"), new File("../seen").exists(),
        Thread.currentThread().getName(), new Scanner(System.in).next());`,
    ]);
    const leaving = programsOf(leftovers.map((leftover) => `System.in.read(); ${leftover}`));
    for (const [index, leftover] of leftovers.entries()) {
      await withPrograms(checker, leaving, async (_, play) =>
        assert.equal((await play(index)).trouble, undefined, leftover),
      );
      await withPrograms(checker, looking, async (run) =>
        assert.equal(await run(0), '0.5 00 null false main typed', leftover),
      );
    }
  },

  'threads work, up to a limit': (checker) =>
    expectAll(checker, [
      ['new Thread(() -> System.out.print(new Scanner(System.in).next())).start();', 'typed'],
      ['var in = new Scanner(System.in); in.next(); new Thread(() -> System.out.print(in.next())).start();', 'typed'],
      [
        'var worker = new Thread(() -> java.util.concurrent.locks.LockSupport.parkNanos(300000000)); worker.start(); while (worker.isAlive()) { System.out.print("."); Thread.sleep(100); }',
        /^\.{1,1000}$/,
      ],
      [printing('java.util.stream.IntStream.range(0, 1000).parallel().sum()'), '499500'],
      [`var pool = Executors.newFixedThreadPool(2); ${printing('pool.submit(() -> 7).get()')} pool.shutdown();`, '7'],
      ['new Thread(() -> System.getenv()).start();', refused('System.getenv')],
      [
        'for (;;) { new Timer(); new CountDownLatch(1).await(100, TimeUnit.MICROSECONDS); }',
        'refused too many threads',
      ],
    ]),

  'code that is never reached costs nothing, and the code around it is whole': (checker) =>
    expectAll(checker, [
      [
        `int sum = 0;
        for (int n = 0; n < 5; n++) {
          if (n > 9) new java.net.Socket(n > 10 ? "a" : "b", n);
          switch (n) { case 0: sum += new Scanner(n > 9 ? new File("a") : File.createTempFile("abc", null)).hasNext() ? 0 : 1; break;
            case 1: if (n > 9) System.getenv(); sum += 10; break; case 2: sum += 100; break; default: new Random(); }
          switch (n * 1000) { case 3000: sum += 1000; break; case -70000: System.getenv(); }
          try { if (n == 4) throw new IOException(); if (n > 9) System.getenv(); } catch (IOException e) { sum += 10000; } finally { new Date(); }
        } ${printing('sum')}`,
        '11111',
      ],
      [`class Row { public void finalize() { ${printing(1)} } } new Row().finalize();`, '1'],
    ]),
};
