package labchecker.library;

/** Seeded, and otherwise with the same methods as ThreadLocalRandom. */
public final class SplittableRandom extends ThreadLocalRandom {

    private static final long serialVersionUID = 1;

    public SplittableRandom() {}

    public SplittableRandom(long seed) {
        setSeed(new java.util.SplittableRandom(seed).nextLong());
    }

    public SplittableRandom split() {
        return new SplittableRandom(nextLong());
    }
}
