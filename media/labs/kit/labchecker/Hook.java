package labchecker;

import greenfoot.Actor;
import greenfoot.Stage;

/**
 * Called first by each required method in the temporary copy of the student's code. It notes who calls whom, and
 * lets the extension answer in place of a method that has failed, so that its callers are judged on their own.
 */
public final class Hook {
    static int replaced;
    private static int called;

    private Hook() {}

    public static boolean isReplaced(int method) {
        called |= 1 << method;
        return (replaced >> method & 1) != 0;
    }

    public static int answer(int method, Object self, Object argument) {
        if (Rows.hasTable(method)) return Rows.lookUp(method, self, argument);
        String cell = self instanceof Actor ? Stage.appendCell(new StringBuilder(), (Actor) self).toString() : "";
        return Integer.parseInt(Runner.ask("method", String.valueOf(method), String.valueOf(argument), cell, Board.look()));
    }

    static String calledMask() {
        String mask = String.valueOf(called);
        called = 0;
        return mask;
    }
}
