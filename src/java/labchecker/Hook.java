package labchecker;

import greenfoot.Actor;
import greenfoot.Stage;

/**
 * Called first by each required method in the checker's copy of the student's code. It notes who calls whom, and
 * lets the engine answer in place of a method that has failed, so that its callers are judged on their own.
 */
public final class Hook {

    private static int replaced;
    static int called;
    /** Those of the replaced methods for which the engine may not answer. A call of one does nothing. */
    private static int skipped;

    private Hook() {}

    static void reset(int replacedMethods, int skippedMethods) {
        replaced = replacedMethods;
        skipped = skippedMethods;
    }

    public static boolean isReplaced(int method) {
        if (((called >> method) & 1) == 0) called |= 1 << method;
        return ((replaced >> method) & 1) != 0;
    }

    public static int answer(int method, Object self, Object argument) {
        if (((skipped >> method) & 1) != 0) return 0;
        if (Rows.standsInFor(method)) return Rows.count(method, self, argument);
        String cell = self instanceof Actor ? Stage.x((Actor) self) + "," + Stage.y((Actor) self) : "";
        String owner = self == null ? "" : self.getClass().getSimpleName();
        return Integer.parseInt(
            Runner.ask("method", String.valueOf(method), String.valueOf(argument), owner, cell, Board.look())
        );
    }

    /** For a method that is declared to return something that is no number. */
    public static <T> T nothing(int answer) {
        return null;
    }

    /** In place of a method's body that does not compile. */
    public static Error broken(int error) {
        return Guard.stop(new Stop("broken", String.valueOf(error)));
    }
}
