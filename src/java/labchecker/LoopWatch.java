package labchecker;

import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import labchecker.files.Quota;

/** A launched program's output. It also tells the editor where the program is when it neither reads nor ends. */
final class LoopWatch extends FileOutputStream {

    private static final int LOOK_MILLISECONDS = 100;
    private static final int BUSY_LOOKS = 30;
    private static final int FLOOD_BYTES = 1 << 20;
    /** The program's own errors go to its output, which leaves this stream to us. */
    private static final PrintStream EDITOR = new PrintStream(
        new FileOutputStream(FileDescriptor.err),
        true,
        StandardCharsets.UTF_8
    );

    private final Classes classes;
    private final Thread student = Thread.currentThread();
    /** The calls that every look since the last wait has found, the outermost first. The loop is in the last. */
    private List<StackTraceElement> shared;
    private int looks;
    private long written;

    private LoopWatch(Classes classes) {
        super(FileDescriptor.out);
        this.classes = classes;
    }

    static LoopWatch start(Classes classes) {
        LoopWatch watch = new LoopWatch(classes);
        Thread thread = new Thread(watch::keepLooking);
        thread.setDaemon(true);
        thread.start();
        return watch;
    }

    static void tell(String what, StackTraceElement where, String detail) {
        String place = where == null ? "" : where.getFileName() + ":" + where.getLineNumber();
        EDITOR.println(
            "\u0001" + what + "\t" + place.replaceAll("\\p{Cntrl}", " ") + "\t" + detail.replaceAll("\\p{Cntrl}", " ")
        );
    }

    /** The student's closing of System.out leaves our stream open. */
    @Override
    public void close() {}

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        super.write(bytes, start, length);
        if ((written += length) <= FLOOD_BYTES) return;
        look(student.getStackTrace());
        tellPlace("flood");
        Runtime.getRuntime().halt(1);
    }

    private void keepLooking() {
        try {
            while (true) {
                Thread.sleep(LOOK_MILLISECONDS);
                if (Thread.activeCount() > Threads.MOST) Outside.refuse(Threads.TOO_MANY);
                StackTraceElement[] stack = student.getStackTrace();
                boolean isReading = stack.length > 0 && stack[0].getClassName().endsWith("FileInputStream");
                if (isReading || student.getState() != Thread.State.RUNNABLE) forget();
                else if (look(stack) == BUSY_LOOKS) tellPlace("busy");
            }
        } catch (InterruptedException ending) {
            // The program is over.
        }
    }

    private synchronized void forget() {
        shared = null;
        looks = 0;
        written = 0;
        Quota.beginCall();
    }

    private synchronized int look(StackTraceElement[] stack) {
        List<StackTraceElement> own = new ArrayList<>();
        for (StackTraceElement frame : stack) if (classes.isStudents(frame.getClassName())) own.add(0, frame);
        if (shared == null || shared.isEmpty()) shared = own;
        int alike = 0;
        while (alike < Math.min(own.size(), shared.size()) && own.get(alike).equals(shared.get(alike))) alike++;
        // The first that differs is the same method on another line of its loop.
        if (!own.isEmpty()) shared = own.subList(0, Math.min(Math.min(own.size(), shared.size()), alike + 1));
        return ++looks;
    }

    private synchronized void tellPlace(String what) {
        if (shared != null && !shared.isEmpty()) tell(what, shared.get(shared.size() - 1), "");
    }
}
