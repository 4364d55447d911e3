package labchecker.library;

import java.io.InputStream;
import java.io.PrintStream;

/** The standard streams, for code that goes round System.in and System.out. The real ones carry the runner's messages. */
public final class Terminal {

    static InputStream keyboard;
    static PrintStream screen;
    static Console console;
    private static boolean isWatched;

    private Terminal() {}

    /** Takes the streams as they are now, before the student's code can set others. */
    public static void connect(boolean isForAPerson) {
        keyboard = System.in;
        screen = System.out;
        console = null;
        isWatched = isForAPerson;
    }

    static void clear() {
        if (isWatched) screen.print("\033[H\033[2J");
    }
}
