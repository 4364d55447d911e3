package labchecker.library;

import java.io.FileDescriptor;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.nio.CharBuffer;
import java.nio.charset.StandardCharsets;

/** Reads FileDescriptor.in from our keyboard. */
public class FileReader extends java.io.FileReader {

    private final Reader in;

    public FileReader(FileDescriptor descriptor) {
        super(Terminal.hide(descriptor));
        in = new InputStreamReader(new FileInputStream(descriptor), StandardCharsets.UTF_8);
    }

    @Override
    public int read() throws IOException {
        return in.read();
    }

    @Override
    public int read(char[] letters, int start, int length) throws IOException {
        return in.read(letters, start, length);
    }

    @Override
    public int read(CharBuffer letters) throws IOException {
        return in.read(letters);
    }

    @Override
    public boolean ready() throws IOException {
        return in.ready();
    }
}
