package labchecker.compiler;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * All of the library that a student's code may use as it is. Before a class goes in, read each of its members: none may
 * reach a file, a program, the network or the environment, load or reflect on code, or keep anything for a later run.
 */
final class AllowList {

    /** Each with the classes that are nested in it. */
    private static final Set<String> WHOLE_CLASSES = new HashSet<>();
    /** These only compute. */
    private static final Set<String> WHOLE_PACKAGES = Set.of(
        "java/math",
        "java/text",
        "java/time",
        "java/time/chrono",
        "java/time/format",
        "java/time/temporal",
        "java/util/function",
        "java/util/regex",
        "java/util/stream",
        "java/util/concurrent/locks"
    );
    private static final Map<String, Set<String>> LEFT_OUT = new HashMap<>();
    private static final Map<String, Set<String>> ONLY = new HashMap<>();
    /** Only their own members may take one, since any other that does would open it. */
    private static final Set<String> FILE_NAMES = Set.of("java/io/File", "java/nio/file/Path");
    /** To their constructors, a String in first place is a file's name. */
    private static final Set<String> OPEN_BY_NAME = Set.of(
        "java/io/PrintStream",
        "java/io/PrintWriter",
        "java/util/Formatter"
    );

    static {
        whole("java/lang", "Object Enum Record Void Boolean Byte Character Short Integer Long Float Double Number");
        whole("java/lang", "String StringBuilder StringBuffer AbstractStringBuilder CharSequence Math StrictMath");
        whole("java/lang", "Appendable AutoCloseable Cloneable Comparable Iterable Readable Runnable");
        whole("java/lang", "StackTraceElement ThreadLocal InheritableThreadLocal Thread$State");
        whole("java/lang", "Thread$UncaughtExceptionHandler");
        leaveOut("java/lang/Boolean", "getBoolean");
        leaveOut("java/lang/Integer", "getInteger");
        leaveOut("java/lang/Long", "getLong");
        only("java/lang/System", "in out err setIn setOut setErr arraycopy identityHashCode lineSeparator gc");
        only("java/lang/Runtime", "getRuntime availableProcessors freeMemory totalMemory maxMemory gc");
        only("java/lang/Process", "waitFor exitValue isAlive destroy getInputStream getErrorStream getOutputStream");
        only("java/lang/ProcessBuilder$Redirect", "INHERIT PIPE DISCARD");
        only("java/lang/Thread", "<init> currentThread start run join yield onSpinWait interrupt interrupted");
        only("java/lang/Thread", "isInterrupted isAlive isDaemon setDaemon getName setName getPriority setPriority");
        only(
            "java/lang/Thread",
            "getId threadId getState getStackTrace holdsLock setUncaughtExceptionHandler toString"
        );

        // Looking a member up is harmless. What uses one is in Replacements.
        only("java/lang/Class", "getName getSimpleName getCanonicalName getTypeName getPackageName toString");
        only("java/lang/Class", "isInstance cast asSubclass isAssignableFrom getSuperclass getInterfaces getModifiers");
        only("java/lang/Class", "isArray isEnum isInterface isPrimitive getComponentType getEnumConstants");
        only(
            "java/lang/Class",
            "desiredAssertionStatus getClassLoader getConstructor getConstructors getField getFields"
        );
        only("java/lang/Class", "getMethod getMethods getDeclaredConstructor getDeclaredConstructors getDeclaredField");
        only("java/lang/Class", "getDeclaredFields getDeclaredMethod getDeclaredMethods");
        only("java/lang/ClassLoader", "");
        only("java/lang/reflect/Constructor", "getName getModifiers getParameterCount getParameterTypes");
        only("java/lang/reflect/Method", "getName getModifiers getParameterCount getParameterTypes getReturnType");
        only("java/lang/reflect/Field", "getName getModifiers getType");
        whole("java/lang/reflect", "Array Modifier");

        whole("java/util", "Collection List Set SortedSet NavigableSet Queue Deque Map SortedMap NavigableMap");
        whole("java/util", "SequencedCollection SequencedSet SequencedMap RandomAccess Comparator Enumeration");
        whole("java/util", "Iterator ListIterator PrimitiveIterator Spliterator Spliterators");
        whole(
            "java/util",
            "AbstractCollection AbstractList AbstractSequentialList AbstractSet AbstractQueue AbstractMap"
        );
        whole("java/util", "ArrayList LinkedList Vector Stack ArrayDeque PriorityQueue BitSet Dictionary Hashtable");
        whole("java/util", "HashSet LinkedHashSet TreeSet EnumSet HashMap LinkedHashMap TreeMap EnumMap");
        whole("java/util", "IdentityHashMap WeakHashMap Properties Arrays Collections Objects");
        whole("java/util", "Optional OptionalInt OptionalLong OptionalDouble");
        whole("java/util", "IntSummaryStatistics LongSummaryStatistics DoubleSummaryStatistics");
        whole("java/util", "Scanner Formatter Formattable StringJoiner StringTokenizer Base64 HexFormat UUID Random");
        whole(
            "java/util",
            "Date Calendar GregorianCalendar Timer TimerTask Observable Observer EventObject EventListener"
        );
        // Outside puts their defaults back before each run.
        whole("java/util", "Locale TimeZone");
        leaveOut("java/util/Properties", "loadFromXML storeToXML");
        only(
            "java/util/logging/Level",
            "ALL FINEST FINER FINE CONFIG INFO WARNING SEVERE OFF getName intValue toString"
        );
        whole("java/sql", "Timestamp");
        whole("java/util/random", "RandomGenerator");

        whole("java/util/concurrent", "Callable Future FutureTask CompletableFuture CompletionStage TimeUnit Delayed");
        whole("java/util/concurrent", "Executor Executors ExecutorService ScheduledExecutorService ScheduledFuture");
        whole(
            "java/util/concurrent",
            "AbstractExecutorService ThreadPoolExecutor ScheduledThreadPoolExecutor ThreadFactory"
        );
        whole("java/util/concurrent", "CountDownLatch CyclicBarrier Semaphore BlockingQueue BlockingDeque");
        whole("java/util/concurrent", "ArrayBlockingQueue LinkedBlockingQueue LinkedBlockingDeque SynchronousQueue");
        whole("java/util/concurrent", "ConcurrentMap ConcurrentHashMap ConcurrentLinkedQueue ConcurrentLinkedDeque");
        whole("java/util/concurrent", "CopyOnWriteArrayList CopyOnWriteArraySet");
        whole("java/util/concurrent/atomic", "AtomicBoolean AtomicInteger AtomicLong AtomicReference LongAdder");
        whole("java/util/concurrent/atomic", "AtomicIntegerArray AtomicLongArray AtomicReferenceArray");

        whole("java/io", "Closeable Flushable Serializable DataInput DataOutput FileFilter FilenameFilter");
        whole("java/io", "InputStream FilterInputStream BufferedInputStream ByteArrayInputStream DataInputStream");
        whole("java/io", "OutputStream FilterOutputStream BufferedOutputStream ByteArrayOutputStream DataOutputStream");
        whole("java/io", "Reader InputStreamReader BufferedReader LineNumberReader StringReader CharArrayReader");
        whole(
            "java/io",
            "Writer OutputStreamWriter BufferedWriter StringWriter CharArrayWriter PrintStream PrintWriter"
        );
        whole("java/io", "StreamTokenizer PushbackInputStream PushbackReader FilterReader FilterWriter");
        only("java/io/FileDescriptor", "in out err");
        whole("java/nio/charset", "Charset StandardCharsets CharsetEncoder CharsetDecoder");
        only("java/nio/CharBuffer", "wrap allocate get put charAt length chars toString");
        // A File or a Path is only a name here.
        only(
            "java/io/File",
            "<init> separator separatorChar pathSeparator pathSeparatorChar getName getPath getParent"
        );
        only("java/io/File", "getParentFile isAbsolute toPath compareTo equals hashCode toString");
        only("java/nio/file/Path", "getFileName getParent getRoot getName getNameCount subpath isAbsolute startsWith");
        only("java/nio/file/Path", "endsWith normalize resolve resolveSibling relativize iterator toFile compareTo");
        only("java/nio/file/Path", "equals hashCode toString");
        whole("java/nio/file", "OpenOption StandardOpenOption CopyOption StandardCopyOption LinkOption");

        whole("greenfoot", "Actor World Greenfoot GreenfootImage GreenfootSound MouseInfo UserInfo Color Font");
        // Greenfoot before 3.1 took these from java.awt.
        whole("java/awt", "Color Point Dimension Rectangle");
        whole("java/awt/geom", "Point2D Rectangle2D RectangularShape");
        leaveOut("java/awt/Color", "getColor");
        only("java/awt/Font", "<init> deriveFont getName getSize getStyle isBold isItalic isPlain");
        only("java/awt/Shape", "");
        only("java/awt/image/BufferedImage", "getWidth getHeight getRGB setRGB");
    }

