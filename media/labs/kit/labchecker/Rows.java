package labchecker;

import java.lang.reflect.Method;
import java.util.IdentityHashMap;
import java.util.Map;

/** Runs the console lab's methods over all codes. A code is known by its number in peg order. */
final class Rows {
    private static RowMaker maker;
    private static Object[] rows;
    private static final Map<Object, Integer> NUMBERS = new IdentityHashMap<>();
    /** For a replaced method: its right answers as the extension worked them out, one digit each. */
    private static final String[] TABLES = new String[32];

    private Rows() {}

    static String run(String[] step) throws Exception {
        if (step[0].equals("table")) TABLES[Integer.parseInt(step[1])] = step[2];
        else if (step[0].equals("rows")) build(Runner.type(step[1]), Integer.parseInt(step[2]), step[3].split(" "), step[4].equals("typed"));
        else return sweep(Runner.method(maker.type, step[1], 1), rows[Integer.parseInt(step[2])], Integer.parseInt(step[3]), Integer.parseInt(step[4]));
        return "";
    }

    private static void build(Class<?> type, int pegs, String[] colors, boolean asTyped) throws Exception {
        maker = new RowMaker(type, pegs, colors);
        rows = new Object[(int) Math.pow(colors.length, pegs)];
        NUMBERS.clear();
        for (int number = 0; number < rows.length; number++) {
            Guard.forgiveOutput();
            NUMBERS.put(rows[number] = maker.make(number, asTyped), number);
        }
    }

    /** Calls the method on one row with each row, or each colour, from one number up to another. */
    private static String sweep(Method method, Object row, int from, int to) throws Exception {
        Class<?> parameter = method.getParameterTypes()[0];
        Object[] arguments = parameter == maker.type ? rows : maker.colorsAs(parameter);
        StringBuilder results = new StringBuilder();
        for (int index = from; index < to; index++) {
            Guard.forgiveOutput();
            Object result = method.invoke(row, arguments[index]);
            if (result instanceof Integer) results.append((int) result).append(' ');
            else results.append(result).append(' ');
        }
        return results.toString();
    }

    static boolean hasTable(int method) {
        return TABLES[method] != null;
    }

    static int lookUp(int method, Object row, Object argument) {
        boolean takesRow = maker.type.isInstance(argument);
        int column = takesRow ? numberOf(argument) : maker.colorOf(argument);
        int columns = TABLES[method].length() / rows.length;
        return column < 0 || numberOf(row) < 0 ? 0 : TABLES[method].charAt(numberOf(row) * columns + column) - '0';
    }

    private static int numberOf(Object row) {
        Integer known = NUMBERS.get(row);
        return known != null ? known : maker.numberOf(row);
    }
}
