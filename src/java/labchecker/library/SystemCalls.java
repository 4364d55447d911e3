package labchecker.library;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import labchecker.Outside;
import labchecker.files.Place;

/** In place of the methods of System and Runtime that would reach the user's machine, or outlast the run. */
public final class SystemCalls {

    /** These say nothing about the user. */
    private static final String REAL_PROPERTIES =
        "os.name os.arch os.version file.separator path.separator line.separator file.encoding java.version " +
        "java.specification.version user.language user.country";
    private static final Map<String, String> PROPERTIES = new ConcurrentHashMap<>();

    private SystemCalls() {}

    public static void reset() {
        PROPERTIES.clear();
        for (String name : REAL_PROPERTIES.split(" ")) PROPERTIES.put(name, System.getProperty(name));
        PROPERTIES.put("user.name", "student");
        PROPERTIES.put("user.dir", Place.WORKING_FOLDER);
        PROPERTIES.put("user.home", Place.HOME);
        PROPERTIES.put("java.io.tmpdir", Place.TEMPORARY);
    }

    public static String getProperty(String name) {
        return PROPERTIES.get(name);
    }

    public static String getProperty(String name, String otherwise) {
        return PROPERTIES.getOrDefault(name, otherwise);
    }

    public static String setProperty(String name, String value) {
        return PROPERTIES.put(name, value);
    }

    public static String clearProperty(String name) {
        return PROPERTIES.remove(name);
    }

    public static void exit(int status) {
        Outside.exit(status);
    }

    public static void exit(Runtime runtime, int status) {
        exit(status);
    }

    public static void halt(Runtime runtime, int status) {
        exit(status);
    }

    /** It would run after the checks, when nobody is looking. */
    public static void addShutdownHook(Runtime runtime, Thread hook) {}

    public static Process exec(Runtime runtime, String command) {
        return new ScreenCommand(command, "java.lang.Runtime.exec");
    }

    public static Process exec(Runtime runtime, String[] words) {
        return exec(runtime, String.join(" ", words));
    }
}
