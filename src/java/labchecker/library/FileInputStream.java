package labchecker.library;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.FilterInputStream;
import java.io.InputStream;
import labchecker.files.ScratchFolder;

/** Reads from the scratch folder or, given a FileDescriptor, from our keyboard. */
public class FileInputStream extends FilterInputStream {

    public FileInputStream(String name) throws FileNotFoundException {
        super(ScratchFolder.open(name).new Cursor().in);
    }

    public FileInputStream(File file) throws FileNotFoundException {
        this(file.getPath());
    }

    public FileInputStream(FileDescriptor descriptor) {
        super(descriptor == FileDescriptor.in ? Terminal.keyboard : InputStream.nullInputStream());
    }
}
