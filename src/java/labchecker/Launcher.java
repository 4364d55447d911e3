package labchecker;

import java.io.BufferedReader;
import java.io.PrintStream;
import java.io.StringReader;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import labchecker.library.Terminal;

/** Runs a class's main for a person to play. Its input starts with the project and a `main` step, and its argument is their length. */
public final class Launcher {

    private static final int FRAMES_SHOWN = 10;

    public static void main(String[] arguments) throws Exception {
        ProcessHandle.current()
            .parent()
            .ifPresent(parent -> parent.onExit().thenRun(() -> Runtime.getRuntime().halt(1)));
        String request = new String(System.in.readNBytes(Integer.parseInt(arguments[0])), StandardCharsets.UTF_8);
        String main = "";
        for (String[] step : Wire.read(new BufferedReader(new StringReader(request)))) {
            if (Project.isAddedBy(step)) Project.add(step);
            else main = step[1];
        }
        Project.start(System.nanoTime());
        Guard.atStop = Launcher::end;
        Outside.atPathOutside = path -> tell("outside", path);
        // One stream for both keeps their order.
        System.setOut(new PrintStream(LoopWatch.start(Classes.current), true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        Terminal.connect(true);
        PrintStream screen = System.out;
        try {
            Classes.runMain(Classes.current.named(main));
        } catch (InvocationTargetException | ExceptionInInitializerError wrapped) {
            Throwable thrown = wrapped.getCause();
            thrown.setStackTrace(studentsFrames(thrown));
            thrown.printStackTrace(screen);
            tell("crash", thrown);
            System.exit(1);
        }
    }

    private static void end(Stop stop) {
        boolean isExit = stop.kind.equals("exit");
        if (!isExit) tell(stop.kind, stop);
        Runtime.getRuntime().halt(isExit ? Integer.parseInt(stop.getMessage()) : 1);
    }

    private static void tell(String what, Throwable thrown) {
        StackTraceElement[] frames = studentsFrames(thrown);
        LoopWatch.tell(what, frames.length > 0 ? frames[0] : null, String.valueOf(thrown.getMessage()));
    }

    private static StackTraceElement[] studentsFrames(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
            .filter(frame -> Classes.current.isStudents(frame.getClassName()))
            .limit(FRAMES_SHOWN)
            .toArray(StackTraceElement[]::new);
    }
}
