package labchecker.library;

import java.security.NoSuchAlgorithmException;
import java.util.Collections;
import java.util.List;
import java.util.UUID;

/** All chance in the student's code comes from here. */
public final class Chance {

    private static java.util.Random source;

    private Chance() {}

    public static java.util.Random reset(long seed) {
        // Generators with neighbouring seeds begin alike.
        return (source = new java.util.Random(new java.util.SplittableRandom(seed).nextLong()));
    }

    static long seed() {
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

    public static Random getDefault() {
        return new Random();
    }

    public static Random of(String algorithm) {
        return new Random();
    }

    public static SecureRandom getInstanceStrong() {
        return new SecureRandom();
    }

    public static SecureRandom getInstance(String algorithm) throws NoSuchAlgorithmException {
        return new SecureRandom();
    }

    public static byte[] getSeed(int length) {
        byte[] bytes = new byte[length];
        source.nextBytes(bytes);
        return bytes;
    }
}
