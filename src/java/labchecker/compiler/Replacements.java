package labchecker.compiler;

import java.lang.invoke.MethodType;
import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;

/** What in Java's library reaches for chance, the clock, the disk or the terminal, and what the student's code gets instead. */
final class Replacements {

    private static final String LIBRARY = "labchecker/library/";
    static final String CONSOLE = "java/io/Console";
    /** These are final, so their namesakes in labchecker.library take their place wherever they are named. */
    static final Set<String> WHOLE_CLASSES = Set.of(
        CONSOLE,
        "java/util/SplittableRandom",
        "java/util/concurrent/ThreadLocalRandom"
    );
    /** Their namesakes extend them, and are made instead wherever they have the constructor. */
    private static final Set<String> EXTENDED = Set.of(
        "java/io/FileInputStream",
        "java/io/FileOutputStream",
        "java/io/FileReader",
        "java/io/FileWriter",
        "java/io/PrintStream",
        "java/io/PrintWriter",
        "java/io/RandomAccessFile",
        "java/security/SecureRandom",
        "java/util/Date",
        "java/util/GregorianCalendar",
        "java/util/Random"
    );
    /** Each is replaced by a static method with the same parameters, after the object if it is called on one. */
    private static final Map<String, String> METHODS = new HashMap<>();

    static {
        keepNames("java/lang/Math", "Chance", "random");
        keepNames("java/lang/StrictMath", "Chance", "random");
        keepNames("java/util/Collections", "Chance", "shuffle");
        keepNames("java/util/UUID", "Chance", "randomUUID");
        keepNames("java/security/SecureRandom", "Chance", "getInstance", "getInstanceStrong", "getSeed");
        keepNames("java/util/random/RandomGenerator", "Chance", "getDefault", "of");
        keepNames("java/lang/System", "Time", "currentTimeMillis", "nanoTime");
        keepNames("java/lang/Thread", "Time", "sleep");
        METHODS.put("java/util/concurrent/TimeUnit.sleep", LIBRARY + "Time.sleepIn");
        keepNames("java/util/Calendar", "Time", "getInstance");
        keepNames("java/time/Clock", "Time", "system", "systemUTC", "systemDefaultZone");
        for (String type : "Instant LocalDate LocalTime LocalDateTime ZonedDateTime OffsetDateTime".split(" "))
            METHODS.put("java/time/" + type + ".now", LIBRARY + "Time.current" + type);
        keepNames(
            "java/nio/file/Files",
            "Writing",
            "write",
            "writeString",
            "newBufferedWriter",
            "newOutputStream",
            "copy"
        );
        keepNames(
            "java/nio/file/Files",
            "Writing",
            "createFile",
            "createTempFile",
            "createDirectory",
            "createDirectories"
        );
        keepNames("java/io/File", "Writing", "createNewFile", "createTempFile", "mkdir", "mkdirs");
        keepNames("java/io/RandomAccessFile", "Writing", "writeBytes", "writeChars");
        keepNames("java/nio/channels/FileChannel", "Writing", "write");
        keepNames("java/nio/channels/SeekableByteChannel", "Writing", "write");
        keepNames("java/util/Formatter", "Writing", "format");
        keepNames("java/lang/System", "Console", "console");
        METHODS.put("java/lang/System.exit", "labchecker/Outside.exit");
        METHODS.put("java/lang/Class.forName", "labchecker/Outside.forName");
    }

    private Replacements() {}

    private static void keepNames(String owner, String ours, String... names) {
        for (String name : names) METHODS.put(owner + "." + name, LIBRARY + ours + "." + name);
    }

    static String namesakeOf(String type) {
        return LIBRARY + type.substring(type.lastIndexOf('/') + 1);
    }

    static boolean hasConstructor(String owner, String descriptor) {
        if (!EXTENDED.contains(owner)) return false;
        for (Constructor<?> constructor : load(namesakeOf(owner)).getConstructors())
            if (descriptorOf(void.class, constructor.getParameterTypes()).equals(descriptor)) return true;
        return false;
    }

    /** Null if the method stays as it is. */
    static Method methodFor(String owner, String name, String descriptor) {
        String ours = METHODS.get(owner + "." + name);
        if (ours == null) return null;
        String parameters = descriptor.substring(0, descriptor.indexOf(')') + 1);
        for (Method method : load(ours.substring(0, ours.indexOf('.'))).getMethods())
            if (ours.endsWith("." + method.getName()) && descriptorOf(method).startsWith(parameters)) return method;
        return null;
    }

    static String descriptorOf(Method method) {
        return descriptorOf(method.getReturnType(), method.getParameterTypes());
    }

    private static String descriptorOf(Class<?> result, Class<?>[] parameters) {
        return MethodType.methodType(result, parameters).toMethodDescriptorString();
    }

    private static Class<?> load(String name) {
        try {
            return Class.forName(name.replace('/', '.'), false, Replacements.class.getClassLoader());
        } catch (ClassNotFoundException notInTheKit) {
            throw new IllegalStateException(notInTheKit);
        }
    }
}
