package labchecker;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.Type;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;

/**
 * Makes one of the student's rows with given colours. The handout names no constructor, so this takes one that accepts the
 * colours or else fills the class's array or list itself. Colours may be names, letters, enum constants or numbers.
 */
final class RowMaker {

    final Class<?> type;
    /** The type in which colours are handed over. */
    final Class<?> element;
    private final int pegs;
    private final String[] names;
    /** Whether to take the kindest reading: the class's own strings, and numbers from 1 if nothing shows where they start. */
    private final boolean isLenient;
    private final Field store;
    private final Constructor<?> constructor;
    private final Map<Class<?>, Object[]> palettes = new HashMap<>();

    RowMaker(Class<?> type, int pegs, String[] names, boolean isLenient) {
        this.type = type;
        this.pegs = pegs;
        this.names = names;
        this.isLenient = isLenient;
        Field holder = null;
        for (Field field : type.getDeclaredFields()) if (holder == null && holdsRow(field)) holder = field;
        store = holder;
        Constructor<?> best = null;
        for (Constructor<?> candidate : type.getDeclaredConstructors()) {
            boolean fits = colorType(candidate) != null || (candidate.getParameterCount() == 0 && store != null);
            if (fits && (best == null || rank(candidate).compareTo(rank(best)) > 0)) best = candidate;
        }
        if (best == null) throw Stop.unusable(type.getSimpleName());
        constructor = best;
        constructor.setAccessible(true);
        element = constructor.getParameterCount() > 0 ? colorType(constructor) : elementOf(store.getGenericType());
    }

    /** Reflection lists constructors in no fixed order. */
    private static String rank(Constructor<?> candidate) {
        return candidate.getParameterCount() + candidate.toString();
    }

    Object make(int[] code) throws Exception {
        Object[] colors = new Object[pegs];
        boolean isGiven = constructor.getParameterCount() > 0;
        for (int place = 0; place < pegs; place++) {
            colors[place] = palette(element)[code[place]];
            // Typed input is equal to the class's constants, but not the same.
            if (isGiven && !isLenient && element == String.class) colors[place] = new String((String) colors[place]);
        }
        if (constructor.getParameterCount() == pegs) return constructor.newInstance(colors);
        if (isGiven) return constructor.newInstance(holderOf(constructor.getParameterTypes()[0], colors));
        Object row = constructor.newInstance();
        store.set(row, holderOf(store.getType(), colors));
        return row;
    }

    private Object holderOf(Class<?> holder, Object[] colors) {
        if (!holder.isArray()) return new ArrayList<>(Arrays.asList(colors));
        Object array = Array.newInstance(element, pegs);
        for (int place = 0; place < pegs; place++) Array.set(array, place, colors[place]);
        return array;
    }

    /** The code with this number in peg order. */
    int[] codeAt(int number) {
        int[] code = new int[pegs];
        for (int place = pegs - 1; place >= 0; place--, number /= names.length) code[place] = number % names.length;
        return code;
    }

    /** The colours in their order from this one on, so that none repeats unless it has to. */
    int[] codeFrom(int first) {
        int[] code = new int[pegs];
        for (int place = 0; place < pegs; place++) code[place] = (first + place) % names.length;
        return code;
    }

    /** Null for a row of the wrong length, or with an unknown colour. */
    int[] codeOf(Object row) {
        List<Object> colors = colorsIn(row);
        if (colors.size() != pegs) return null;
        int[] code = new int[pegs];
        for (int place = 0; place < pegs; place++) {
            code[place] = colorOf(colors.get(place));
            if (code[place] < 0) return null;
        }
        return code;
    }

    private List<Object> colorsIn(Object row) {
        try {
            return Palette.itemsOf(store.get(row));
        } catch (IllegalAccessException | NullPointerException unreadable) {
            throw Guard.stop(Stop.unusable(type.getSimpleName()));
        }
    }

    int colorOf(Object value) {
        if (value == null) return -1;
        Object[] known = palette(value.getClass());
        for (int color = 0; color < known.length; color++) if (known[color].equals(value)) return color;
        for (int color = 0; color < known.length; color++) if (
            names[color].equalsIgnoreCase(value.toString())
        ) return color;
        return -1;
    }

    Object[] palette(Class<?> wanted) {
        Object[] known = palettes.get(wanted);
        if (known == null) palettes.put(wanted, (known = findPalette(Palette.boxed(wanted))));
        return known;
    }

    private Object[] findPalette(Class<?> wanted) {
        Object[] found = new Object[names.length];
        boolean isConverted =
            wanted != Palette.boxed(element) &&
            store != null &&
            wanted == Palette.boxed(elementOf(store.getGenericType()));
        Object[] own = isConverted ? null : Palette.find(type, store, wanted, names);
        if (own != null) return own;
        for (int color = 0; color < names.length; color++) {
            if (isConverted) found[color] = storedAs(color);
            else if (wanted == String.class) found[color] = names[color].intern();
            else if (wanted == Character.class && String.join("", names).length() == names.length) found[color] = names[
                color
            ].charAt(0);
            else if (
                wanted == Integer.class && String.join("", names).matches("\\d{1,20}") && names[color].length() < 3
            ) found[color] = Integer.valueOf(names[color]);
            else if (wanted == Integer.class) found[color] = color + (isLenient ? 1 : 0);
            else throw Guard.stop(Stop.unusable(wanted.getSimpleName()));
        }
        return found;
    }

    /** What the constructor turns a colour into. */
    private Object storedAs(int color) {
        try {
            return colorsIn(make(codeFrom(color))).get(0);
        } catch (Exception error) {
            throw Guard.stop(Stop.unusable(type.getSimpleName()));
        }
    }

    private Class<?> colorType(Constructor<?> candidate) {
        Class<?>[] parameters = candidate.getParameterTypes();
        if (parameters.length == 1) return elementOf(candidate.getGenericParameterTypes()[0]);
        for (Class<?> parameter : parameters) if (parameter != parameters[0]) return null;
        return parameters.length == pegs ? parameters[0] : null;
    }

    /** Null unless it is an array or a list. */
    private static Class<?> elementOf(Type holder) {
        if (holder instanceof Class) return ((Class<?>) holder).getComponentType();
        if (!(holder instanceof ParameterizedType)) return null;
        Type argument = ((ParameterizedType) holder).getActualTypeArguments()[0];
        boolean isList = ((Class<?>) ((ParameterizedType) holder).getRawType()).isAssignableFrom(ArrayList.class);
        return isList && argument instanceof Class ? (Class<?>) argument : null;
    }

    /** The colours to choose from are not the row. They have another length, or are named as a constant is. */
    private boolean holdsRow(Field field) {
        if (Modifier.isStatic(field.getModifiers()) || elementOf(field.getGenericType()) == null) return false;
        field.setAccessible(true);
        try {
            int size = Palette.itemsOf(field.get(Classes.construct(type))).size();
            return size == 0 || (size == pegs && (pegs != names.length || !isNamedAsConstant(field)));
        } catch (ReflectiveOperationException noPlainRow) {
            return !isNamedAsConstant(field);
        }
    }

    private static boolean isNamedAsConstant(Field field) {
        return field.getName().equals(field.getName().toUpperCase(Locale.ROOT));
    }
}
