package labchecker;

import java.io.PrintStream;
import java.lang.reflect.InvocationTargetException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.Arrays;
import labchecker.library.Terminal;

/** Runs a class's main on the real streams. Its arguments are a file of classes, as Classes.decode takes them, and the class. */
public final class Launcher {

    public static void main(String[] arguments) throws Exception {
        ProcessHandle.current()
            .parent()
            .ifPresent(parent -> parent.onExit().thenRun(() -> Runtime.getRuntime().halt(1)));
        Classes classes = new Classes(Classes.decode(Files.readString(Paths.get(arguments[0])).split("\n"), 0));
        // One stream for both keeps their order.
        System.setOut(new PrintStream(LoopWatch.start(classes), true, StandardCharsets.UTF_8));
        System.setErr(System.out);
        Terminal.connect();
        try {
            Classes.runMain(classes.named(arguments[1]));
        } catch (InvocationTargetException wrapped) {
            Throwable thrown = wrapped.getCause();
            thrown.setStackTrace(
                Arrays.stream(thrown.getStackTrace())
                    .filter(frame -> classes.isStudents(frame.getClassName()))
                    .limit(10)
                    .toArray(StackTraceElement[]::new)
            );
            thrown.printStackTrace();
            if (thrown.getStackTrace().length > 0) LoopWatch.tell("crash", thrown.getStackTrace()[0]);
            System.exit(1);
        }
    }
}
