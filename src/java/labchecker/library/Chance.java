package labchecker.library;

import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.UUID;

/** All chance in the student's code comes from here. */
public final class Chance {

    private static Random source;

    private Chance() {}

    public static Random reset(long seed) {
        // Generators with neighbouring seeds begin alike.
        return (source = new Random(new java.util.SplittableRandom(seed).nextLong()));
    }

    public static long seed() {
        return source.nextLong();
    }

    public static double random() {
        return source.nextDouble();
    }

    public static void shuffle(List<?> list) {
        Collections.shuffle(list, source);
    }

    public static UUID randomUUID() {
        long version = 0x4000L;
        long variant = 1L << 63;
        return new UUID((seed() & ~0xf000L) | version, (seed() >>> 2) | variant);
    }

    public static Random newRandom() {
        return new Random(seed());
    }

    public static Random getDefault() {
        return newRandom();
    }

    public static Random of(String algorithm) {
        return newRandom();
    }
}
