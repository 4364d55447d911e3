package labchecker;

import greenfoot.Stage;
import java.io.Console;
import java.util.Random;

/** What the student's code gets in place of the clock, chance and the system. No pause is waited out, and a seed repeats a run. */
public final class Outside {

    private static Random chance;
    private static long millis;

    private Outside() {}

    static void reset(long seed) {
        // Generators with neighbouring seeds begin alike.
        Stage.random = chance = new Random(new java.util.SplittableRandom(seed).nextLong());
        millis = 1_700_000_000_000L;
        letTimePass();
    }

    /** Between calls, so that a generator seeded from the clock differs each time, as it does between clicks. */
    static void letTimePass() {
        millis += chance.nextInt(10_000_000);
    }

    public static long seed() {
        return chance.nextLong();
    }

    public static double random() {
        return chance.nextDouble();
    }

    public static long currentTimeMillis() {
        return (millis += 10);
    }

    public static long nanoTime() {
        return currentTimeMillis() * 1_000_000;
    }

    public static void sleep(long time, int nanos) throws InterruptedException {
        sleep(time);
    }

    public static void sleep(java.time.Duration time) throws InterruptedException {
        sleep(time.toMillis());
    }

    /** A thread of the student's own does sleep, or it would spin. */
    public static void sleep(long time) throws InterruptedException {
        if (Thread.currentThread() == Watchdog.STUDENT) millis += time;
        else Thread.sleep(time);
    }

    public static void exit(int status) {
        throw Guard.stop(new Stop("exit", ""));
    }

    public static String[] idleProgram() {
        return java.io.File.separatorChar == '/'
            ? new String[] { "/bin/sh", "-c", ":" }
            : new String[] { System.getenv("ComSpec"), "/c", "rem" };
    }

    public static Console console() {
        throw Guard.stop(Stop.unusable("System.console()"));
    }

    /** The course's GWorld looks a class up by its name for each cell that it reads. */
    public static Class<?> forName(String name) throws ClassNotFoundException {
        return Runner.classes.initialised(name);
    }
}
