import { describe, expect, it } from 'vitest';
import { check, expectFailures, notesIn } from './check';
import { solution } from './solutions.mjs';

const WHITES = 'secret.numCodeWhite(guess)';
const PAIRS_TWICE = `java.util.stream.IntStream.range(0, 4).filter(i -> !guess.getColor(i).equals(secret.getColor(i))
  && java.util.stream.IntStream.range(0, 4).anyMatch(j -> guess.getColor(i).equals(secret.getColor(j))
  && !guess.getColor(j).equals(secret.getColor(j)))).count()`;

const edited = (files, name, from, to) => {
  if (!files.get(name).includes(from)) throw new Error(`${name} has no ${from}`);
  return new Map([...files, [name, files.get(name).replace(from, to)]]);
};
const fileOf = (keys) => ['mastermind.json', JSON.stringify({ version: 1, lab: 'console', ...keys })];

describe('the handout’s Game', () => {
  it.each([
    [WHITES, PAIRS_TWICE, /^With the secret .* Game should say[^]*paired more than once/],
    ['i < 4', 'i < 3', /should read 4 colours for each guess, but it reads 3/],
    ['i < 4', 'i <= 4', /threw ArrayIndexOutOfBounds/],
    ['i = 0', 'i = -1', /threw ArrayIndexOutOfBounds/],
    [/System.out.println\("\\tNumber of Code Black.*/, '', /should say [1-3] Code Black.*but said 0/],
    ['tries++;', '', /should say \d+, but it said 0/],
    ['setColor(i,', 'setColor(0,', /One secret should fit|should say/],
  ])('fails alone when %s becomes %s', (from, to, message) =>
    expectFailures(solution('console', ['Game.main', from, to]), { 'Game.main': message }),
  );

  it('fails when the secret never holds the last colour', () =>
    expectFailures(
      edited(solution('console'), 'RowOfColors.java', 'nextInt(COLORS.length)', 'nextInt(COLORS.length - 1)'),
      {
        'Game.main': /never held white[^]*random range/,
      },
    ));

  it('passes with six tries, even if no seed repeats its secret', () =>
    expectFailures(
      solution(
        'console',
        [
          'Game.main',
          'int tries',
          'for (int i = 0; i < 4; i++) secret.setColor(i, RowOfColors.COLORS[new Object().hashCode() % 6]); int tries',
        ],
        [
          'Game.main',
          '} while',
          'if (tries == 6 && secret.numCodeBlack(guess) < 4) { System.out.println("You lose."); return; } } while',
        ],
      ),
      {},
    ));
});

describe('an edition of the console lab', () => {
  const NAMES = {
    classes: { RowOfColors: 'Pegs', Game: 'Breaker' },
    methods: {
      'RowOfColors.colorCount': { name: 'howMany' },
      'RowOfColors.numCodeBlack': { name: 'hits' },
      'RowOfColors.numCodeWhite': { name: 'nears' },
    },
  };

  /** Each change replaces some text. */
  function project({ length, pegs, repeats = true, ...keys }, ...changes) {
    let text = `package lab; import java.util.*;
      class Pegs {
        static final String[] KINDS = {${pegs.map((peg) => `"${peg}"`)}};
        final String[] pegs;
        Pegs(String[] pegs) { this.pegs = pegs; }
        int howMany(String kind) { return Collections.frequency(Arrays.asList(pegs), kind); }
        int hits(Pegs other) { int n = 0; for (int i = 0; i < pegs.length; i++) if (pegs[i].equals(other.pegs[i])) n++; return n; }
        int nears(Pegs other) { int n = 0; for (String kind : KINDS) n += Math.min(howMany(kind), other.howMany(kind)); return n - hits(other); }
      }
      public class Breaker {
        public static void main(String[] args) {
          List<String> pool = new ArrayList<>(List.of(Pegs.KINDS));
          String[] drawn = new String[${length}];
          for (int i = 0; i < drawn.length; i++) drawn[i] = pool.${repeats ? 'get' : 'remove'}(new Random().nextInt(pool.size()));
          Pegs secret = new Pegs(drawn);
          Scanner in = new Scanner(System.in);
          while (true) {
            String[] typed = new String[drawn.length];
            for (int i = 0; i < typed.length; i++) { System.out.print("Peg? "); typed[i] = in.nextLine(); }
            Pegs guess = new Pegs(typed);
            System.out.println(secret.hits(guess) + " black, " + secret.nears(guess) + " white");
            if (secret.hits(guess) == typed.length) return;
          }
        }
      }`;
    for (const [from, to] of changes) text = edited(new Map([['', text]]), '', from, to).get('');
    const [rows, game] = text.split('public class');
    return new Map([
      fileOf({ length, pegs, repeats, ...NAMES, ...keys }),
      ['Pegs.java', rows],
      ['Breaker.java', `package lab; import java.util.*; public class${game}`],
    ]);
  }

  const SMALL = { length: 3, pegs: ['Sun', 'Moon', 'Star', '*'] };
  const NO_REPEATS = { length: 4, pegs: [...'0123456789'], repeats: false };
  const LARGEST = { length: 6, pegs: [...'ABCDEFGHIJ'] };

  it.each([SMALL, NO_REPEATS, LARGEST])('passes a solution under its own names, with %j', async (rules) => {
    const { results } = await expectFailures(project(rules), {});
    expect(results.map(({ name, sampled }) => sampled ?? name)).toEqual([
      'Pegs.howMany',
      'Pegs.hits',
      'Pegs.nears',
      'Breaker.main',
    ]);
  });

  it.each([
    [
      SMALL,
      'Pegs.howMany',
      'asList(pegs)',
      'asList(pegs).subList(0, 2)',
      /^On the row Sun Sun Sun, howMany\(Sun\) should return 3[^]*last position/,
    ],
    [LARGEST, 'Pegs.hits', 'i < pegs.length', 'i < 4', /^On the row (\w ){5}\w, hits.* should return 6 but returned 4/],
    [NO_REPEATS, 'Pegs.nears', 'n - hits(other)', 'n', /counted as misplaced as well/],
    [NO_REPEATS, 'Breaker.main', 'pool.remove', 'pool.get', /No colour may be in the secret twice/],
    [SMALL, 'Breaker.main', 'secret.nears(guess)', '0', /Breaker should say/],
  ])('with %j, blames %s alone when %s becomes %s', (rules, method, from, to, message) =>
    expectFailures(project(rules, [from, to]), { [method]: message }),
  );

  it('accepts counting that is right for the codes that its rules allow, and only then', async () => {
    const change = ['Math.min(howMany(kind), other.howMany(kind))', 'howMany(kind) * other.howMany(kind)'];
    await expectFailures(project({ ...NO_REPEATS, dialogue: { repeatsInGuess: false } }, change), {});
    await expectFailures(project(NO_REPEATS, change), { 'Pegs.nears': /should return/ });
  });

  it('leaves out a method that is not marked', async () => {
    const methods = { ...NAMES.methods, 'RowOfColors.colorCount': false };
    const { results } = await expectFailures(project({ ...SMALL, methods }), {});
    expect(results.map(({ name }) => name)).toEqual(['Pegs.hits', 'Pegs.nears', 'Breaker.main']);
  });
});

describe('another course’s program', () => {
  const project = (pairing) =>
    new Map([
      fileOf({
        pegs: [...'123456'],
        classes: { Game: 'Cows' },
        methods: {
          'RowOfColors.colorCount': false,
          'RowOfColors.numCodeBlack': false,
          'RowOfColors.numCodeWhite': false,
        },
        dialogue: { opening: [''], separator: '', verdict: '\\[(?<marks>[xo]*)\\]', marks: 'xo', win: 'Solved' },
      }),
      [
        'src/farm/Cows.java',
        `package farm; import java.util.*;
        public class Cows {
          public static void main(String[] args) {
            Scanner in = new Scanner(System.in);
            System.out.print("Press Enter"); in.nextLine();
            do {
              String code = "";
              while (code.length() < 4) code += 1 + new Random().nextInt(6);
              for (int left = 5; left > 0; left--) {
                char[] guess = in.nextLine().toCharArray(), secret = code.toCharArray();
                String marks = "";
                for (int i = 0; i < 4; i++) if (guess[i] == secret[i]) { marks += "x"; guess[i] = '-'; secret[i] = '+'; }
                if (marks.length() == 4) { System.out.println("Solved"); break; }
                for (int i = 0; i < 4; i++) for (int j = 0; j < 4; j++) if (guess[i] == secret[j]) { marks += "o"; ${pairing} }
                System.out.println("[" + marks + "]");
              }
              System.out.print("Again? ");
            } while (in.nextLine().equals("y"));
          }
        }`,
      ],
    ]);

  it('passes by its dialogue alone, in a package, with five tries and no notes', async () => {
    const report = await check(project("secret[j] = '+'; break;"));
    expect(report.results).toMatchObject([{ name: 'Cows.main', status: 'passed' }]);
    expect(notesIn(report)).toEqual([]);
  });

  it('fails if it pairs a peg twice', () =>
    expectFailures(project("secret[j] = '+';"), { 'Cows.main': /Cows should say[^]*paired more than once/ }));
});
