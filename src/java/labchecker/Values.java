package labchecker;

import greenfoot.Actor;
import greenfoot.Stage;
import java.lang.reflect.Array;
import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Describes values without running any of the student's code. Equal descriptions share one entry of a table. */
final class Values {

    private static final int DEEPEST = 4;
    private static final int MOST_ITEMS = 100;
    private static final int MOST_IN_A_SCOPE = 1_000;
    private static final int LONGEST_TEXT = 300;
    private static final int ITEMS_IN_A_LINE = 8;
    private static final Map<Class<?>, String> KINDS = Map.ofEntries(
        Map.entry(Byte.class, "byte"),
        Map.entry(Short.class, "short"),
        Map.entry(Character.class, "char"),
        Map.entry(Integer.class, "int"),
        Map.entry(Long.class, "long"),
        Map.entry(Float.class, "float"),
        Map.entry(Double.class, "double"),
        Map.entry(Boolean.class, "boolean"),
        Map.entry(String.class, "String")
    );

    /** Each entry's JSON, and its index. */
    final Map<String, Integer> table = new LinkedHashMap<>();
    int characters;
    private int room;

    int keep(Object entry) {
        String json = Json.of(entry);
        if (table.putIfAbsent(json, table.size()) == null) characters += json.length();
        return table.get(json);
    }

    int locals(Object self, String names, Object[] values) {
        Map<String, Object> members = new LinkedHashMap<>();
        String[] each = names.split(" ");
        for (int at = 0; at < values.length; at++) members.put(each[at], values[at]);
        if (self != null) members.put("this", self);
        return scope(members);
    }

    /** The secret is wanted in every class of the Greenfoot lab. */
    int statics(Class<?> type) {
        Map<String, Object> members = fields(type, null, false);
        if (Stage.world() != null) members.putIfAbsent("secret", Secrets.get());
        return scope(members);
    }

    int constants(Class<?> type) {
        return scope(fields(type, null, true));
    }

    private int scope(Map<String, Object> members) {
        room = MOST_IN_A_SCOPE;
        return keep(List.of("", entries(members, 0), "object", ""));
    }

    /** The name of each member, and the index of its Value as src/checker/live/recording.ts has it. */
    private List<Object> entries(Map<String, Object> members, int depth) {
        List<Object> entries = new ArrayList<>();
        for (Map.Entry<String, Object> member : members.entrySet()) {
            Object value = member.getValue();
            boolean hasRoom = depth < DEEPEST && room-- > 0;
            List<Object> inside = entries(hasRoom ? membersOf(value) : Map.of(), depth + 1);
            int index = keep(Arrays.asList(textOf(value), inside, kindOf(value), exactly(value, hasRoom)));
            entries.add(List.of(member.getKey(), index));
        }
        return entries;
    }

    private static String kindOf(Object value) {
        if (value == null) return "null";
        if (value instanceof Enum) return "enum";
        return value.getClass().isArray() ? "array" : KINDS.getOrDefault(value.getClass(), "object");
    }

    /** What a watch calculates with. Null if the recording holds only a part of the value. */
    private static String exactly(Object value, boolean hasRoom) {
        switch (kindOf(value)) {
            case "object":
                return hasRoom ? "" : null;
            case "array":
                return String.valueOf(Array.getLength(value));
            case "enum":
                return ((Enum<?>) value).name();
            case "char":
                return String.valueOf((int) (char) value);
            case "String":
                return ((String) value).length() > LONGEST_TEXT ? null : (String) value;
            default:
                return String.valueOf(value);
        }
    }

    private static Map<String, Object> membersOf(Object value) {
        Map<String, Object> members = new LinkedHashMap<>();
        if (value == null || value instanceof Enum) return members;
        boolean isJavas = value.getClass().getName().startsWith("java.");
        if (value.getClass().isArray()) {
            for (int at = 0; at < Math.min(MOST_ITEMS, Array.getLength(value)); at++) members.put(
                "[" + at + "]",
                Array.get(value, at)
            );
        } else if (isJavas && (value instanceof Collection || value instanceof Map)) {
            try {
                for (Object item : value instanceof Map ? ((Map<?, ?>) value).entrySet() : (Collection<?>) value) {
                    if (members.size() == MOST_ITEMS) break;
                    if (value instanceof Map) members.put(
                        nameOf(((Map.Entry<?, ?>) item).getKey()),
                        ((Map.Entry<?, ?>) item).getValue()
                    );
                    else members.put("[" + members.size() + "]", item);
                }
            } catch (RuntimeException staleView) {
                // A sublist whose list has changed has no members to show.
            }
        } else return fields(value.getClass(), value, false);
        return members;
    }

    /** Those that the student declared: the static ones if `owner` is null, and of those either the final ones or all but plain constants. */
    private static Map<String, Object> fields(Class<?> type, Object owner, boolean wantsConstants) {
        Map<String, Object> members = new LinkedHashMap<>();
        for (; type != null && Classes.current.isStudents(type.getName()); type = type.getSuperclass()) {
            for (Field field : type.getDeclaredFields()) {
                boolean isStatic = Modifier.isStatic(field.getModifiers());
                boolean isConstant =
                    isStatic &&
                    Modifier.isFinal(field.getModifiers()) &&
                    (field.getType().isPrimitive() || field.getType() == String.class);
                if (
                    isStatic != (owner == null) ||
                    (wantsConstants ? !Modifier.isFinal(field.getModifiers()) : isConstant) ||
                    field.isSynthetic() ||
                    !field.trySetAccessible()
                ) continue;
                try {
                    members.putIfAbsent(field.getName(), field.get(owner));
                } catch (IllegalAccessException impossible) {
                    throw new IllegalStateException(impossible);
                }
            }
        }
        return members;
    }

    /** With the first items of an array or a list. */
    static String textOf(Object value) {
        if (value == null || (!value.getClass().isArray() && !(value instanceof Collection))) return nameOf(value);
        List<String> items = new ArrayList<>();
        for (Object item : membersOf(value).values())
            if (items.size() <= ITEMS_IN_A_LINE) items.add(items.size() < ITEMS_IN_A_LINE ? nameOf(item) : "\u2026");
        return nameOf(value) + " {" + String.join(", ", items) + "}";
    }

    private static String nameOf(Object value) {
        if (value == null || value instanceof Boolean) return String.valueOf(value);
        if (value instanceof Character) return (char) value < ' '
            ? "'\\" + Integer.toOctalString((char) value) + "'"
            : "'" + value + "'";
        if (value instanceof Enum) return ((Enum<?>) value).name();
        String type = value.getClass().getSimpleName();
        if (value.getClass().isArray()) return type.replaceFirst("\\[", "[" + Array.getLength(value));
        if (value instanceof Actor) return type + " (" + Stage.x((Actor) value) + ", " + Stage.y((Actor) value) + ")";
        if (!value.getClass().getName().startsWith("java.")) return type;
        if (!(value instanceof CharSequence)) return value instanceof Number ? value.toString() : type;
        CharSequence text = (CharSequence) value;
        return Json.of(text.length() > LONGEST_TEXT ? text.subSequence(0, LONGEST_TEXT) + "\u2026" : text);
    }
}
