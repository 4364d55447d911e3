package labchecker;

import java.io.File;
import java.util.ArrayList;
import java.util.List;

/** Counts what the student's code writes to files, so that one program cannot fill the disk for the rest. */
public final class Disk {

    private static final int CALL_BYTES = 1 << 20;
    /** An empty file takes room too. */
    private static final int NEW_FILE_BYTES = 1 << 10;
    /** Calls that each keep to the limit still add up. Their files go once this much is written. */
    private static final int KEPT_BYTES = 16 << 20;
    /** With this, a run's fuel lasts for 30 MB. */
    private static final int BYTE_FUEL = 100;
    private static final int OPEN_FUEL = 10_000;

    private static final List<File> CREATED = new ArrayList<>();
    private static long inThisCall;
    private static long sinceTidying;

    private Disk() {}

    /** Before the bytes are written. */
    public static void count(long bytes) {
        inThisCall += bytes;
        if (inThisCall > CALL_BYTES) throw Guard.stop(new Stop("files", ""));
        sinceTidying += bytes;
        Guard.call((int) bytes * BYTE_FUEL);
    }

    /** Before a file is opened for writing. */
    public static File opening(File file) {
        Guard.call(OPEN_FUEL);
        return file.exists() ? file : created(file);
    }

    public static synchronized File created(File file) {
        CREATED.add(file);
        count(NEW_FILE_BYTES);
        return file;
    }

    static void beginCall() {
        inThisCall = 0;
    }

    /** Between runs. The newest go first, so that a folder is empty when its turn comes. */
    static synchronized void tidy() {
        if (sinceTidying < KEPT_BYTES) return;
        while (!CREATED.isEmpty()) CREATED.remove(CREATED.size() - 1).delete();
        sinceTidying = 0;
    }
}
