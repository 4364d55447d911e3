package labchecker.library;

import java.util.logging.Level;

/** It only prints. NetBeans writes a call of it into every catch block. */
public final class Logger {

    private Level least = Level.INFO;

    private Logger() {}

    public static Logger getLogger(String name) {
        return new Logger();
    }

    public static Logger getGlobal() {
        return new Logger();
    }

    public void setLevel(Level level) {
        least = level;
    }

    public void log(Level level, String message) {
        if (level.intValue() >= least.intValue()) System.err.println(level + ": " + message);
    }

    public void log(Level level, String message, Throwable thrown) {
        log(level, message + System.lineSeparator() + thrown);
    }

    public void info(String message) {
        log(Level.INFO, message);
    }

    public void warning(String message) {
        log(Level.WARNING, message);
    }

    public void severe(String message) {
        log(Level.SEVERE, message);
    }
}
