package labchecker;

import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.TreeSet;

/**
 * Finds the values by which a row class tells colours apart. Counting pegs does not depend on which is
 * called red, so any order will do where the names do not show.
 */
final class Palette {

    private static final int DRAWS_PER_COLOR = 15;

    private Palette() {}

    /** Null if the class shows none. */
    static Object[] find(Class<?> row, Field store, Class<?> element, String[] names) {
        List<Object> named = new ArrayList<>();
        List<Object> listed = null;
        for (String name : names) {
            for (Field field : (element.isEnum() ? element : row).getDeclaredFields()) {
                Object value = staticValue(field);
                if (boxed(element).isInstance(value) && field.getName().equalsIgnoreCase(name)) named.add(value);
            }
        }
        if (named.size() == names.length) return named.toArray();
        for (Field field : row.getDeclaredFields())
            if (listed == null) listed = ifPalette(itemsOf(staticValue(field)), element, names);
        if (listed == null && element.isEnum()) listed = ifPalette(
            Arrays.asList((Object[]) element.getEnumConstants()),
            element,
            names
        );
        if (listed == null && store != null) listed = ifPalette(drawn(row, store, names.length), element, names);
        return listed == null ? null : listed.toArray();
    }

    private static List<Object> ifPalette(List<Object> values, Class<?> element, String[] names) {
        if (values.size() != names.length || values.stream().distinct().count() != names.length) return null;
        for (Object value : values) if (!boxed(element).isInstance(value)) return null;
        List<Object> ordered = new ArrayList<>();
        for (String name : names)
            for (Object value : values) if (name.equalsIgnoreCase(value.toString())) ordered.add(value);
        return ordered.size() == names.length ? ordered : values;
    }

    /** The values in the rows that the class draws at random. */
    private static List<Object> drawn(Class<?> row, Field store, int colors) {
        Set<Object> seen = new TreeSet<>();
        try {
            for (int draw = 0; draw < DRAWS_PER_COLOR * colors; draw++) {
                Object made = null;
                for (Method method : row.getDeclaredMethods()) {
                    if (
                        method.getParameterCount() > 0 || !method.getName().toLowerCase(Locale.ROOT).contains("random")
                    ) continue;
                    Object self = Modifier.isStatic(method.getModifiers()) ? null : Classes.construct(row);
                    method.setAccessible(true);
                    Object result = method.invoke(self);
                    if (row.isInstance(result) || result == null) made = result == null ? self : result;
                }
                seen.addAll(itemsOf(store.get(made == null ? Classes.construct(row) : made)));
            }
        } catch (ReflectiveOperationException | RuntimeException noRandomRows) {
            return List.of();
        }
        return new ArrayList<>(seen);
    }

    /** Of an array, a collection or a string. */
    static List<Object> itemsOf(Object value) {
        if (value instanceof String) return itemsOf(((String) value).toCharArray());
        if (value instanceof Collection) return new ArrayList<>((Collection<?>) value);
        List<Object> items = new ArrayList<>();
        if (value != null && value.getClass().isArray()) for (int at = 0; at < Array.getLength(value); at++) items.add(
            Array.get(value, at)
        );
        return items;
    }

    static Class<?> boxed(Class<?> type) {
        return type.isPrimitive() ? Array.get(Array.newInstance(type, 1), 0).getClass() : type;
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
