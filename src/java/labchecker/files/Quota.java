package labchecker.files;

import labchecker.Guard;
import labchecker.Outside;

/** Limits what the student's code writes to files. */
public final class Quota {

    private static final int CALL_BYTES = 1 << 20;
    /** Calls that each keep to their limit still add up. */
    private static final int RUN_BYTES = 32 << 20;
    /** An empty file takes room too. */
    static final int NEW_FILE_BYTES = 1 << 10;
    /** With this, a run's fuel lasts for 30 MB. */
    private static final int BYTE_FUEL = 100;

    private static long inThisCall;
    private static long inThisRun;

    private Quota() {}

    /** Before the bytes are written. */
    static synchronized void count(long bytes) {
        long counted = Math.min(bytes, RUN_BYTES);
        if ((inThisCall += counted) > CALL_BYTES) throw Guard.stop("files");
        if ((inThisRun += counted) > RUN_BYTES) Outside.refuse("a full scratch folder");
        Guard.call((int) counted * BYTE_FUEL);
    }

    public static void beginCall() {
        inThisCall = 0;
    }

    static void beginRun() {
        inThisCall = inThisRun = 0;
    }
}
