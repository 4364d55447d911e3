package labchecker.library;

import java.io.BufferedReader;
import java.io.Flushable;
import java.io.IOError;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.Locale;

/** What System.console() gives. Java has none unless it runs in a terminal. */
public final class Console implements Flushable {

    private final BufferedReader in = new BufferedReader(new InputStreamReader(Terminal.keyboard, charset()));
    private final java.io.PrintWriter writer = new java.io.PrintWriter(Terminal.screen, true, charset());

    private Console() {}

    public static Console console() {
        if (Terminal.console == null) Terminal.console = new Console();
        return Terminal.console;
    }

    public Reader reader() {
        return in;
    }

    public java.io.PrintWriter writer() {
        return writer;
    }

    public String readLine() {
        flush();
        try {
            return in.readLine();
        } catch (IOException failure) {
            throw new IOError(failure);
        }
    }

    public char[] readPassword() {
        String line = readLine();
        return line == null ? null : line.toCharArray();
    }

    public Console format(String format, Object... values) {
        writer.format(format, values);
        return this;
    }

    public Console printf(String format, Object... values) {
        return format(format, values);
    }

    public String readLine(String format, Object... values) {
        return format(format, values).readLine();
    }

    public char[] readPassword(String format, Object... values) {
        return format(format, values).readPassword();
    }

    public Console format(Locale locale, String format, Object... values) {
        writer.format(locale, format, values);
        return this;
    }

    public Console printf(Locale locale, String format, Object... values) {
        return format(locale, format, values);
    }

    public String readLine(Locale locale, String format, Object... values) {
        return format(locale, format, values).readLine();
    }

    public char[] readPassword(Locale locale, String format, Object... values) {
        return format(locale, format, values).readPassword();
    }

    public Charset charset() {
        return StandardCharsets.UTF_8;
    }

    public boolean isTerminal() {
        return true;
    }

    @Override
    public void flush() {
        writer.flush();
    }
}
