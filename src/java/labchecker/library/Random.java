package labchecker.library;

/** Without a seed of the student's, it takes one of ours. */
public class Random extends java.util.Random {

    private static final long serialVersionUID = 1;

    public Random() {
        super(Chance.seed());
    }

    public Random(long seed) {
        super(seed);
    }
}
