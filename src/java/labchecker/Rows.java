package labchecker;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;

/** Calls the console lab's methods. There may be a million codes, so a row is made only when it is first needed. */
final class Rows {

    private static RowMaker maker;
    /** By the code's number in peg order. */
    private static final Map<Integer, Object> ROWS = new HashMap<>();
    /** The same codes again, so that no row is compared with itself. */
    private static final Map<Integer, Object> OTHERS = new HashMap<>();
    private static final Map<Object, int[]> CODES = new IdentityHashMap<>();
    /** What each replaced method counts. */
    private static final Map<Integer, String> QUANTITIES = new HashMap<>();

    private Rows() {}

    static void forget() {
        maker = null;
        ROWS.clear();
        OTHERS.clear();
        CODES.clear();
        QUANTITIES.clear();
    }

    static String make(String[] step) throws Exception {
        Class<?> type = Classes.current.named(step[1]);
        maker = new RowMaker(type, Integer.parseInt(step[2]), step[3].split(" "), step[4].equals("lenient"));
        // One row shows whether the class lets us make any.
        rowOf(maker.codeFrom(0));
        return maker.element.getSimpleName();
    }

    static String askAll(String[] step) throws Exception {
        Method method = methodOf(step);
        Object[] arguments = argumentsFor(method, step[4]);
        for (Object row : rowsFor(step[3], ROWS)) for (Object argument : arguments) ask(method, row, argument);
        return Runner.ANSWERS.toString();
    }

    static String ask(String[] step) throws Exception {
        Method method = methodOf(step);
        Object[] rows = rowsFor(step[3], ROWS);
        Object[] arguments = argumentsFor(method, step[4]);
        Object last = null;
        for (int at = 0; at < rows.length; at++) last = ask(method, rows[at], arguments[at]);
        return Runner.ANSWERS + " " + last;
    }

    static String prepare(String[] step) throws Exception {
        rowsFor(step[3], ROWS);
        argumentsFor(methodOf(step), step[4]);
        return "";
    }

    private static Method methodOf(String[] step) throws NoSuchMethodException {
        Method method = Classes.method(maker.type, step[1], 1);
        Class<?> parameter = method.getParameterTypes()[0];
        if (
            Modifier.isStatic(method.getModifiers()) || (parameter == maker.type) != step[2].equals("row")
        ) throw Stop.unusable(step[1] + "(" + parameter.getSimpleName() + ")");
        return method;
    }

    private static Object[] argumentsFor(Method method, String numbers) throws Exception {
        Class<?> parameter = method.getParameterTypes()[0];
        if (parameter == maker.type) return rowsFor(numbers, OTHERS);
        String[] each = numbers.split(" ");
        Object[] colors = new Object[each.length];
        for (int at = 0; at < each.length; at++) colors[at] = maker.palette(parameter)[Integer.parseInt(each[at])];
        return colors;
    }

    private static Object[] rowsFor(String numbers, Map<Integer, Object> made) throws Exception {
        String[] each = numbers.split(" ");
        Object[] rows = new Object[each.length];
        for (int at = 0; at < each.length; at++) {
            int number = Integer.parseInt(each[at]);
            if (!made.containsKey(number)) made.put(number, rowOf(maker.codeAt(number)));
            rows[at] = made.get(number);
        }
        return rows;
    }

    private static Object rowOf(int[] code) throws Exception {
        Guard.begin();
        try {
            Object row = maker.make(code);
            CODES.put(row, code);
            return row;
        } catch (InvocationTargetException refused) {
            throw Stop.unusable("new " + maker.type.getSimpleName() + "(…)");
        }
    }

    /** An answer is one character, the digit for a small count. */
    private static Object ask(Method method, Object row, Object argument) throws Exception {
        Guard.begin();
        Guard.takePrinted();
        Object result = method.invoke(row, argument);
        Guard.end();
        if (!(result instanceof Number)) throw Stop.unusable(
            method.getReturnType().getSimpleName() + " " + method.getName() + "(…)"
        );
        int count = ((Number) result).intValue();
        Runner.ANSWERS.append(count < -9 || count > 60 ? '~' : (char) ('0' + count));
        return result;
    }

    static String standInFor(String[] step) {
        QUANTITIES.put(Integer.valueOf(step[1]), step[2]);
        return "";
    }

    static boolean standsInFor(int method) {
        return QUANTITIES.containsKey(method);
    }

    /** The right answer of a replaced method. It is 0 for a row that holds no code. */
    static int count(int method, Object row, Object argument) {
        int[] mine = maker == null ? null : codeOf(row);
        if (mine == null) return 0;
        if (QUANTITIES.get(method).equals("color")) return countOf(mine, maker.colorOf(argument), mine.length);
        int[] theirs = codeOf(argument);
        if (theirs == null) return 0;
        int black = 0;
        int shared = 0;
        for (int place = 0; place < mine.length; place++) {
            if (mine[place] == theirs[place]) black++;
            if (countOf(mine, mine[place], place) < countOf(theirs, mine[place], theirs.length)) shared++;
        }
        return QUANTITIES.get(method).equals("black") ? black : shared - black;
    }

    private static int countOf(int[] code, int color, int places) {
        int count = 0;
        for (int place = 0; place < places; place++) if (code[place] == color) count++;
        return count;
    }

    private static int[] codeOf(Object row) {
        if (!maker.type.isInstance(row)) throw Guard.stop(Stop.unusable(maker.type.getSimpleName()));
        int[] known = CODES.get(row);
        return known != null ? known : maker.codeOf(row);
    }
}
