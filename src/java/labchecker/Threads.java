package labchecker;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** The threads that the student's code has started, itself or through the library. */
public final class Threads {

    /** Far more than a game has a use for, and far fewer than would hold up the machine. */
    static final int MOST = 200;
    static final String TOO_MANY = "too many threads";
    private static final long STARTING_NANOS = 100_000_000;
    private static final int ENDING_MILLIS = 50;

    private static List<Thread> ours = List.of();

    private Threads() {}

    /** Takes all that are there now for the checker's and the JVM's. */
    static void noteOurs() {
        ours = all();
    }

    public static boolean areAnyRunning() {
        return !students().isEmpty();
    }

    /** Java does so when main returns. If main has played the game, any other thread gets a moment to take it over. */
    static void awaitNonDaemons(Keyboard keyboard) throws InterruptedException {
        long start = System.nanoTime();
        while (
            students()
                .stream()
                .anyMatch(thread -> !thread.isDaemon())
        ) {
            if (keyboard.wasLastReadByMain && System.nanoTime() - start > STARTING_NANOS) return;
            Guard.end();
            Thread.sleep(1);
        }
    }

    /** False if one is still there, and so could run in a later check. */
    static boolean endAll() {
        List<Thread> left = students();
        if (left.isEmpty()) return true;
        Guard.stop("exit");
        try {
            for (Thread thread : left) thread.interrupt();
            long until = System.nanoTime() + ENDING_MILLIS * 1_000_000L;
            for (Thread thread : left) thread.join(Math.max(1, (until - System.nanoTime()) / 1_000_000));
        } catch (Throwable fromTheStudentsThread) {
            return false;
        }
        Guard.takeStop();
        return students().isEmpty();
    }

    /** Told apart by identity, whatever the student's equals says. */
    private static List<Thread> students() {
        List<Thread> found = new ArrayList<>();
        for (Thread thread : all()) {
            boolean isOurs = false;
            for (Thread other : ours) isOurs |= other == thread;
            if (!isOurs) found.add(thread);
        }
        return found;
    }

    private static List<Thread> all() {
        ThreadGroup root = Thread.currentThread().getThreadGroup();
        while (root.getParent() != null) root = root.getParent();
        Thread[] room = new Thread[root.activeCount() + MOST];
        int count = root.enumerate(room);
        return Arrays.asList(room).subList(0, count);
    }
}
