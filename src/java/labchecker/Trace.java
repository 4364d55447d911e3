package labchecker;

import greenfoot.Stage;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Records a call statement by statement, as Recorded in src/checker/live/recording.ts has it. */
public final class Trace {

    private static final int MOST_STEPS = 5_000;
    private static final int DEEPEST = 60;
    private static final int MOST_CHARACTERS = 8_000_000;
    private static final StackWalker STACK = StackWalker.getInstance(StackWalker.Option.RETAIN_CLASS_REFERENCE);

    public static boolean isOn;
    private static boolean isCapped;
    private static List<Object> steps;
    private static Values values;
    private static final List<Frame> FRAMES = new ArrayList<>();
    /** Methods that have no stops are no frames. */
    private static final Set<String> TRACED = new HashSet<>();

    private static final Map<String, Object> CONSTANTS = new LinkedHashMap<>();
    /** What was printed and typed while the program read a line, which no step holds yet. */
    private static final StringBuilder DIALOGUE = new StringBuilder();

    private static final class Frame {

        Class<?> type;
        String method;
        int line;
        Object self;
        String names;
        Object[] locals;
    }

    private Trace() {}

    static String start() {
        steps = new ArrayList<>();
        values = new Values();
        FRAMES.clear();
        TRACED.clear();
        CONSTANTS.clear();
        DIALOGUE.setLength(0);
        isCapped = false;
        isOn = true;
        return "";
    }

    public static boolean at(int line, Object self, String names, Object[] locals) {
        if (Thread.currentThread() != Watchdog.student || Coverage.note(line)) return true;
        Frame frame = new Frame();
        int[] callers = { 0 };
        STACK.forEach(found -> {
            if (!Classes.current.isStudents(found.getClassName())) return;
            String key = found.getClassName() + " " + found.getMethodName();
            if (frame.type == null) {
                frame.type = found.getDeclaringClass();
                frame.method = found.getMethodName();
                TRACED.add(key);
            } else if (TRACED.contains(key)) callers[0]++;
        });
        if (steps.size() == MOST_STEPS || callers[0] >= DEEPEST || values.characters > MOST_CHARACTERS) {
            isOn = false;
            return (isCapped = true);
        }
        frame.line = line;
        frame.self = self;
        frame.names = names;
        frame.locals = locals;
        while (FRAMES.size() > callers[0]) FRAMES.remove(FRAMES.size() - 1);
        FRAMES.add(frame);
        // Reading a static field can start a class's initialiser, which may have stops of its own.
        isOn = false;
        record();
        return (isOn = true);
    }

    /** The callers' variables are read again, because the callee may have changed their arrays and fields. */
    private static void record() {
        List<Object> stack = new ArrayList<>();
        for (Frame frame : FRAMES) {
            noteConstants(frame.type);
            int locals = values.locals(frame.self, frame.names, frame.locals);
            stack.add(
                0,
                values.keep(List.of(frame.type.getName(), frame.method, frame.line, locals, values.statics(frame.type)))
            );
        }
        if (Stage.world() != null) noteConstants(Stage.world().getClass());
        String printed = DIALOGUE + Guard.takePrinted();
        DIALOGUE.setLength(0);
        steps.add(List.of(stack, values.keep(Stage.world() == null ? null : Live.world()), printed));
    }

    private static void noteConstants(Class<?> type) {
        String name = type.getSimpleName();
        if (!CONSTANTS.containsKey(name)) CONSTANTS.put(name, List.of(name, values.constants(type)));
    }

    static void noteDialogue(String text) {
        if (steps != null) DIALOGUE.append(text);
    }

    /** Ends the recording. Empty if there is none. */
    static String take() {
        isOn = false;
        if (steps == null) return "";
        String recording =
            "{\"isCapped\":" +
            isCapped +
            ",\"steps\":" +
            Json.of(steps) +
            ",\"constants\":" +
            Json.of(new ArrayList<>(CONSTANTS.values())) +
            ",\"rest\":" +
            Json.of(DIALOGUE.toString()) +
            ",\"table\":[" +
            String.join(",", values.table.keySet()) +
            "]}";
        steps = null;
        return recording;
    }
}
