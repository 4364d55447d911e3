package labchecker.library;

import java.io.BufferedWriter;
import java.io.File;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintStream;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.Formatter;
import java.util.Scanner;

/** In place of the constructors that open a file by its name. */
public final class OpenByName {

    private OpenByName() {}

    public static PrintWriter newPrintWriter(String name) throws IOException {
        return new PrintWriter(new FileOutputStream(name));
    }

    public static PrintWriter newPrintWriter(String name, String charset) throws IOException {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(name), charset)));
    }

    public static PrintWriter newPrintWriter(String name, Charset charset) throws IOException {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(name), charset)));
    }

    public static PrintWriter newPrintWriter(File file) throws IOException {
        return new PrintWriter(new FileOutputStream(file));
    }

    public static PrintWriter newPrintWriter(File file, String charset) throws IOException {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(file), charset)));
    }

    public static PrintWriter newPrintWriter(File file, Charset charset) throws IOException {
        return new PrintWriter(new BufferedWriter(new OutputStreamWriter(new FileOutputStream(file), charset)));
    }

    public static PrintStream newPrintStream(String name) throws IOException {
        return new PrintStream(new FileOutputStream(name));
    }

    public static PrintStream newPrintStream(String name, String charset) throws IOException {
        return new PrintStream(new FileOutputStream(name), false, charset);
    }

    public static PrintStream newPrintStream(String name, Charset charset) throws IOException {
        return new PrintStream(new FileOutputStream(name), false, charset);
    }

    public static PrintStream newPrintStream(File file) throws IOException {
        return new PrintStream(new FileOutputStream(file));
    }

    public static PrintStream newPrintStream(File file, String charset) throws IOException {
        return new PrintStream(new FileOutputStream(file), false, charset);
    }

    public static PrintStream newPrintStream(File file, Charset charset) throws IOException {
        return new PrintStream(new FileOutputStream(file), false, charset);
    }

    public static Formatter newFormatter(String name) throws IOException {
        return new Formatter(new FileOutputStream(name));
    }

    public static Formatter newFormatter(String name, String charset) throws IOException {
        return new Formatter(new FileOutputStream(name), charset);
    }

    public static Formatter newFormatter(File file) throws IOException {
        return new Formatter(new FileOutputStream(file));
    }

    public static Formatter newFormatter(File file, String charset) throws IOException {
        return new Formatter(new FileOutputStream(file), charset);
    }

    public static Scanner newScanner(File file) throws IOException {
        return new Scanner(new FileInputStream(file));
    }

    public static Scanner newScanner(File file, String charset) throws IOException {
        return new Scanner(new FileInputStream(file), charset);
    }

    public static Scanner newScanner(File file, Charset charset) throws IOException {
        return new Scanner(new FileInputStream(file), charset);
    }

    public static Scanner newScanner(Path path) throws IOException {
        return new Scanner(Files.newInputStream(path));
    }

    public static Scanner newScanner(Path path, String charset) throws IOException {
        return new Scanner(Files.newInputStream(path), charset);
    }

    public static Scanner newScanner(Path path, Charset charset) throws IOException {
        return new Scanner(Files.newInputStream(path), charset);
    }
}
