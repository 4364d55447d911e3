package labchecker.library;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import labchecker.Disk;

/** Counts what goes to a file. What goes to FileDescriptor.out is printed. */
public class FileOutputStream extends java.io.FileOutputStream {

    /** Null for a file. */
    private OutputStream screen;

    public FileOutputStream(String name) throws FileNotFoundException {
        this(new File(name), false);
    }

    public FileOutputStream(String name, boolean appends) throws FileNotFoundException {
        this(new File(name), appends);
    }

    public FileOutputStream(File file) throws FileNotFoundException {
        this(file, false);
    }

    public FileOutputStream(File file, boolean appends) throws FileNotFoundException {
        super(Disk.opening(file), appends);
    }

    public FileOutputStream(FileDescriptor descriptor) {
        super(Terminal.hide(descriptor));
        if (Terminal.owns(descriptor)) screen = Terminal.screen;
    }

    @Override
    public void write(int value) throws IOException {
        put(new byte[] { (byte) value }, 0, 1);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        put(bytes, 0, bytes.length);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        put(bytes, start, length);
    }

    private void put(byte[] bytes, int start, int length) throws IOException {
        if (screen != null) screen.write(bytes, start, length);
        else {
            Disk.count(length);
            super.write(bytes, start, length);
        }
    }
}
