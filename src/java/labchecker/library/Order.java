package labchecker.library;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Set.of and Map.of change their order each time Java starts. These copies are in the order of their items' text. */
public final class Order implements Comparator<Object> {

    private Order() {}

    /** Anything else, such as what a student's own Set.of gives, stays as it is. */
    @SuppressWarnings("unchecked")
    public static <T> T fixed(T made) {
        if (made == null || !made.getClass().getName().startsWith("java.util.ImmutableCollections")) return made;
        if (made instanceof Set) return (T) Collections.unmodifiableSet(new LinkedHashSet<>(sorted((Set<?>) made)));
        if (!(made instanceof Map)) return made;
        Map<?, ?> map = (Map<?, ?>) made;
        Map<Object, Object> copy = new LinkedHashMap<>();
        for (Object key : sorted(map.keySet())) copy.put(key, map.get(key));
        return (T) Collections.unmodifiableMap(copy);
    }

    private static List<Object> sorted(Set<?> items) {
        List<Object> list = new ArrayList<>(items);
        list.sort(new Order());
        return list;
    }

    @Override
    public int compare(Object one, Object other) {
        return String.valueOf(one).compareTo(String.valueOf(other));
    }
}
