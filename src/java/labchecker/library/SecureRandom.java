package labchecker.library;

/** Each of its numbers is made of these bytes. */
public class SecureRandom extends java.security.SecureRandom {

    private static final long serialVersionUID = 1;

    public SecureRandom() {}

    public SecureRandom(byte[] seed) {}

    @Override
    public void nextBytes(byte[] bytes) {
        System.arraycopy(Chance.getSeed(bytes.length), 0, bytes, 0, bytes.length);
    }

    @Override
    public byte[] generateSeed(int length) {
        return Chance.getSeed(length);
    }
}
