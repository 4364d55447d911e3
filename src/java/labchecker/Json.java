package labchecker;

import java.util.LinkedHashMap;
import java.util.Map;

/** Writes maps, collections, numbers, booleans, null and text as JSON. */
public final class Json {

    private Json() {}

    public static Map<String, Object> object(Object... keysAndValues) {
        Map<String, Object> map = new LinkedHashMap<>();
        for (int at = 0; at < keysAndValues.length; at += 2) map.put((String) keysAndValues[at], keysAndValues[at + 1]);
        return map;
    }

    public static String of(Object value) {
        return write(new StringBuilder(), value).toString();
    }

    private static StringBuilder write(StringBuilder out, Object value) {
        if (value == null || value instanceof Number || value instanceof Boolean) return out.append(value);
        String separator = "";
        if (value instanceof Map) {
            out.append('{');
            for (Map.Entry<?, ?> entry : ((Map<?, ?>) value).entrySet()) {
                write(write(out.append(separator), entry.getKey()).append(':'), entry.getValue());
                separator = ",";
            }
            return out.append('}');
        }
        if (value instanceof Iterable) {
            out.append('[');
            for (Object item : (Iterable<?>) value) {
                write(out.append(separator), item);
                separator = ",";
            }
            return out.append(']');
        }
        out.append('"');
        for (char letter : value.toString().toCharArray()) {
            if (letter < ' ') out.append(letter < 16 ? "\\u000" : "\\u00").append(Integer.toHexString(letter));
            else if (letter == '"' || letter == '\\') out.append('\\').append(letter);
            else out.append(letter);
        }
        return out.append('"');
    }
}
