package labchecker;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** Loads the student's classes from memory, so that no file name meets a code page. A new one resets their static fields. */
public final class Classes extends ClassLoader {

    /** Those of the run that is under way. */
    public static Classes current;

    /** One method is called on hundreds of boards in a row. */
    private static Method latest;
    private static Class<?> latestOwner;

    private final Map<String, byte[]> bytes;
    private final Map<String, Class<?>> byName = new ConcurrentHashMap<>();

    Classes(Map<String, byte[]> bytes) {
        super(Classes.class.getClassLoader());
        this.bytes = bytes;
    }

    /** A student's class of such a name could pass for one of Java's or of ours, so it is never loaded. */
    public static boolean isReserved(String name) {
        return name.startsWith("java.") || name.startsWith("labchecker.") || name.startsWith("greenfoot.");
    }

    /** The student's classes come first: Confinement has taken their names to mean them, and no namesake in the JDK. */
    @Override
    protected synchronized Class<?> loadClass(String name, boolean resolves) throws ClassNotFoundException {
        byte[] code = bytes.get(name);
        if (code == null) return super.loadClass(name, resolves);
        Class<?> loaded = findLoadedClass(name);
        return loaded != null ? loaded : defineClass(name, code, 0, code.length);
    }

    Iterable<String> names() {
        return bytes.keySet();
    }

    public boolean isStudents(String name) {
        return bytes.containsKey(name);
    }

    public Class<?> initialised(String name) throws ClassNotFoundException {
        Class<?> known = byName.get(name);
        if (known == null) byName.put(name, (known = Class.forName(name, true, this)));
        return known;
    }

    /** In whichever package or class it is. */
    Class<?> named(String simpleName) throws ClassNotFoundException {
        if (!isStudents(simpleName)) for (String name : bytes.keySet())
            if (name.endsWith("." + simpleName)) return initialised(name);
        if (!isStudents(simpleName)) for (String name : bytes.keySet())
            if (name.endsWith("$" + simpleName)) return initialised(name);
        if (!isStudents(simpleName)) throw new ClassNotFoundException(simpleName);
        return initialised(simpleName);
    }

    /** Private and inherited methods count too. Of overloads, the one for an int or a like object is the required one. */
    static Method method(Class<?> type, String name, int parameters) throws NoSuchMethodException {
        for (Class<?> owner = type; owner != null; owner = owner.getSuperclass()) {
            Method found = null;
            for (Method method : owner.getDeclaredMethods()) {
                if (
                    !method.getName().equals(name) || method.getParameterCount() != parameters || method.isSynthetic()
                ) continue;
                if (found == null || rank(method) > rank(found)) found = method;
            }
            if (found == null) continue;
            found.trySetAccessible();
            return found;
        }
        throw new NoSuchMethodException(type.getSimpleName() + "." + name);
    }

    /** Of overloads, the one whose parameters have these types. */
    static Method method(Class<?> type, String name, String[] types) throws NoSuchMethodException {
        boolean isAsBefore =
            latest != null && type == latestOwner && latest.getName().equals(name) && takes(latest, types);
        if (!isAsBefore) latest = findMethod(type, name, types);
        latestOwner = type;
        return latest;
    }

    private static Method findMethod(Class<?> type, String name, String[] types) throws NoSuchMethodException {
        Method likeliest = method(type, name, types.length);
        if (takes(likeliest, types)) return likeliest;
        for (Method method : likeliest.getDeclaringClass().getDeclaredMethods()) {
            if (method.getName().equals(name) && takes(method, types) && method.trySetAccessible()) return method;
        }
        return likeliest;
    }

    private static boolean takes(Method method, String[] types) {
        Class<?>[] declared = method.getParameterTypes();
        boolean isSame = declared.length == types.length;
        for (int at = 0; isSame && at < types.length; at++) isSame = declared[at].getSimpleName().equals(types[at]);
        return isSame;
    }

    private static int rank(Method method) {
        if (method.getParameterCount() == 0) return 0;
        Class<?> first = method.getParameterTypes()[0];
        return first == method.getDeclaringClass() ? 3 : first == int.class ? 2 : first == String.class ? 1 : 0;
    }

    static Object construct(Class<?> type) throws ReflectiveOperationException {
        Constructor<?> constructor = type.getDeclaredConstructor();
        constructor.setAccessible(true);
        return constructor.newInstance();
    }

    /** As Java 25 does it, on any version: main need not be static, nor take arguments. */
    static void runMain(Class<?> type) throws ReflectiveOperationException {
        Method main;
        try {
            main = method(type, "main", 1);
        } catch (NoSuchMethodException none) {
            main = method(type, "main", 0);
        }
        Object self = Modifier.isStatic(main.getModifiers()) ? null : construct(type);
        main.invoke(self, main.getParameterCount() == 0 ? new Object[0] : new Object[] { new String[0] });
    }
}
