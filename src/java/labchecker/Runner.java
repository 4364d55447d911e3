package labchecker;

import java.lang.reflect.InvocationTargetException;
import java.util.Map;
import labchecker.library.Terminal;

/** Runs the steps that it is sent and reports what it saw. It knows none of the game's rules. */
public final class Runner {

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
                    String value = Steps.run(step);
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
        Wire.send(
            ".",
            String.valueOf(Hook.called),
            String.valueOf(Guard.burnt()),
            String.valueOf(survives),
            Trace.take()
        );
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
                Steps.run(step);
            }
        } catch (Exception error) {
            throw Guard.stop(Stop.unusable(error.toString()));
        }
        return "";
    }

    static String load(String[] step) {
        compiled = Classes.decode(step, 1);
        return "";
    }

    static String startAfresh(String[] step) {
        classes = new Classes(compiled);
        Hook.replaced = Integer.parseInt(step[1]);
        Outside.reset(Long.parseLong(step[2]));
        Guard.install(Long.parseLong(step[3]));
        Keyboard.ONE.install();
        Terminal.connect();
        return "";
    }

    static String runMain(String className) throws ReflectiveOperationException {
        Classes.runMain(classes.named(className));
        return "";
    }

    private static void report(Throwable thrown) {
        boolean isStudents =
            thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        while (
                (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) &&
                thrown.getCause() != null
            )
            thrown = thrown.getCause();
        Stop stop = Guard.takeStop();
        if (stop == null && thrown instanceof Stop) stop = (Stop) thrown;
        if (stop != null) report(stop.kind, stop.getMessage(), stop.getStackTrace());
        else if (needsAScreen(thrown)) report("unusable", thrown.getClass().getSimpleName(), thrown.getStackTrace());
        else if (String.valueOf(thrown.getMessage()).contains("Cannot run program")) report(
            "unusable",
            "Runtime.exec",
            thrown.getStackTrace()
        );
        else if (isStudents || isInStudentsCode(thrown)) report(
            "threw",
            thrown.toString().replaceFirst("^java\\.\\w+\\.", ""),
            thrown.getStackTrace()
        );
        else report(
            thrown instanceof ReflectiveOperationException ? "missing" : "unusable",
            String.valueOf(thrown.getMessage()),
            new StackTraceElement[0]
        );
    }

    private static boolean needsAScreen(Throwable thrown) {
        return (
            thrown.getClass().getName().equals("java.awt.HeadlessException") || thrown instanceof UnsatisfiedLinkError
        );
    }

    private static boolean isInStudentsCode(Throwable thrown) {
        return innermost(thrown.getStackTrace()) != null;
    }

    private static StackTraceElement innermost(StackTraceElement[] trace) {
        for (StackTraceElement frame : trace)
            if (classes != null && classes.isStudents(frame.getClassName())) return frame;
        return null;
    }

    static void report(String kind, String detail, StackTraceElement[] trace) {
        StringBuilder frames = new StringBuilder();
        for (StackTraceElement frame : trace) {
            if (classes == null || !classes.isStudents(frame.getClassName()) || frames.length() > 500) continue;
            frames
                .append(frame.getClassName())
                .append(':')
                .append(frame.getMethodName())
                .append(':')
                .append(frame.getLineNumber())
                .append(' ');
        }
        Wire.send("!", kind, detail, frames.toString(), Guard.takePrinted(), ANSWERS.toString());
    }
}
