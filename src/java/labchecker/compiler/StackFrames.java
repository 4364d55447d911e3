package labchecker.compiler;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;

/** Moves the frames of a StackMapTable with their instructions. The JVM's specification has the layout in 4.7.4. */
final class StackFrames {

    private static final int SHORT_ONE_ITEM = 64;
    private static final int ONE_ITEM = 247;
    private static final int SAME = 251;
    private static final int FULL = 255;
    private static final int OBJECT = 7;
    private static final int NOT_YET_CONSTRUCTED = 8;
    private static final int SIZE_OF_NEW = 3;

    private final ByteBuffer in;
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final int[] moved;

    private StackFrames(byte[] table, int[] moved) {
        in = ByteBuffer.wrap(table);
        this.moved = moved;
    }

    static byte[] moved(byte[] table, int[] moved) {
        StackFrames frames = new StackFrames(table, moved);
        int before = -1;
        for (int left = frames.copyPair(); left > 0; left--) before = frames.copyFrame(before);
        return frames.out.toByteArray();
    }

    /** Writes the long form of each, in which any distance fits. Gives where the frame was. */
    private int copyFrame(int before) {
        int type = in.get() & 255;
        int place = before + 1 + (type < ONE_ITEM ? type % SHORT_ONE_ITEM : in.getChar());
        if (type < ONE_ITEM) type = type < SHORT_ONE_ITEM ? SAME : ONE_ITEM;
        out.write(type);
        ClassFile.writePairs(out, before < 0 ? moved[place] : moved[place] - moved[before] - 1);
        if (type == FULL) {
            copyItems(copyPair());
            copyItems(copyPair());
        } else copyItems(type == ONE_ITEM ? 1 : type - SAME);
        return place;
    }

    private void copyItems(int count) {
        for (; count > 0; count--) {
            int tag = in.get();
            out.write(tag);
            if (tag == OBJECT) copyPair();
            // It points at its `new`, which comes last in whatever has replaced it.
            if (tag == NOT_YET_CONSTRUCTED) ClassFile.writePairs(out, moved[in.getChar() + SIZE_OF_NEW] - SIZE_OF_NEW);
        }
    }

    private int copyPair() {
        int number = in.getChar();
        ClassFile.writePairs(out, number);
        return number;
    }
}
