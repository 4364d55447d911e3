package labchecker.library;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.InputStreamReader;
import java.nio.charset.Charset;

/** Reads through our FileInputStream. */
public class FileReader extends InputStreamReader {

    public FileReader(String name) throws FileNotFoundException {
        super(new FileInputStream(name));
    }

    public FileReader(String name, Charset charset) throws FileNotFoundException {
        super(new FileInputStream(name), charset);
    }

    public FileReader(File file) throws FileNotFoundException {
        super(new FileInputStream(file));
    }

    public FileReader(File file, Charset charset) throws FileNotFoundException {
        super(new FileInputStream(file), charset);
    }

    public FileReader(FileDescriptor descriptor) {
        super(new FileInputStream(descriptor));
    }
}
