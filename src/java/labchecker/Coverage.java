package labchecker;

import java.util.Set;
import java.util.TreeSet;

/** Notes which lines of a traced build run, without recording anything else about them. */
final class Coverage {

    private static final StackWalker STACK = StackWalker.getInstance();

    /** Null while it is off. */
    private static Set<String> reached;

    private Coverage() {}

    static String start() {
        reached = new TreeSet<>();
        Trace.isOn = true;
        return "";
    }

    /** False while it is off. */
    static boolean note(int line) {
        if (reached == null) return false;
        String type = STACK.walk(frames ->
            frames.map(StackWalker.StackFrame::getClassName).filter(Classes.current::isStudents).findFirst().orElse("")
        );
        reached.add(type + ":" + line);
        return true;
    }

    /** Ends it, and gives each line as "Judge:12". */
    static String take() {
        String lines = reached == null ? "" : String.join(" ", reached);
        reached = null;
        return lines;
    }
}
