package labchecker;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * Makes a RowOfColors with given colours. The handout names no constructor, so this takes one that accepts the
 * colours or else fills the class's array itself. Colours may be names, enum constants or numbers.
 */
final class RowMaker {
    /** The class is built in a way that the checker cannot follow, which is no fault of the student's. */
    static final class Unusable extends RuntimeException {
        Unusable(Class<?> type) { super(type.getName()); }
    }

    final Class<?> type;
    private final int pegs;
    private final String[] names;
    private final Field store;
    private final Constructor<?> constructor;
    private final Map<Class<?>, Object[]> colors = new HashMap<>();

    RowMaker(Class<?> type, int pegs, String[] names) {
        this.type = type;
        this.pegs = pegs;
        this.names = names;
        store = Arrays.stream(type.getDeclaredFields()).filter(this::holdsRow).findFirst().orElse(null);
        constructor = Arrays.stream(type.getDeclaredConstructors())
            .filter(candidate -> colorType(candidate) != null || (candidate.getParameterCount() == 0 && store != null))
            .max((a, b) -> a.getParameterCount() - b.getParameterCount())
            .orElseThrow(() -> new Unusable(type));
        constructor.setAccessible(true);
        if (store != null) store.setAccessible(true);
    }

    /** `asTyped` gives a constructor strings that are equal to the class's constants but not the same, as input is. */
    Object make(int number, boolean asTyped) throws Exception {
        Class<?> given = colorType(constructor);
        Class<?> element = given != null ? given : store.getType().getComponentType();
        Object array = Array.newInstance(element, pegs);
        Object[] separate = new Object[pegs];
        for (int place = pegs - 1; place >= 0; place--, number /= names.length) {
            Object color = colorsAs(element)[number % names.length];
            if (asTyped && given == String.class) color = new String((String) color);
            Array.set(array, place, separate[place] = color);
        }
        if (given != null) return constructor.newInstance(constructor.getParameterCount() == 1 ? new Object[] {array} : separate);
        Object row = constructor.newInstance();
        store.set(row, array);
        return row;
    }

    /** Negative for a row that holds anything but four known colours. */
    int numberOf(Object row) {
        if (store == null) throw new Unusable(type);
        try {
            int number = 0;
            for (int place = 0; place < pegs; place++) {
                int color = colorOf(Array.get(store.get(row), place));
                if (color < 0) return -1;
                number = number * names.length + color;
            }
            return number;
        } catch (IllegalAccessException | RuntimeException unreadable) {
            return -1;
        }
    }

    int colorOf(Object value) {
        Object[] known = colorsAs(value instanceof Integer ? int.class : value.getClass());
        for (int color = 0; color < known.length; color++) if (known[color].equals(value)) return color;
        for (int color = 0; color < known.length; color++) if (names[color].equalsIgnoreCase(value.toString())) return color;
        return -1;
    }

    Object[] colorsAs(Class<?> element) {
        Object[] known = colors.get(element);
        if (known == null) colors.put(element, known = findColors(element));
        return known;
    }

    /** The class's own constants where it has them. */
    private Object[] findColors(Class<?> element) {
        int first = element == int.class ? firstNumber() : 0;
        Object[] found = new Object[names.length];
        for (int color = 0; color < names.length; color++) {
            found[color] = constant(element, names[color]);
            if (found[color] == null && element == String.class) found[color] = names[color].intern();
            if (found[color] == null && element == int.class) found[color] = first + color;
            if (found[color] == null) throw new Unusable(type);
        }
        return found;
    }

    private Object constant(Class<?> element, String name) {
        for (Field field : (element.isEnum() ? element : type).getDeclaredFields()) {
            Object value = staticValue(field);
            if (field.getType() == element && field.getName().equalsIgnoreCase(name)) return value;
            if (element != String.class || !(value instanceof String[])) continue;
            for (String listed : (String[]) value) if (name.equalsIgnoreCase(listed)) return listed;
        }
        return null;
    }

    /** Whether colours count from 0 or from 1 shows in the rows that the class draws at random. */
    private int firstNumber() {
        try {
            for (int draw = 0; draw < 100; draw++) {
                Object row = plainRow();
                for (Method method : type.getMethods()) {
                    if (method.getParameterCount() == 0 && method.getName().toLowerCase().contains("random")) method.invoke(row);
                }
                for (int value : (int[]) store.get(row)) if (value == names.length) return 1;
            }
        } catch (ReflectiveOperationException | RuntimeException noRandomRows) {
            // Then Java's usual 0 is the best guess.
        }
        return 0;
    }

    private Class<?> colorType(Constructor<?> candidate) {
        Class<?>[] parameters = candidate.getParameterTypes();
        if (parameters.length == 1) return parameters[0].getComponentType();
        return parameters.length == pegs && Arrays.stream(parameters).distinct().count() == 1 ? parameters[0] : null;
    }

    /** An array of another length, such as the six colours to choose from, is not the row. */
    private boolean holdsRow(Field field) {
        if (Modifier.isStatic(field.getModifiers()) || !field.getType().isArray()) return false;
        try {
            field.setAccessible(true);
            Object array = field.get(plainRow());
            return array == null || Array.getLength(array) == pegs;
        } catch (ReflectiveOperationException noPlainRow) {
            return !field.getName().equals(field.getName().toUpperCase());
        }
    }

    private Object plainRow() throws ReflectiveOperationException {
        Constructor<?> plain = type.getDeclaredConstructor();
        plain.setAccessible(true);
        return plain.newInstance();
    }

    private static Object staticValue(Field field) {
        try {
            field.setAccessible(true);
            return Modifier.isStatic(field.getModifiers()) ? field.get(null) : null;
        } catch (IllegalAccessException | RuntimeException hidden) {
            return null;
        }
    }
}
