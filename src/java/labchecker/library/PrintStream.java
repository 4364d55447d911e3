package labchecker.library;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.nio.charset.Charset;

/** Opens its file through our FileOutputStream, which counts. */
public class PrintStream extends java.io.PrintStream {

    public PrintStream(String name) throws FileNotFoundException {
        this(new File(name));
    }

    public PrintStream(File file) throws FileNotFoundException {
        super(new FileOutputStream(file));
    }

    public PrintStream(String name, String charset) throws IOException {
        this(new File(name), charset);
    }

    public PrintStream(File file, String charset) throws IOException {
        super(new FileOutputStream(file), false, charset);
    }

    public PrintStream(String name, Charset charset) throws FileNotFoundException {
        this(new File(name), charset);
    }

    public PrintStream(File file, Charset charset) throws FileNotFoundException {
        super(new FileOutputStream(file), false, charset);
    }
}
