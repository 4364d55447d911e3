package labchecker;

import greenfoot.Actor;
import greenfoot.Stage;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;

/**
 * Called first by each required method in the checker's copy of the student's code. It notes who calls whom, and
 * lets the engine answer in place of a method that has failed, so that its callers are judged on their own.
 */
public final class Hook {

    private static final BitSet REPLACED = new BitSet();
    /** Those of the replaced methods for which the engine may not answer. A call of one does nothing. */
    private static final BitSet SKIPPED = new BitSet();
    private static final BitSet CALLED = new BitSet();

    private Hook() {}

    /** Each is a list of the methods' numbers. */
    static void reset(String replaced, String skipped) {
        fill(REPLACED, replaced);
        fill(SKIPPED, skipped);
    }

    private static void fill(BitSet methods, String numbers) {
        methods.clear();
        for (String number : numbers.split(" ")) if (!number.isEmpty()) methods.set(Integer.parseInt(number));
    }

    /** The numbers of the methods that were entered since it was last asked. */
    static String takeCalled() {
        StringBuilder numbers = new StringBuilder();
        for (int method = CALLED.nextSetBit(0); method >= 0; method = CALLED.nextSetBit(method + 1)) {
            numbers.append(method).append(' ');
        }
        CALLED.clear();
        return numbers.toString();
    }

    public static boolean isReplaced(int method) {
        if (!CALLED.get(method)) CALLED.set(method);
        return REPLACED.get(method);
    }

    /** An Integer or a String. Null if nobody knows the answer, so that the method's own body has to run after all. */
    public static Object answer(int method, Object self, Object[] arguments) {
        if (SKIPPED.get(method)) return "";
        if (Rows.standsInFor(method)) return Rows.count(method, self, arguments.length == 0 ? null : arguments[0]);
        List<String> question = new ArrayList<>();
        question.add("method");
        question.add(String.valueOf(method));
        question.add(self == null ? "" : self.getClass().getSimpleName());
        question.add(self instanceof Actor ? Stage.x((Actor) self) + "," + Stage.y((Actor) self) : "");
        question.add(Board.look());
        for (Object argument : arguments) question.add(String.valueOf(argument));
        String answer = Runner.ask(question.toArray(new String[0]));
        if (answer.equals("!")) throw new IllegalStateException();
        return answer.isEmpty() ? null : answer.substring(1);
    }

    /** The answer for a method that is declared to return a number or a truth value. */
    public static int number(Object answer) {
        if (answer instanceof Integer) return (Integer) answer;
        try {
            return Integer.parseInt((String) answer);
        } catch (NumberFormatException noNumber) {
            return answer.equals("true") ? 1 : 0;
        }
    }

    public static char letter(Object answer) {
        return answer.equals("") ? ' ' : answer.toString().charAt(0);
    }

    public static String text(Object answer) {
        return answer.toString();
    }

    /** For a method that is declared to return anything else. */
    public static <T> T nothing(Object answer) {
        return null;
    }

    /** In place of a method's body that does not compile. */
    public static Error broken(int error) {
        return Guard.stop(new Stop("broken", String.valueOf(error)));
    }
}
