package labchecker.library;

/** Seeded. It has the methods with bounds that Random lacks before Java 17. */
public class ThreadLocalRandom extends java.util.Random {

    private static final long serialVersionUID = 1;

    ThreadLocalRandom() {
        super(Chance.seed());
    }

    public static ThreadLocalRandom current() {
        return new ThreadLocalRandom();
    }

    public int nextInt(int from, int below) {
        return splittable().nextInt(from, below);
    }

    public long nextLong(long below) {
        return splittable().nextLong(below);
    }

    public long nextLong(long from, long below) {
        return splittable().nextLong(from, below);
    }

    public double nextDouble(double below) {
        return splittable().nextDouble(below);
    }

    public double nextDouble(double from, double below) {
        return splittable().nextDouble(from, below);
    }

    private java.util.SplittableRandom splittable() {
        return new java.util.SplittableRandom(nextLong());
    }
}
