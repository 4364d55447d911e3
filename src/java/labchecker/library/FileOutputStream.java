package labchecker.library;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import labchecker.files.Contents;
import labchecker.files.ScratchFolder;

/** Writes to the scratch folder or, given a FileDescriptor, prints. */
public class FileOutputStream extends OutputStream {

    /** Null once it is closed. */
    private OutputStream out;

    public FileOutputStream(String name) throws FileNotFoundException {
        this(name, false);
    }

    public FileOutputStream(String name, boolean appends) throws FileNotFoundException {
        Contents contents = ScratchFolder.openOrCreate(name);
        if (!appends) contents.setLength(0);
        out = contents.new Cursor().out(appends);
    }

    public FileOutputStream(File file) throws FileNotFoundException {
        this(file.getPath());
    }

    public FileOutputStream(File file, boolean appends) throws FileNotFoundException {
        this(file.getPath(), appends);
    }

    public FileOutputStream(FileDescriptor descriptor) {
        out = Terminal.screen;
    }

    @Override
    public void write(int value) throws IOException {
        whileOpen().write(value);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        whileOpen().write(bytes, start, length);
    }

    @Override
    public void close() {
        out = null;
    }

    private OutputStream whileOpen() throws IOException {
        if (out == null) throw new IOException("Stream Closed");
        return out;
    }
}
