package labchecker;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Ends the program for what fuel cannot stop: a loop inside a library, a wait for ever, or an exit that was not hooked. */
final class Watchdog extends Thread {

    private static final int LOOK_MILLIS = 100;
    /** Processor time, which a busy machine does not add to. */
    private static final long CPU_MILLIS = 8_000;
    private static final int LOOKS_WHILE_WAITING = 50;
    private static final int LOOKS_WITHOUT_PROGRESS = 300;

    static final Thread STUDENT = Thread.currentThread();
    private static final AtomicLong BEAT = new AtomicLong();
    /** False while the runner waits for its parent. */
    static volatile boolean isRunning;

    static void install() {
        Runtime.getRuntime().addShutdownHook(
            new Thread() {
                @Override
                public void run() {
                    abort("exit");
                }
            }
        );
        Thread watch = new Watchdog();
        watch.setDaemon(true);
        watch.start();
    }

    static void beat() {
        BEAT.lazySet(BEAT.getPlain() + 1);
    }

    private static synchronized void abort(String kind) {
        Runner.report(kind, "", STUDENT.getStackTrace());
        // Once this JVM has ended, its parent no longer signals its group.
        for (Object started : ProcessHandle.current().descendants().toArray())
            ((ProcessHandle) started).destroyForcibly();
        Runner.finish(false);
        Wire.flush();
        Runtime.getRuntime().halt(1);
    }

    @Override
    public void run() {
        long seen = 0,
            firstCpu = -1,
            lastCpu = -1;
        for (int waiting = 0, idle = 0; ; ) {
            try {
                sleep(LOOK_MILLIS);
            } catch (InterruptedException ignored) {
                // Keep watching.
            }
            if (!isRunning || BEAT.get() != seen) {
                seen = BEAT.get();
                firstCpu = -1;
                waiting = idle = 0;
                continue;
            }
            long cpu = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
            if (firstCpu < 0) firstCpu = cpu;
            if (STUDENT.getState() != State.RUNNABLE) waiting++;
            if (cpu == lastCpu) idle++;
            lastCpu = cpu;
            if (cpu - firstCpu > CPU_MILLIS) abort("endless");
            if (waiting > LOOKS_WHILE_WAITING || idle > LOOKS_WITHOUT_PROGRESS) abort("stuck");
        }
    }
}
