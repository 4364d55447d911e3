package labchecker.library;

/** Seeded, whatever seed the student gives. */
public class SecureRandom extends java.util.Random {

    private static final long serialVersionUID = 1;

    public SecureRandom() {
        super(Chance.seed());
    }

    public SecureRandom(byte[] seed) {
        this();
    }

    public static SecureRandom getInstanceStrong() {
        return new SecureRandom();
    }

    public static SecureRandom getInstance(String algorithm) {
        return new SecureRandom();
    }

    public static byte[] getSeed(int length) {
        return new SecureRandom().generateSeed(length);
    }

    public byte[] generateSeed(int length) {
        byte[] bytes = new byte[length];
        nextBytes(bytes);
        return bytes;
    }
}
