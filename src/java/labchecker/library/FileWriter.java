package labchecker.library;

import java.io.File;
import java.io.FileDescriptor;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.Writer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import labchecker.Disk;

/** Counts what goes to a file. What goes to FileDescriptor.out is printed. */
public class FileWriter extends java.io.FileWriter {

    /** Null for a file. */
    private Writer screen;

    public FileWriter(String name) throws IOException {
        this(new File(name));
    }

    public FileWriter(File file) throws IOException {
        super(Disk.opening(file));
    }

    public FileWriter(String name, boolean appends) throws IOException {
        this(new File(name), appends);
    }

    public FileWriter(File file, boolean appends) throws IOException {
        super(Disk.opening(file), appends);
    }

    public FileWriter(String name, Charset charset) throws IOException {
        this(new File(name), charset);
    }

    public FileWriter(File file, Charset charset) throws IOException {
        super(Disk.opening(file), charset);
    }

    public FileWriter(String name, Charset charset, boolean appends) throws IOException {
        this(new File(name), charset, appends);
    }

    public FileWriter(File file, Charset charset, boolean appends) throws IOException {
        super(Disk.opening(file), charset, appends);
    }

    public FileWriter(FileDescriptor descriptor) {
        super(Terminal.hide(descriptor));
        if (Terminal.owns(descriptor)) screen = new OutputStreamWriter(Terminal.screen, StandardCharsets.UTF_8);
    }

    @Override
    public void write(int letter) throws IOException {
        put(new char[] { (char) letter }, 0, 1);
    }

    @Override
    public void write(String text, int start, int length) throws IOException {
        put(text.substring(start, start + length).toCharArray(), 0, length);
    }

    @Override
    public void write(char[] letters, int start, int length) throws IOException {
        put(letters, start, length);
    }

    @Override
    public Writer append(CharSequence text) throws IOException {
        write(String.valueOf(text));
        return this;
    }

    @Override
    public void flush() throws IOException {
        if (screen != null) screen.flush();
        else super.flush();
    }

    @Override
    public void close() throws IOException {
        if (screen != null) screen.flush();
        super.close();
    }

    private void put(char[] letters, int start, int length) throws IOException {
        if (screen != null) screen.write(letters, start, length);
        else {
            Disk.count(length);
            super.write(letters, start, length);
        }
    }
}
