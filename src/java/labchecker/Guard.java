package labchecker;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.function.Consumer;
import labchecker.files.Quota;

/**
 * Limits each call into the student's code. The limit is fuel, which the code burns as it loops, calls and prints,
 * so that a verdict is the same however busy the machine is.
 */
public final class Guard {

    private static final long CALL_FUEL = 500_000_000;
    private static final int PRINT_FUEL = 500;
    private static final int FLOOD_BYTES = 1 << 20;
    private static final int KEPT_BYTES = 1 << 16;
    /** Once the fuel is gone, this many more turns of loops show which of them is the endless one. */
    private static final int LOOP_SAMPLES = 500;

    private static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream();
    private static boolean hasPrinted;
    private static int printedBytes;
    private static long fuel = CALL_FUEL;
    private static long burnt;
    private static long budget;
    private static int samples;
    private static Stop outermostLoop;
    /** Kept, because the student's code may catch it. */
    private static volatile Stop stopped;
    /** A game that a person plays ends there and then. */
    static Consumer<Stop> atStop;

    private Guard() {}

    /** Before each run, since the student's code may have replaced the streams. */
    static void install(long fuelForTheRun) {
        PrintStream capture = new PrintStream(
            new OutputStream() {
                @Override
                public void write(int value) {
                    write(new byte[] { (byte) value }, 0, 1);
                }

                @Override
                public void write(byte[] bytes, int start, int length) {
                    if (PRINTED.size() < KEPT_BYTES) PRINTED.write(bytes, start, Math.min(length, KEPT_BYTES));
                    hasPrinted = true;
                    printedBytes += length;
                    fuel = printedBytes > FLOOD_BYTES ? -1 : fuel - PRINT_FUEL - length;
                }
            },
            false,
            StandardCharsets.UTF_8
        ) {
            @Override
            public void close() {}
        };
        System.setOut(capture);
        System.setErr(capture);
        takePrinted();
        takeStop();
        budget = fuelForTheRun;
        burnt = 0;
    }

    public static void call(int cost) {
        fuel -= cost;
    }

    public static void loop(int cost) {
        if ((fuel -= cost) < 0) outOfFuel();
    }

    private static void outOfFuel() {
        if (stopped != null) throw stopped;
        Stop here = new Stop(printedBytes > FLOOD_BYTES ? "flood" : "endless", "");
        if (outermostLoop == null || isOutside(here.getStackTrace(), outermostLoop.getStackTrace())) outermostLoop =
            here;
        if (++samples > LOOP_SAMPLES) throw stop(outermostLoop);
    }

    private static boolean isOutside(StackTraceElement[] a, StackTraceElement[] b) {
        int loop = 2;
        return a.length != b.length ? a.length < b.length : a[loop].getLineNumber() < b[loop].getLineNumber();
    }

    public static Stop stop(String kind) {
        return stop(new Stop(kind, ""));
    }

    static Stop stop(Stop reason) {
        if (atStop != null) atStop.accept(reason);
        fuel = -1;
        if (stopped == null) stopped = reason;
        return stopped;
    }

    /** Fills up for the next call. */
    static void begin() {
        burnt += CALL_FUEL - fuel;
        fuel = CALL_FUEL;
        printedBytes = samples = 0;
        outermostLoop = null;
        Quota.beginCall();
        Watchdog.beat();
        if (burnt > budget) throw stop("slow");
    }

    static void end() {
        if (stopped != null) throw stopped;
    }

    static Stop takeStop() {
        Stop reason = stopped;
        stopped = null;
        fuel = CALL_FUEL;
        return reason;
    }

    static long burnt() {
        return burnt + CALL_FUEL - fuel;
    }

    static String takePrinted() {
        if (!hasPrinted) return "";
        String text = PRINTED.toString(StandardCharsets.UTF_8);
        PRINTED.reset();
        hasPrinted = false;
        return text;
    }
}
