import { describe, expect, it } from 'vitest';
import { findJdk } from '../../src/checker/java/jdk';
import { expectFailures } from './check';
import { programsOf, withPrograms } from './program';
import { sharedChecker } from './sharedChecker';
import { solution } from './solutions.mjs';

const { version } = await findJdk();
const printing = (values) => values.map((value) => `System.out.print(${value});`);

const DRAWS = [
  'new Random().nextLong()',
  'new Random() {}.nextLong()',
  'new Dice().nextLong()',
  'new Random(args.length == 0 ? new Random().nextLong() : 1).nextLong()',
  '((Supplier<Random>) Random::new).get().nextLong()',
  'random()',
  'StrictMath.random()',
  '((DoubleSupplier) Math::random).getAsDouble()',
  'ThreadLocalRandom.current().nextInt(1, 1000000)',
  '((Supplier<ThreadLocalRandom>) ThreadLocalRandom::current).get().ints(3).sum()',
  'new SecureRandom().nextInt(1000000)',
  'SecureRandom.getInstanceStrong().nextLong()',
  'new SplittableRandom().split().nextLong(1000000)',
  'UUID.randomUUID()',
  'Dice.shuffled()',
  'Dice.afterSwitches(3)',
  'nanoTime()',
  'currentTimeMillis()',
  'Instant.now()',
  'LocalTime.now()',
  'LocalDateTime.now(ZoneId.of("UTC"))',
  'Clock.systemUTC().millis()',
  'new Date().getTime()',
  'Calendar.getInstance().getTimeInMillis()',
  ...(version >= 17 ? ['java.util.random.RandomGenerator.getDefault().nextLong(1, 1000000)'] : []),
];
const AROUND_DRAWS = {
  imports: 'import static java.lang.Math.random; import static java.lang.System.*;',
  classes: `class Dice extends Random { static Object shuffled() {
    List<String> letters = Arrays.asList("abcdefghijklmnop".split("")); Collections.shuffle(letters); return letters; }
    static long afterSwitches(int n) {
      switch (n) { case 1: n += 187; case 2: n += 1000; case 3: n--; }
      switch (n) { case 187: n++; case 70000: n *= 0.5; }
      return new Random().nextLong() + n * 10000000000L; } }`,
};

describe('chance and the clock', () => {
  it('follow the seed, however they are reached', () =>
    withPrograms(sharedChecker(), programsOf(printing(DRAWS), AROUND_DRAWS), async (run) => {
      for (const [index, draw] of DRAWS.entries()) {
        const first = await run(index, 1);
        expect(await run(index, 2), draw).not.toBe(first);
        expect(await run(index, 1), draw).toBe(first);
      }
    }));

  it('leave alone the student’s own seeds, classes and methods', () => {
    const values = ['new java.util.Random(42).nextInt()', 'new Random().nextInt()', 'Math.random()', 'Set.of()'];
    const classes = `class Random { int nextInt() { return 7; } }
      class Math { static int random() { return 8; } }
      class Set { static int of() { return 9; } }`;
    return withPrograms(sharedChecker(), programsOf(printing(values), { classes }), async (run) =>
      expect([await run(0), await run(1), await run(2), await run(3)]).toEqual(['-1170105035', '7', '8', '9']),
    );
  });

  it('do not order Set.of and Map.of', () => {
    const bodies = [
      'if (args != null) Set.of("e", "b", "f", "a", "d", "c").forEach(System.out::print);',
      'Map<String, Number> all = Map.of("c", 3, "a", 1, "d", 4, "b", 2, "e", 5); System.out.print(all.values());',
    ];
    return withPrograms(sharedChecker(), programsOf(bodies), async (run) =>
      expect([await run(0), await run(1)]).toEqual(['abcdef', '[1, 2, 3, 4, 5]']),
    );
  });

  it.each(['System.nanoTime()', 'System.currentTimeMillis()'])('give every secret from the low digits of %s', (clock) =>
    expectFailures(
      solution('greenfoot', ['MastermindWorld.generateSecret', 'getRandomNumber(0, 3)', `(int) (${clock} % 4)`]),
      {},
    ),
  );
});
