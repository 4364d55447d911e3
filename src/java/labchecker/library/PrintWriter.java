package labchecker.library;

import java.io.BufferedWriter;
import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.nio.charset.Charset;

/** Opens its file through our FileOutputStream, which counts. */
public class PrintWriter extends java.io.PrintWriter {

    public PrintWriter(String name) throws FileNotFoundException {
        this(new File(name));
    }

    public PrintWriter(File file) throws FileNotFoundException {
        super(new FileOutputStream(file));
    }

    public PrintWriter(String name, String charset) throws IOException {
        this(new File(name), charset);
    }

    public PrintWriter(File file, String charset) throws IOException {
        super(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(file), charset)));
    }

    public PrintWriter(String name, Charset charset) throws FileNotFoundException {
        this(new File(name), charset);
    }

    public PrintWriter(File file, Charset charset) throws FileNotFoundException {
        super(new FileOutputStream(file), false, charset);
    }
}
