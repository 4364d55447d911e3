package labchecker;

import java.lang.reflect.InvocationTargetException;
import java.util.List;
import labchecker.library.Terminal;

/** Runs the steps that it is sent and reports what it saw. It knows none of the game's rules. */
public final class Runner {

    /** A step of many calls writes its answers here, so that trouble does not lose those before it. */
    static final StringBuilder ANSWERS = new StringBuilder();
    /** Any of the student's threads may ask the parent something, but only one at a time and only during a request. */
    private static final Object TALKING = new Object();
    private static boolean isInRequest;
    /** Whether the run goes on in later requests, as a live world's does. */
    private static boolean isKept;
    private static Keyboard keyboard;

    /** Each project gets a thread of its own, so that nothing which it has left on one reaches the next. */
    public static void main(String[] arguments) throws InterruptedException {
        Wire.open();
        Watchdog.install();
        while (true) {
            Watchdog.student = new Thread("main") {
                @Override
                public void run() {
                    try {
                        serveOneProject();
                    } catch (Throwable whileReporting) {
                        Runtime.getRuntime().halt(1);
                    }
                }
            };
            Watchdog.student.start();
            Watchdog.student.join();
            Project.forget();
        }
    }

    private static void serveOneProject() {
        Threads.noteOurs();
        for (
            List<String[]> steps = Wire.receive();
            steps.isEmpty() || !steps.get(0)[0].equals("leave");
            steps = Wire.receive()
        ) {
            setInRequest(true);
            try {
                for (String[] step : steps) {
                    ANSWERS.setLength(0);
                    if (!Project.isAddedBy(step) && !step[0].equals("fresh")) Guard.begin();
                    String value = Steps.run(step);
                    Guard.end();
                    Wire.send("=", value, Guard.takePrinted());
                }
            } catch (Throwable thrown) {
                report(thrown);
            }
            setInRequest(false);
            finish(isKept || Threads.endAll());
        }
    }

    private static void setInRequest(boolean isIn) {
        synchronized (TALKING) {
            isInRequest = isIn;
            Watchdog.isRunning = true;
        }
    }

    static void finish(boolean survives) {
        Watchdog.isRunning = false;
        Throwable path = Outside.pathOutside;
        Outside.pathOutside = null;
        Wire.send(
            ".",
            Hook.takeCalled(),
            String.valueOf(Guard.burnt()),
            String.valueOf(survives),
            Trace.take(),
            path == null ? "" : path.getMessage(),
            path == null ? "" : framesOf(path.getStackTrace())
        );
        Coverage.take();
        if (survives) return;
        Wire.flush();
        Runtime.getRuntime().halt(1);
    }

    /** Asks the parent in the middle of a step. It may send steps of its own before its answer. */
    static String ask(String... question) {
        String[] fields = new String[question.length + 1];
        fields[0] = "?";
        System.arraycopy(question, 0, fields, 1, question.length);
        synchronized (TALKING) {
            if (!isInRequest) throw new Stop("input", "");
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
    }

    static String startAfresh(String[] step) {
        long seed = Long.parseLong(step[3]);
        Thread.interrupted();
        Project.start(seed);
        Outside.setClock(seed);
        Hook.reset(step[1], step[2]);
        Guard.install(Long.parseLong(step[4]));
        isKept = step[5].equals("kept");
        System.setIn((keyboard = new Keyboard()));
        Terminal.connect(false);
        Board.forget();
        Secrets.forget();
        Rows.forget();
        return "";
    }

    static String runMain(String className) throws ReflectiveOperationException, InterruptedException {
        Classes.runMain(Classes.current.named(className));
        if (Threads.areAnyRunning()) Threads.awaitNonDaemons(keyboard);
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
        if (stop != null) report(stop.kind, stop.kind.equals("exit") ? "" : stop.getMessage(), stop.getStackTrace());
        else if (thrown instanceof UnsatisfiedLinkError) report("refused", "native code", thrown.getStackTrace());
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

    private static boolean isInStudentsCode(Throwable thrown) {
        return !framesOf(thrown.getStackTrace()).isEmpty();
    }

    static void report(String kind, String detail, StackTraceElement[] trace) {
        Wire.send("!", kind, detail, framesOf(trace), Guard.takePrinted(), ANSWERS.toString());
    }

    private static String framesOf(StackTraceElement[] trace) {
        StringBuilder frames = new StringBuilder();
        for (StackTraceElement frame : trace) {
            if (
                Classes.current == null || !Classes.current.isStudents(frame.getClassName()) || frames.length() > 500
            ) continue;
            frames.append(frame.getClassName()).append(':').append(frame.getMethodName()).append(':');
            frames.append(frame.getLineNumber()).append(' ');
        }
        return frames.toString();
    }
}
