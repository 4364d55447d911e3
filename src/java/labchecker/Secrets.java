package labchecker;

import greenfoot.Actor;
import greenfoot.Stage;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Collection;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Reads and sets the world's secret: in its field or, for a program that keeps a copy, through its own draws. */
final class Secrets {

    /** For each possible secret. A fair method misses the wanted one less than once in a billion. */
    private static final int DRAWS_FOR_EACH = 25;
    private static final int DRAWS_TO_DIFFER = 20;
    private static final int DEEPEST = 4;

    private static Field field;
    /** The student's generateSecret. Null while the field is simply set. */
    private static Method generator;
    private static int mostDraws;

    private Secrets() {}

    static void forget() {
        field = null;
        generator = null;
    }

    static void findIn(Class<?> world) throws NoSuchFieldException {
        field = world.getDeclaredField("secret");
        boolean canBeSet = field.getType() == String.class && !Modifier.isFinal(field.getModifiers());
        if (!canBeSet) throw Stop.unusable(field.getType().getSimpleName() + " secret");
        field.setAccessible(true);
    }

    static Object get() {
        try {
            return field == null ? null : field.get(Stage.world());
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    static String drawWith(String method, int possibleSecrets) throws NoSuchMethodException {
        generator = Classes.method(field.getDeclaringClass(), method, 0);
        mostDraws = DRAWS_FOR_EACH * possibleSecrets;
        return "";
    }

    /** Whether this secret would have to be drawn. */
    static boolean needsDrawing(String code) {
        return generator != null && !code.equals(get());
    }

    static String set(String code) throws ReflectiveOperationException {
        if (generator == null) field.set(Stage.world(), code);
        for (int draws = 0; needsDrawing(code); draws++) {
            if (draws == mostDraws) throw Stop.unusable(generator.getName());
            draw(generator);
        }
        return "";
    }

    private static void draw(Method method) throws ReflectiveOperationException {
        Guard.begin();
        Outside.letTimePass();
        method.invoke(Stage.world());
        Guard.takePrinted();
    }

    /** Whether any other field holds the secret, or changes when the secret does. */
    static String keepsCopy(String method) throws ReflectiveOperationException {
        String secret = String.valueOf(get());
        String before = otherFields();
        if (get() != null && !secret.isEmpty() && before.contains("=" + secret + ";")) return "true";
        for (int draws = 0; draws < DRAWS_TO_DIFFER && secret.equals(String.valueOf(get())); draws++) {
            Classes.construct(field.getDeclaringClass());
            draw(Classes.method(field.getDeclaringClass(), method, 0));
        }
        return String.valueOf(!before.equals(otherFields()));
    }

    private static String otherFields() throws ReflectiveOperationException {
        StringBuilder text = new StringBuilder();
        Set<Object> visited = Collections.newSetFromMap(new IdentityHashMap<>());
        for (String name : Classes.current.names())
            appendFields(text, Classes.current.initialised(name), null, visited, 0);
        append(text, Stage.world(), visited, 0);
        for (Actor actor : Stage.actors()) append(text, actor, visited, 0);
        return text.toString();
    }

    /** The static ones if `owner` is null, but no plain constants. */
    private static void appendFields(StringBuilder text, Class<?> type, Object owner, Set<Object> visited, int depth)
        throws IllegalAccessException {
        for (Field other : type.getDeclaredFields()) {
            boolean isStatic = Modifier.isStatic(other.getModifiers());
            boolean isConstant = isStatic && Modifier.isFinal(other.getModifiers()) && other.getType() == String.class;
            if (isStatic != (owner == null) || isConstant || other.equals(field) || !other.trySetAccessible()) continue;
            append(text.append('='), other.get(owner), visited, depth + 1);
            text.append(';');
        }
    }

    /** It runs none of the student's code, and writes an array of letters as it would the String of them. */
    private static void append(StringBuilder text, Object value, Set<Object> visited, int depth)
        throws IllegalAccessException {
        if (value == null || depth > DEEPEST) return;
        if (value instanceof Enum) text.append(((Enum<?>) value).name());
        else if (Classes.current.isStudents(value.getClass().getName())) {
            text.append(value.getClass().getName());
            if (!visited.add(value)) return;
            for (
                Class<?> type = value.getClass();
                Classes.current.isStudents(type.getName());
                type = type.getSuperclass()
            ) appendFields(text, type, value, visited, depth);
        } else if (value instanceof Map) {
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet())
                append(text, java.util.Arrays.asList(entry.getKey(), entry.getValue()), visited, depth);
        } else if (value instanceof Collection || value.getClass().isArray()) {
            List<Object> items = Palette.itemsOf(value);
            for (Object item : items) append(text, item, visited, depth + 1);
        } else if (
            value instanceof CharSequence ||
            value instanceof Number ||
            value instanceof Character ||
            value instanceof Boolean
        ) text.append(value);
    }
}
