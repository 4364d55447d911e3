package labchecker.files;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Arrays;
import java.util.Objects;

/** The bytes of one file of the scratch folder. */
public final class Contents {

    /** Null for a file that was too large to be handed to us. */
    private byte[] bytes;
    /** Until it is first changed, the array is the one that every run starts from. */
    private boolean isShared = true;
    private int length;

    Contents(byte[] bytes) {
        this.bytes = bytes;
        length = bytes == null ? 0 : bytes.length;
    }

    /** A reader and a writer that share a position. */
    public final class Cursor {

        public long position;
        private boolean isClosed;
        public final InputStream in = new InputStream() {
            @Override
            public int read() throws IOException {
                byte[] one = new byte[1];
                return read(one, 0, 1) < 0 ? -1 : one[0] & 255;
            }

            @Override
            public int read(byte[] into, int start, int most) throws IOException {
                if (isClosed) throw new IOException("Stream Closed");
                Objects.checkFromIndexSize(start, most, into.length);
                int count = Math.min(most, available());
                if (count == 0) return most == 0 ? 0 : -1;
                System.arraycopy(bytes, (int) position, into, start, count);
                position += count;
                return count;
            }

            @Override
            public int available() {
                return (int) Math.max(0, length - position);
            }

            @Override
            public void close() {
                isClosed = true;
            }
        };

        /** With `appends`, each write goes to the end as it is by then. */
        public OutputStream out(boolean appends) {
            return new OutputStream() {
                @Override
                public void write(int value) {
                    write(new byte[] { (byte) value }, 0, 1);
                }

                @Override
                public void write(byte[] from, int start, int count) {
                    Objects.checkFromIndexSize(start, count, from.length);
                    position = put(appends ? -1 : position, from, start, count);
                }
            };
        }
    }

    boolean isTooLarge() {
        return bytes == null;
    }

    boolean isStill(byte[] original) {
        return bytes == original;
    }

    public int length() {
        return length;
    }

    public synchronized byte[] toBytes() {
        return Arrays.copyOf(bytes, length);
    }

    public synchronized void setLength(long wanted) {
        Quota.count(Math.max(0, wanted - length));
        if (isShared || wanted > bytes.length) bytes = Arrays.copyOf(bytes, (int) Math.max(length, wanted * 2));
        if (wanted < length) Arrays.fill(bytes, (int) wanted, length, (byte) 0);
        isShared = false;
        length = (int) wanted;
    }

    /** Gives the position after it. */
    private synchronized long put(long position, byte[] from, int start, int count) {
        long at = position < 0 ? length : position;
        setLength(Math.max(length, Math.min(at, Integer.MAX_VALUE) + count));
        System.arraycopy(from, start, bytes, (int) at, count);
        return at + count;
    }
}
