package labchecker;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;

/** Watches the student's code: its output, its time, and any attempt to end the program. */
final class Guard {
    private static final long CPU_MILLIS = 2_000;
    /** For code that sleeps or waits. Processor time comes first, because a busy machine must not fail anyone. */
    private static final long WALL_MILLIS = 10_000;
    private static final int FLOOD_BYTES = 1 << 20;
    private static final int KEPT_BYTES = 1 << 14;

    private static final Thread STUDENT = Thread.currentThread();
    private static final ByteArrayOutputStream PRINTED = new ByteArrayOutputStream();
    private static int printedBytes;
    /** Goes up whenever a step begins, and is negative while the runner waits for the extension. */
    private static volatile long beat = -1;
    /** The names of the methods that the student has to write. */
    static volatile List<String> required = List.of();

    private Guard() {}

    static void install() {
        PrintStream capture = new PrintStream(new OutputStream() {
            @Override public void write(int value) { write(new byte[] {(byte) value}, 0, 1); }

            @Override public void write(byte[] bytes, int start, int length) {
                if (PRINTED.size() < KEPT_BYTES) PRINTED.write(bytes, start, Math.min(length, KEPT_BYTES));
                if ((printedBytes += length) > FLOOD_BYTES) abort("flood");
            }
        }, false, StandardCharsets.UTF_8) {
            @Override public void close() {}
        };
        System.setOut(capture);
        System.setErr(capture);
        Runtime.getRuntime().addShutdownHook(new Thread(() -> abort("exit")));
        Thread watch = new Thread(Guard::watch);
        watch.setDaemon(true);
        watch.start();
    }

    static void running() { beat = Math.abs(beat) + 1; }
    static void waiting() { beat = -Math.abs(beat); }
    static void forgiveOutput() { printedBytes = 0; }

    static String takePrinted() {
        String text = PRINTED.toString(StandardCharsets.UTF_8);
        PRINTED.reset();
        printedBytes = 0;
        return text;
    }

    /** Reports trouble with the innermost line of the student's own classes, which are in no package. */
    static void report(String kind, String detail, StackTraceElement[] trace) {
        StackTraceElement where = null;
        boolean isLoop = kind.equals("timeout") || kind.equals("flood");
        for (StackTraceElement frame : trace) {
            if (frame.getClassName().contains(".") || frame.getFileName() == null) continue;
            // A loop is usually caught inside a harmless helper that it calls, so the required method's line says more.
            boolean isBetter = isLoop && required.contains(frame.getMethodName());
            if (where == null || isBetter) where = frame;
            if (isBetter) break;
        }
        String file = where == null ? "" : where.getFileName();
        Wire.send("!", kind, detail, file, String.valueOf(where == null ? 0 : where.getLineNumber()), takePrinted());
    }

    private static synchronized void abort(String kind) {
        report(kind, "", STUDENT.getStackTrace());
        Wire.send(".", Hook.calledMask(), "ended");
        Wire.flush();
        Runtime.getRuntime().halt(1);
    }

    private static void watch() {
        long seen = 0;
        long cpuStart = 0;
        long wallStart = 0;
        while (true) {
            try {
                Thread.sleep(100);
            } catch (InterruptedException ignored) {
                // Keep watching.
            }
            long wall = System.nanoTime() / 1_000_000;
            long cpu = ProcessHandle.current().info().totalCpuDuration().map(Duration::toMillis).orElse(0L);
            if (beat < 0 || beat != seen) {
                seen = beat;
                cpuStart = cpu;
                wallStart = wall;
            } else if (cpu - cpuStart > CPU_MILLIS || wall - wallStart > WALL_MILLIS) abort("timeout");
        }
    }
}
