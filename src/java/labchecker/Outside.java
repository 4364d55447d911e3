package labchecker;

import greenfoot.Stage;
import java.util.Locale;
import java.util.SimpleTimeZone;
import java.util.TimeZone;
import java.util.function.Consumer;
import labchecker.files.ScratchFolder;
import labchecker.library.Chance;
import labchecker.library.SystemCalls;
import labchecker.library.Time;

/** What the student's code gets in place of the system. With labchecker.library, it makes a seed repeat a run. */
public final class Outside {

    /** The first path of this run that led out of the working folder, with the calls that were under way. */
    static volatile Throwable pathOutside;
    /** A person who plays a game is told at once. */
    static Consumer<Throwable> atPathOutside;

    private Outside() {}

    /** Nothing that an earlier run has changed is left. */
    static void reset(long seed) {
        Stage.random = Chance.reset(seed);
        SystemCalls.reset();
        ScratchFolder.reset();
        Locale.setDefault(Locale.US);
        pathOutside = null;
    }

    /** The machine's own zone would make the hour differ from one machine to the next. */
    static void setClock(long seed) {
        TimeZone.setDefault(new SimpleTimeZone(0, "UTC"));
        Time.reset(seed, Thread.currentThread());
    }

    /** Between calls, so that a generator seeded from the clock differs each time, as it does between clicks. */
    static void letTimePass() {
        Time.letPass();
    }

    public static void exit(int status) {
        throw Guard.stop(new Stop("exit", String.valueOf(status)));
    }

    /** Never returns. Confinement puts a call of it in front of all that is not on the list. */
    public static void refuse(String what) {
        throw Guard.stop(new Stop("refused", what));
    }

    public static void notePath(String path) {
        if (pathOutside != null) return;
        pathOutside = new Throwable(path);
        if (atPathOutside != null) atPathOutside.accept(pathOutside);
    }
}
