package labchecker.library;

import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.LocalDateTime;
import java.time.LocalTime;
import java.time.OffsetDateTime;
import java.time.ZoneId;
import java.time.ZoneOffset;
import java.time.ZonedDateTime;
import java.util.Calendar;
import java.util.Date;
import java.util.GregorianCalendar;
import java.util.concurrent.TimeUnit;
import labchecker.Threads;

/**
 * The student's clock. After `reset` it moves by a seeded, uneven step whenever it is read, and no pause is waited out.
 * A game that a person plays is never reset, and has the real one.
 */
public final class Time {

    private static final long START_MILLIS = 1_700_000_000_000L;
    private static final int MILLION = 1_000_000;
    /** Wide enough that each of the last two digits of the milliseconds can be anything at the next reading. */
    private static final int LONGEST_STEP_NANOS = 120 * MILLION;
    private static final long LONGEST_BREAK_NANOS = 10_000_000L * MILLION;

    private static java.util.SplittableRandom steps;
    private static Thread student;
    private static long nanos;

    private Time() {}

    public static void reset(long seed, Thread studentsThread) {
        steps = new java.util.SplittableRandom(~seed);
        student = studentsThread;
        nanos = 0;
        letPass();
    }

    public static void letPass() {
        nanos += steps.nextLong(LONGEST_BREAK_NANOS);
    }

    public static long nanoTime() {
        return steps == null ? System.nanoTime() : (nanos += 1 + steps.nextInt(LONGEST_STEP_NANOS));
    }

    public static long currentTimeMillis() {
        return steps == null ? System.currentTimeMillis() : START_MILLIS + nanoTime() / MILLION;
    }

    /** A thread of the student's own does sleep, or it would spin. So would main, if it is waiting for one. */
    public static void sleep(long millis) throws InterruptedException {
        boolean isSkipped = Thread.currentThread() == student;
        if (isSkipped) nanos += millis * MILLION;
        if (!isSkipped) Thread.sleep(millis);
        else if (Threads.areAnyRunning()) Thread.sleep(1);
    }

    public static void sleep(long millis, int andNanos) throws InterruptedException {
        sleep(millis);
    }

    public static void sleep(Duration time) throws InterruptedException {
        sleep(time.toMillis());
    }

    public static void sleepIn(TimeUnit unit, long time) throws InterruptedException {
        sleep(unit.toMillis(time));
    }

    public static Calendar getInstance() {
        return newGregorianCalendar();
    }

    public static GregorianCalendar newGregorianCalendar() {
        GregorianCalendar now = new GregorianCalendar();
        now.setTimeInMillis(currentTimeMillis());
        return now;
    }

    public static Date newDate() {
        return new Date(currentTimeMillis());
    }

    public static Clock system(ZoneId zone) {
        return new Clock() {
            @Override
            public ZoneId getZone() {
                return zone;
            }

            @Override
            public Clock withZone(ZoneId other) {
                return Time.system(other);
            }

            @Override
            public Instant instant() {
                return currentInstant();
            }
        };
    }

    public static Clock systemUTC() {
        return system(ZoneOffset.UTC);
    }

    public static Clock systemDefaultZone() {
        return system(ZoneId.systemDefault());
    }

    public static Instant currentInstant() {
        return steps == null ? Instant.now() : Instant.ofEpochMilli(START_MILLIS).plusNanos(nanoTime());
    }

    public static LocalDate currentLocalDate() {
        return LocalDate.now(systemDefaultZone());
    }

    public static LocalDate currentLocalDate(ZoneId zone) {
        return LocalDate.now(system(zone));
    }

    public static LocalTime currentLocalTime() {
        return LocalTime.now(systemDefaultZone());
    }

    public static LocalTime currentLocalTime(ZoneId zone) {
        return LocalTime.now(system(zone));
    }

    public static LocalDateTime currentLocalDateTime() {
        return LocalDateTime.now(systemDefaultZone());
    }

    public static LocalDateTime currentLocalDateTime(ZoneId zone) {
        return LocalDateTime.now(system(zone));
    }

    public static ZonedDateTime currentZonedDateTime() {
        return ZonedDateTime.now(systemDefaultZone());
    }

    public static ZonedDateTime currentZonedDateTime(ZoneId zone) {
        return ZonedDateTime.now(system(zone));
    }

    public static OffsetDateTime currentOffsetDateTime() {
        return OffsetDateTime.now(systemDefaultZone());
    }

    public static OffsetDateTime currentOffsetDateTime(ZoneId zone) {
        return OffsetDateTime.now(system(zone));
    }
}