    private AllowList() {}

    /** Whether the class has any member that may be used, or may at least be passed around. */
    static boolean has(String type) {
        return ONLY.containsKey(type) || isWhole(type);
    }

    /** `member.owner` has to be the class that declares it. */
    static boolean has(Reference member) {
        boolean isListed = ONLY.containsKey(member.owner)
            ? ONLY.get(member.owner).contains(member.name)
            : isWhole(member.owner) && !LEFT_OUT.getOrDefault(member.owner, Set.of()).contains(member.name);
        return isListed && (Replacements.isNamesake(member.owner) || takesOnlyListed(member));
    }

    /** A newer JDK may give a listed class a member that leads somewhere else. Its types then give it away. */
    private static boolean takesOnlyListed(Reference member) {
        for (String type : Reference.classesIn(member.descriptor)) if (!has(type)) return false;
        for (String type : Reference.classesIn(member.parameters())) {
            if (
                FILE_NAMES.contains(type) && !FILE_NAMES.contains(member.owner) && !member.owner.endsWith("Filter")
            ) return false;
        }
        boolean takesAName = member.isConstructor() && member.parameters().startsWith("Ljava/lang/String;");
        return !(takesAName && OPEN_BY_NAME.contains(member.owner));
    }

    private static boolean isWhole(String type) {
        String outermost = type.contains("$") ? type.substring(0, type.indexOf('$')) : type;
        if (
            WHOLE_CLASSES.contains(type) || WHOLE_CLASSES.contains(outermost) || Replacements.isNamesake(type)
        ) return true;
        if (!type.startsWith("java/")) return false;
        if (WHOLE_PACKAGES.contains(type.substring(0, type.lastIndexOf('/')))) return true;
        Class<?> loaded = Type.load(type);
        return (
            loaded != null && Throwable.class.isAssignableFrom(loaded) && loaded.getModule() == Object.class.getModule()
        );
    }

    private static void whole(String inPackage, String classes) {
        for (String name : classes.split(" ")) WHOLE_CLASSES.add(inPackage + "/" + name);
    }

    private static void leaveOut(String type, String members) {
        LEFT_OUT.put(type, Set.of(members.split(" ")));
    }

    private static void only(String type, String members) {
        ONLY.putIfAbsent(type, new HashSet<>());
        ONLY.get(type).addAll(List.of(members.split(" ")));
    }
}
