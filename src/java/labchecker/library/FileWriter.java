package labchecker.library;

import java.io.File;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;

/** Writes through our FileOutputStream. */
public class FileWriter extends OutputStreamWriter {

    public FileWriter(String name) throws FileNotFoundException {
        super(new FileOutputStream(name));
    }

    public FileWriter(String name, boolean appends) throws FileNotFoundException {
        super(new FileOutputStream(name, appends));
    }

    public FileWriter(String name, Charset charset) throws FileNotFoundException {
        super(new FileOutputStream(name), charset);
    }

    public FileWriter(String name, Charset charset, boolean appends) throws FileNotFoundException {
        super(new FileOutputStream(name, appends), charset);
    }

    public FileWriter(File file) throws FileNotFoundException {
        super(new FileOutputStream(file));
    }

    public FileWriter(File file, boolean appends) throws FileNotFoundException {
        super(new FileOutputStream(file, appends));
    }

    public FileWriter(File file, Charset charset) throws FileNotFoundException {
        super(new FileOutputStream(file), charset);
    }

    public FileWriter(File file, Charset charset, boolean appends) throws FileNotFoundException {
        super(new FileOutputStream(file, appends), charset);
    }

    public FileWriter(FileDescriptor descriptor) {
        super(new FileOutputStream(descriptor));
    }
}
