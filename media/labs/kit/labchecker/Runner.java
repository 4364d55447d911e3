package labchecker;

import java.io.ByteArrayInputStream;
import java.io.File;
import java.io.FileInputStream;
import java.io.InputStream;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.List;

/** Runs the steps that it is sent and reports what it saw. It knows none of the game's rules. */
public final class Runner {
    private static ClassLoader loader;

    public static void main(String[] arguments) {
        Wire.flush();
        Guard.install();
        while (true) {
            try {
                for (String[] step : Wire.receive()) {
                    Guard.running();
                    Wire.send("=", run(step), Guard.takePrinted());
                }
            } catch (Throwable thrown) {
                report(thrown);
            }
            Guard.waiting();
            Wire.send(".", Hook.calledMask());
        }
    }

    /** Asks the extension in the middle of a step. It may send steps of its own before its answer. */
    static String ask(String... question) {
        String[] fields = new String[question.length + 1];
        fields[0] = "?";
        System.arraycopy(question, 0, fields, 1, question.length);
        Wire.send(fields);
        try {
            for (String[] step : Wire.receive()) {
                if (step[0].equals("answer")) return step[1];
                run(step);
            }
        } catch (Exception error) {
            throw new IllegalStateException(error);
        }
        return "";
    }

    private static String run(String[] step) throws Exception {
        switch (step[0]) {
            case "fresh":
                // A new loader gives the student's static fields their first values again.
                loader = new URLClassLoader(new URL[] {new File("../student/").toURI().toURL()}, Runner.class.getClassLoader());
                Hook.replaced = Integer.parseInt(step[1]);
                Guard.required = List.of(step[2].split(" "));
                System.setIn(new ByteArrayInputStream(new byte[0]));
                return "";
            case "call":
                Object[] arguments = step.length > 3 ? new Object[] {Integer.valueOf(step[3])} : new Object[0];
                Method method = method(type(step[1]), step[2], arguments.length);
                return String.valueOf(method.invoke(Modifier.isStatic(method.getModifiers()) ? null : Board.instanceOf(step[1]), arguments));
            case "main":
                System.setIn(new Keyboard());
                method(type(step[1]), "main", 1).invoke(null, (Object) new String[0]);
                return "";
            case "write":
                Files.writeString(Paths.get(step[1]), step[2]);
                return "";
            case "read":
                try (InputStream file = new FileInputStream(step[1])) {
                    return new String(file.readNBytes(1 << 14), StandardCharsets.UTF_8);
                } catch (java.io.FileNotFoundException missing) {
                    return "";
                }
            case "rows":
            case "sweep":
            case "table":
                return Rows.run(step);
            default:
                return Board.run(step);
        }
    }

    static Class<?> type(String name) throws ClassNotFoundException {
        return Class.forName(name, true, loader);
    }

    /** Private and inherited methods count too. */
    static Method method(Class<?> type, String name, int parameters) throws NoSuchMethodException {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            for (Method method : owner.getDeclaredMethods()) {
                if (!method.getName().equals(name) || method.getParameterCount() != parameters) continue;
                method.setAccessible(true);
                return method;
            }
        }
        throw new NoSuchMethodException(type.getName() + "." + name);
    }

    private static void report(Throwable thrown) {
        boolean isStudents = thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError;
        while (thrown instanceof InvocationTargetException || thrown instanceof ExceptionInInitializerError) thrown = thrown.getCause();
        if (isStudents && !(thrown instanceof RowMaker.Unusable)) Guard.report("threw", thrown.toString().replaceFirst("^java\\.\\w+\\.", ""), thrown.getStackTrace());
        else Guard.report(thrown instanceof ReflectiveOperationException ? "missing" : "unusable", String.valueOf(thrown.getMessage()), new StackTraceElement[0]);
    }

    /** Standard input, a line at a time, so that each line can depend on what the program has printed. */
    private static final class Keyboard extends InputStream {
        private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

        @Override public int read() {
            byte[] one = new byte[1];
            return read(one, 0, 1) < 0 ? -1 : one[0] & 255;
        }

        @Override public int read(byte[] bytes, int start, int length) {
            if (line.available() == 0) line = new ByteArrayInputStream(ask("input", Guard.takePrinted()).getBytes(StandardCharsets.UTF_8));
            return line.read(bytes, start, length);
        }
    }
}
