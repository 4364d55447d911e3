package labchecker;

import greenfoot.Stage;
import labchecker.library.Chance;
import labchecker.library.Time;

/** What the student's code gets in place of the system. With labchecker.library, it makes a seed repeat a run. */
public final class Outside {

    private Outside() {}

    static void reset(long seed) {
        Stage.random = Chance.reset(seed);
        Time.reset(seed, Watchdog.STUDENT);
        Disk.tidy();
    }

    /** Between calls, so that a generator seeded from the clock differs each time, as it does between clicks. */
    static void letTimePass() {
        Time.letPass();
    }

    public static void exit(int status) {
        throw Guard.stop(new Stop("exit", ""));
    }

    public static String[] idleProgram() {
        return java.io.File.separatorChar == '/'
            ? new String[] { "/bin/sh", "-c", ":" }
            : new String[] { System.getenv("ComSpec"), "/c", "rem" };
    }

    /** The course's GWorld looks a class up by its name for each cell that it reads. */
    public static Class<?> forName(String name) throws ClassNotFoundException {
        return Runner.classes.initialised(name);
    }
}
