package labchecker;

import java.time.Duration;
import java.util.concurrent.atomic.AtomicLong;

/** Ends the program for what fuel cannot stop: a loop inside a library, a wait for ever, or threads without end. */
final class Watchdog extends Thread {

    private static final int LOOK_MILLIS = 100;
    /** Processor time, which a busy machine does not add to. */
    private static final long CPU_MILLIS = 8_000;
    private static final int LOOKS_WHILE_WAITING = 50;
    private static final int LOOKS_WITHOUT_PROGRESS = 300;

    /** The thread that calls the student's code. */
    static volatile Thread student;
    private static final AtomicLong BEAT = new AtomicLong();
    /** False while the runner waits for its parent. */
    static volatile boolean isRunning;

    static void install() {
        Thread watch = new Watchdog();
        watch.setDaemon(true);
        watch.start();
    }

    static void beat() {
        BEAT.lazySet(BEAT.getPlain() + 1);
    }

    private static void abort(String kind, String detail) {
        Runner.report(kind, detail, student.getStackTrace());
        Runner.finish(false);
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
            if (activeCount() > Threads.MOST) abort("refused", Threads.TOO_MANY);
            if (!isRunning || BEAT.get() != seen) {
                seen = BEAT.get();
                firstCpu = -1;
                waiting = idle = 0;
                continue;
            }
            long cpu = ProcessHandle.current().info().totalCpuDuration().orElse(Duration.ZERO).toMillis();
            if (firstCpu < 0) firstCpu = cpu;
            if (student.getState() != State.RUNNABLE) waiting++;
            if (cpu == lastCpu) idle++;
            lastCpu = cpu;
            if (cpu - firstCpu > CPU_MILLIS) abort("endless", "");
            if (waiting > LOOKS_WHILE_WAITING || idle > LOOKS_WITHOUT_PROGRESS) abort("stuck", "");
        }
    }
}
