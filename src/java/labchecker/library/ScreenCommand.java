package labchecker.library;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import labchecker.Outside;

/** Stands in for a program that only clears or sets up the terminal, and has ended at once. Any other is refused. */
final class ScreenCommand extends Process {

    private static final Pattern KNOWN = Pattern.compile(
        "(\\S+ ([/-]c|-command) )?(\\S*/)?" +
            "((?<clears>cls|clear|clear-host|reset|tput (clear|reset))|(chcp|color|title|mode|pause)\\b[^&|;]*)",
        Pattern.CASE_INSENSITIVE
    );

    /** `call` is what the student's code has called. */
    ScreenCommand(String command, String call) {
        Matcher known = KNOWN.matcher(command.trim());
        if (!known.matches()) Outside.refuse(call);
        if (known.group("clears") != null) Terminal.clear();
    }

    @Override
    public OutputStream getOutputStream() {
        return OutputStream.nullOutputStream();
    }

    @Override
    public InputStream getInputStream() {
        return InputStream.nullInputStream();
    }

    @Override
    public InputStream getErrorStream() {
        return InputStream.nullInputStream();
    }

    @Override
    public int waitFor() {
        return 0;
    }

    @Override
    public int exitValue() {
        return 0;
    }

    @Override
    public void destroy() {}
}
