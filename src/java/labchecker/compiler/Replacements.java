package labchecker.compiler;

import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;

/** What in Java's library reaches for chance, the clock, files or the system, and what the student's code gets instead. */
final class Replacements {

    private static final String LIBRARY = "labchecker/library/";
    /** Wherever one of these classes is named, its namesake in labchecker.library takes its place. */
    private static final Map<String, String> NAMESAKES = new HashMap<>();
    private static final Map<String, String> ORIGINALS = new HashMap<>();
    /** Each is replaced by a static method with the same parameters, after the object if it is called on one. */
    private static final Map<String, String> METHODS = new HashMap<>();

    static {
        namesakes("java/io", "Console FileInputStream FileOutputStream FileReader FileWriter RandomAccessFile");
        namesakes("java/nio/file", "Files");
        namesakes("java/lang", "IO ProcessBuilder");
        namesakes("java/util/logging", "Logger");
        namesakes("java/security", "SecureRandom");
        namesakes("java/util", "SplittableRandom");
        namesakes("java/util/concurrent", "ThreadLocalRandom");

        keepNames("java/lang/Math", "Chance", "random");
        keepNames("java/lang/StrictMath", "Chance", "random");
        keepNames("java/util/Collections", "Chance", "shuffle");
        keepNames("java/util/UUID", "Chance", "randomUUID");
        keepNames("java/util/random/RandomGenerator", "Chance", "getDefault of");
        constructors("java/util/Random", "Chance");

        keepNames("java/lang/System", "Time", "currentTimeMillis nanoTime");
        keepNames("java/lang/Thread", "Time", "sleep");
        METHODS.put("java/util/concurrent/TimeUnit.sleep", "Time.sleepIn");
        keepNames("java/util/Calendar", "Time", "getInstance");
        keepNames("java/time/Clock", "Time", "system systemUTC systemDefaultZone");
        for (String type : "Instant LocalDate LocalTime LocalDateTime ZonedDateTime OffsetDateTime".split(" "))
            METHODS.put("java/time/" + type + ".now", "Time.current" + type);
        constructors("java/util/Date java/util/GregorianCalendar", "Time");

        keepNames(
            "java/io/File",
            "FileCalls",
            "exists isHidden isFile isDirectory canRead canWrite length list listFiles"
        );
        keepNames(
            "java/io/File",
            "FileCalls",
            "createNewFile createTempFile mkdir mkdirs renameTo delete deleteOnExit"
        );
        keepNames("java/io/File", "FileCalls", "getAbsolutePath getAbsoluteFile getCanonicalPath getCanonicalFile");
        keepNames("java/nio/file/Path", "FileCalls", "of toAbsolutePath");
        keepNames("java/nio/file/Paths", "FileCalls", "get");
        constructors("java/io/File", "FileCalls");
        keepNames("java/lang/Class", "FileCalls", "getResourceAsStream");
        keepNames("java/lang/ClassLoader", "FileCalls", "getResourceAsStream getSystemResourceAsStream");
        constructors("java/io/PrintStream java/io/PrintWriter java/util/Formatter java/util/Scanner", "OpenByName");

        keepNames("java/lang/System", "Console", "console");
        keepNames("java/lang/System", "SystemCalls", "exit getProperty setProperty clearProperty");
        keepNames("java/lang/Runtime", "SystemCalls", "exit halt addShutdownHook exec");

        keepNames("java/lang/Class", "OwnClasses", "forName newInstance");
        keepNames("java/lang/reflect/Constructor", "OwnClasses", "newInstance setAccessible");
        keepNames("java/lang/reflect/Method", "OwnClasses", "invoke setAccessible");
        keepNames("java/lang/reflect/Field", "OwnClasses", "get set setAccessible");
    }

    private Replacements() {}

    static boolean isNamesake(String type) {
        return ORIGINALS.containsKey(type);
    }

    /** The name that the student wrote. */
    static String originalOf(String type) {
        return ORIGINALS.getOrDefault(type, type);
    }

    /** A class's name, or a descriptor, with our namesakes in it. */
    static String withNamesakes(String text) {
        if (!text.contains("Ljava/")) return NAMESAKES.getOrDefault(text, text);
        for (Map.Entry<String, String> each : NAMESAKES.entrySet()) {
            if (text.contains(each.getKey())) text = text.replace(
                "L" + each.getKey() + ";",
                "L" + each.getValue() + ";"
            );
        }
        return text;
    }

    /** Null if it has none. `method.owner` has to be the class that declares it. */
    static Reference of(Reference method, boolean isOnAnObject) {
        String ours = METHODS.get(method.owner + "." + method.name);
        if (ours == null || method.isField()) return null;
        String parameters = (isOnAnObject ? "L" + method.owner + ";" : "") + method.parameters();
        for (Method each : Type.load(LIBRARY + ours.substring(0, ours.indexOf('.'))).getMethods()) {
            if (
                ours.endsWith("." + each.getName()) && Reference.to(each).parameters().equals(parameters)
            ) return Reference.to(each);
        }
        return null;
    }

    private static void namesakes(String inPackage, String classes) {
        for (String name : classes.split(" ")) {
            NAMESAKES.put(inPackage + "/" + name, LIBRARY + name);
            ORIGINALS.put(LIBRARY + name, inPackage + "/" + name);
        }
    }

    private static void keepNames(String owner, String ours, String names) {
        for (String name : names.split(" ")) METHODS.put(owner + "." + name, ours + "." + name);
    }

    /** `new Random()` becomes `newRandom()`. */
    private static void constructors(String types, String ours) {
        for (String type : types.split(" ")) {
            METHODS.put(type + "." + Reference.CONSTRUCTOR, ours + ".new" + type.substring(type.lastIndexOf('/') + 1));
        }
    }
}
