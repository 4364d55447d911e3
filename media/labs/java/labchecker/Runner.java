package labchecker;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Map;

/** Runs the steps that it is sent and reports what it saw. It knows none of the game's rules. */
public final class Runner {
    private static final int READ_BYTES = 1 << 14;

    static Classes classes;
    /** A step of many calls writes its answers here, so that trouble does not lose those before it. */
    static final StringBuilder ANSWERS = new StringBuilder();
    private static Map<String, byte[]> compiled;

    public static void main(String[] arguments) {
        Wire.open();
        Watchdog.install();
        while (true) {
            Iterable<String[]> steps = Wire.receive();
            Watchdog.isRunning = true;
            try {
                for (String[] step : steps) {
                    ANSWERS.setLength(0);
                    if (!step[0].equals("fresh")) Guard.begin();
                    String value = run(step);
                    Guard.end();
                    Wire.send("=", value, Guard.takePrinted());
                }
            } catch (Throwable thrown) {
                report(thrown);
            }
            Watchdog.isRunning = false;
            finish(true);
        }
    }

    static void finish(boolean survives) {
        Wire.send(".", String.valueOf(Hook.called), String.valueOf(Guard.burnt()), String.valueOf(survives), Trace.take());
        Hook.called = 0;
    }

    /** Asks the parent in the middle of a step. It may send steps of its own before its answer. */
    static String ask(String... question) {
        String[] fields = new String[question.length + 1];
        fields[0] = "?";
        System.arraycopy(question, 0, fields, 1, question.length);
        Wire.send(fields);
        Watchdog.isRunning = false;
        Iterable<String[]> steps = Wire.receive();
        Watchdog.isRunning = true;
        try {
            for (String[] step : steps) {
                if (step[0].equals("answer")) return step[1];
                run(step);
            }
        } catch (Exception error) {
            throw Guard.stop(Stop.unusable(error.toString()));
        }
        return "";
    }

    private static String run(String[] step) throws Exception {
        switch (step[0]) {
            case "load":
                compiled = Classes.decode(step, 1);
                return "";
            case "fresh":
                classes = new Classes(compiled);
                Hook.replaced = Integer.parseInt(step[1]);
                Outside.reset(Long.parseLong(step[2]));
                Guard.install(Long.parseLong(step[3]));
                Keyboard.ONE.install();
                return "";
            case "trace":
                Trace.start();
                return "";
            case "main":
                Classes.runMain(classes.named(step[1]));
                return "";
            case "write":
                // Some file systems flush a file that is overwritten, which takes longer than the whole call.
                File target = inAnyCase(step[1]);
                target.delete();
                try (OutputStream file = new FileOutputStream(target)) {
                    file.write(step[2].getBytes(StandardCharsets.UTF_8));
                }
                return "";
            case "read":
                if (!inAnyCase(step[1]).isFile()) return "";
                try (InputStream file = new FileInputStream(inAnyCase(step[1]))) {
                    return new String(file.readNBytes(READ_BYTES), StandardCharsets.UTF_8);
                }
            case "rows":
            case "ask":
            case "askAll":
            case "table":
                return Rows.run(step);
            default:
                return Live.run(step);
        }
    }

    /** As on the student's Windows. A spelling other than ours is the one that the student's code uses. */
    private static File inAnyCase(String name) {
        for (String other : new File(".").list()) if (other.equalsIgnoreCase(name) && !other.equals(name)) return new File(other);
        return new File(name);
    }

    private static void report(Throwable thrown) {
        boolean isStudents = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        while ((thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) && thrown.getCause() != null) thrown = thrown.getCause();
        Stop stop = Guard.takeStop();
        if (stop == null && thrown instanceof Stop) stop = (Stop) thrown;
        if (stop != null) report(stop.kind, stop.getMessage(), stop.getStackTrace());
        else if (needsAScreen(thrown)) report("unusable", thrown.getClass().getSimpleName(), thrown.getStackTrace());
        else if (String.valueOf(thrown.getMessage()).contains("Cannot run program")) report("unusable", "Runtime.exec", thrown.getStackTrace());
        else if (isStudents || isInStudentsCode(thrown)) report("threw", thrown.toString().replaceFirst("^java\\.\\w+\\.", ""), thrown.getStackTrace());
        else report(thrown instanceof ReflectiveOperationException ? "missing" : "unusable", String.valueOf(thrown.getMessage()), new StackTraceElement[0]);
    }

    private static boolean needsAScreen(Throwable thrown) {
        return thrown.getClass().getName().equals("java.awt.HeadlessException") || thrown instanceof UnsatisfiedLinkError;
    }

    private static boolean isInStudentsCode(Throwable thrown) {
        return innermost(thrown.getStackTrace()) != null;
    }

    private static StackTraceElement innermost(StackTraceElement[] trace) {
        for (StackTraceElement frame : trace) if (classes != null && classes.isStudents(frame.getClassName())) return frame;
        return null;
    }

    static void report(String kind, String detail, StackTraceElement[] trace) {
        StringBuilder frames = new StringBuilder();
        for (StackTraceElement frame : trace) {
            if (classes == null || !classes.isStudents(frame.getClassName()) || frames.length() > 500) continue;
            frames.append(frame.getClassName()).append(':').append(frame.getMethodName()).append(':').append(frame.getLineNumber()).append(' ');
        }
        Wire.send("!", kind, detail, frames.toString(), Guard.takePrinted(), ANSWERS.toString());
    }
}
