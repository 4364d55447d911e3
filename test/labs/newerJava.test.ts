import { describe, expect, it } from 'vitest';
import { findJdk } from '../../src/checker/java/jdk';
import { publicResults } from '../../src/checker/render/summary';
import { check, expectFailures } from './check';
import { sharedChecker } from './sharedChecker';
import { projectOf } from './projects';
import { BODIES, solution } from './solutions.mjs';

const { version } = await findJdk();
const TOO_NEW = new RegExp(`^notChecked: .*newer Java than JDK ${version}, which checked it.$`);
const METHOD = 'RowOfColors.colorCount';
const NAMES = 'var names = new java.util.ArrayList<>(java.util.List.of(row));';

const using = (code) => solution('console', [METHOD, 'int count = 0;', `${code}\nint count = 0;`]);
const errorsOf = async (code) => (await sharedChecker().build(await projectOf(using(code)), 'guarded')).errors;

describe('code for a newer JDK', () => {
  it.each([
    [14, 'int n = switch (color) {\n case "red" -> 1;\n default -> 2;\n };'],
    [14, 'switch (color) { case "red", "blue": break; }'],
    [15, 'String help = """\n  { red\n  """;'],
    [15, '"%s".formatted(color);'],
    [16, 'Object peg = color; if (peg instanceof String name) name.length();'],
    [16, 'java.util.Arrays.stream(row).toList();'],
    [17, 'new java.util.Random().nextInt(1, 4);'],
    [21, 'record Peg(int at) {}\nObject peg = color;\nif (peg instanceof Peg(int at)) at++;'],
    [21, 'Object peg = color;\nswitch (peg) {\n case String name when name.isEmpty() -> {}\n default -> {}\n }'],
    [21, 'Object peg = color;\nswitch (peg) {\n case String name -> {}\n default -> {}\n }'],
    [21, `${NAMES} names.reversed();`],
    [21, 'java.util.List.of(row).getFirst();'],
    [21, 'java.util.function.Function<java.util.List<String>, String> last = java.util.List::getLast;'],
    [21, 'Math.clamp(1, 2, 3);'],
    [22, 'for (String _ : row) {}'],
    [25, 'IO.println(color);'],
  ])('is excused before JDK %i: %j', async (since, code) => {
    const excuses = new Set((await errorsOf(code)).map(({ tooNewFor }) => tooNewFor));
    expect([...excuses]).toEqual(version < since ? [version] : []);
  });

  it.each([
    'color.getFirst();',
    'row.reversed();',
    'this.getLast();',
    `${NAMES} names.toList();`,
    'IO.printline(color);',
    'switch (row.length > 0) { case true: break; }',
    'String said = "case 1 -> " + oops; // instanceof Peg(int at)',
    'System.out.println("red""");',
    'super();',
    'if (color instanceof String()) {}',
    '}',
  ])('is not the excuse for %j', async (slip) => expect((await errorsOf(slip))[0]).toMatchObject({ isOurs: false }));

  it('is not checked, and the JDK is named', () =>
    expectFailures(using(`${NAMES} names.reversed();`), version < 21 ? { [METHOD]: TOO_NEW } : {}));

  it('fails nothing when it is in a constructor', async () => {
    const files = solution('console');
    const early = 'class Early { Early(int n) { n++; super(); } }';
    files.set('Game.java', `${files.get('Game.java')}\n${early}`);
    await expectFailures(files, version < 25 ? { 'Game.main': TOO_NEW } : {});
  });
});

describe('a lab in one file', () => {
  const body = (name) => BODIES.console[`RowOfColors.${name}`];
  const rows = (draw) => `class RowOfColors {
    final int LENGTH = 4;
    final String[] COLORS = {"red", "yellow", "green", "blue", "black", "white"};
    String[] row = new String[4];
    RowOfColors() { for (int i = 0; i < 4; i++) row[i] = COLORS[${draw}.nextInt(6)]; }
    RowOfColors(String[] colors) { row = colors; }
    void setColor(int at, String color) { row[at] = color; }
    int colorCount(String color) { ${body('colorCount')} }
    int numCodeBlack(RowOfColors other) { ${body('numCodeBlack')} }
    int numCodeWhite(RowOfColors other) { ${body('numCodeWhite')} }
  }`;
  const main = `void main() { ${BODIES.console['Game.main']} }`;
  const names = Object.keys(BODIES.console);
  const statusesOf = async (files) => publicResults((await check(new Map(files))).results).map(({ status }) => status);

  it.each([
    ['before', `${rows('new Random()')}\n${main}`],
    ['after', `${main}\n${rows('new Random()')}`],
  ])('is checked from JDK 25 on, with RowOfColors %s a main in no class', (_, source) =>
    expectFailures(
      new Map([['Game.java', source]]),
      version < 25 ? Object.fromEntries(names.map((name) => [name, TOO_NEW])) : {},
    ),
  );

  it('is checked with RowOfColors inside Game', () =>
    expectFailures(
      new Map([['Game.java', `import java.util.*; class Game { ${rows('new Random()')}\n${main} }`]]),
      {},
    ));

  it('is flagged where RowOfColors needs the object around it', async () => {
    const source = `import java.util.*; class Game { Random dice = new Random(); ${rows('dice')}\n${main} }`;
    expect(await statusesOf([['Game.java', source]])).toEqual(Array(4).fill('notChecked'));
  });

  it('is flagged where the file is named after RowOfColors', async () =>
    expect(await statusesOf([['RowOfColors.java', `${main}\n${rows('new Random()')}`]])).toEqual(
      Array(4).fill('notChecked'),
    ));
});
