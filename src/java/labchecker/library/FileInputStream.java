package labchecker.library;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.InputStream;

/** Reads FileDescriptor.in from our keyboard. */
public class FileInputStream extends java.io.FileInputStream {

    private final InputStream in;

    public FileInputStream(FileDescriptor descriptor) {
        super(Terminal.hide(descriptor));
        in = Terminal.owns(descriptor) ? Terminal.keyboard : new java.io.FileInputStream(descriptor);
    }

    @Override
    public int read() throws IOException {
        return in.read();
    }

    @Override
    public int read(byte[] bytes) throws IOException {
        return in.read(bytes);
    }

    @Override
    public int read(byte[] bytes, int start, int length) throws IOException {
        return in.read(bytes, start, length);
    }

    @Override
    public int available() throws IOException {
        return in.available();
    }
}
