package labchecker;

import java.lang.reflect.Constructor;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Base64;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Map;

/** Loads the student's classes from memory, so that no file name meets a code page. A new one resets their static fields. */
final class Classes extends ClassLoader {

    private final Map<String, byte[]> bytes;
    private final Map<String, Class<?>> byName = new HashMap<>();

    Classes(Map<String, byte[]> bytes) {
        super(Classes.class.getClassLoader());
        this.bytes = bytes;
    }

    /** From names and Base64 in turn. */
    static Map<String, byte[]> decode(String[] fields, int from) {
        Map<String, byte[]> bytes = new LinkedHashMap<>();
        for (int at = from; at < fields.length; at += 2) bytes.put(
            fields[at],
            Base64.getDecoder().decode(fields[at + 1])
        );
        return bytes;
    }

    @Override
    protected Class<?> findClass(String name) throws ClassNotFoundException {
        byte[] code = bytes.get(name);
        if (code == null) throw new ClassNotFoundException(name);
        return defineClass(name, code, 0, code.length);
    }

    Iterable<String> names() {
        return bytes.keySet();
    }

    boolean isStudents(String name) {
        return bytes.containsKey(name);
    }

    Class<?> initialised(String name) throws ClassNotFoundException {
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
