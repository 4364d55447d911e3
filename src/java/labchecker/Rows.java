package labchecker;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.IdentityHashMap;
import java.util.Map;

/** Calls the console lab's methods. A code is known by its number in peg order. */
final class Rows {

    private static RowMaker maker;
    private static Object[] rows;
    /** The same codes again, so that no row is compared with itself. */
    private static Object[] others;
    private static final Map<Object, Integer> NUMBERS = new IdentityHashMap<>();
    /** For a replaced method: its right answers as the engine worked them out, one digit each. */
    private static final String[] TABLES = new String[32];

    private Rows() {}

    static String make(String[] step) throws Exception {
        return build(
            Runner.classes.named(step[1]),
            Integer.parseInt(step[2]),
            step[3].split(" "),
            step[4].equals("lenient")
        );
    }

    static String keepTable(String[] step) {
        TABLES[Integer.parseInt(step[1])] = step[2];
        return "";
    }

    static String askAll(String[] step) throws Exception {
        Method method = methodOf(step);
        Object[] arguments = argumentsFor(method);
        for (Object row : rows) for (Object argument : arguments) ask(method, row, argument);
        return Runner.ANSWERS.toString();
    }

    static String ask(String[] step) throws Exception {
        Method method = methodOf(step);
        Object[] arguments = argumentsFor(method);
        Object last = null;
        for (String text : step[3].split(" ")) {
            int pair = Integer.parseInt(text);
            last = ask(method, rows[pair / arguments.length], arguments[pair % arguments.length]);
        }
        return Runner.ANSWERS + " " + last;
    }

    private static Method methodOf(String[] step) throws NoSuchMethodException {
        Method method = Classes.method(maker.type, step[1], 1);
        Class<?> parameter = method.getParameterTypes()[0];
        if (
            Modifier.isStatic(method.getModifiers()) || (parameter == maker.type) != step[2].equals("row")
        ) throw Stop.unusable(step[1] + "(" + parameter.getSimpleName() + ")");
        return method;
    }

    private static Object[] argumentsFor(Method method) {
        Class<?> parameter = method.getParameterTypes()[0];
        return parameter == maker.type ? others : maker.palette(parameter);
    }

    private static String build(Class<?> type, int pegs, String[] colors, boolean isLenient) throws Exception {
        maker = new RowMaker(type, pegs, colors, isLenient);
        rows = new Object[(int) Math.pow(colors.length, pegs)];
        others = new Object[rows.length];
        NUMBERS.clear();
        try {
            for (int number = 0; number < rows.length; number++) {
                Guard.begin();
                NUMBERS.put((rows[number] = maker.make(number)), number);
                NUMBERS.put((others[number] = maker.make(number)), number);
            }
        } catch (InvocationTargetException refused) {
            throw Stop.unusable("new " + type.getSimpleName() + "(…)");
        }
        return maker.element.getSimpleName();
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

    static boolean hasTable(int method) {
        return TABLES[method] != null;
    }

    static int lookUp(int method, Object row, Object argument) {
        int column = maker.type.isInstance(argument) ? numberOf(argument) : maker.colorOf(argument);
        int columns = TABLES[method].length() / rows.length;
        return column < 0 || numberOf(row) < 0 ? 0 : TABLES[method].charAt(numberOf(row) * columns + column) - '0';
    }

    private static int numberOf(Object row) {
        Integer known = NUMBERS.get(row);
        return known != null ? known : maker.numberOf(row);
    }
}
