package labchecker.library;

import java.io.BufferedWriter;
import java.io.File;
import java.io.FilterOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.channels.SeekableByteChannel;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.CopyOption;
import java.nio.file.Files;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.attribute.FileAttribute;
import java.util.Formatter;
import java.util.Locale;
import labchecker.Disk;

/** The ways to write a file that do not go through a constructor, each counted by Disk. */
public final class Writing {

    private Writing() {}

    public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
        return new FilterOutputStream(Files.newOutputStream(opening(path), options)) {
            @Override
            public void write(int value) throws IOException {
                Disk.count(1);
                out.write(value);
            }

            @Override
            public void write(byte[] bytes, int start, int length) throws IOException {
                Disk.count(length);
                out.write(bytes, start, length);
            }
        };
    }

    public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption... options)
        throws IOException {
        return new BufferedWriter(new OutputStreamWriter(newOutputStream(path, options), charset.newEncoder()));
    }

    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException {
        return newBufferedWriter(path, StandardCharsets.UTF_8, options);
    }

    public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
        Disk.count(bytes.length);
        return Files.write(opening(path), bytes, options);
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, Charset charset, OpenOption... options)
        throws IOException {
        try (BufferedWriter out = newBufferedWriter(path, charset, options)) {
            for (CharSequence line : lines) out.append(line).append(System.lineSeparator());
        }
        return path;
    }

    public static Path write(Path path, Iterable<? extends CharSequence> lines, OpenOption... options)
        throws IOException {
        return write(path, lines, StandardCharsets.UTF_8, options);
    }

    public static Path writeString(Path path, CharSequence text, Charset charset, OpenOption... options)
        throws IOException {
        Disk.count(text.length());
        return Files.writeString(opening(path), text, charset, options);
    }

    public static Path writeString(Path path, CharSequence text, OpenOption... options) throws IOException {
        return writeString(path, text, StandardCharsets.UTF_8, options);
    }

    public static Path copy(Path from, Path to, CopyOption... options) throws IOException {
        Disk.count(Files.size(from));
        return Files.copy(from, opening(to), options);
    }

    public static long copy(InputStream from, Path to, CopyOption... options) throws IOException {
        long bytes = Files.copy(from, opening(to), options);
        Disk.count(bytes);
        return bytes;
    }

    public static Path createFile(Path path, FileAttribute<?>... attributes) throws IOException {
        return Files.createFile(opening(path), attributes);
    }

    public static Path createDirectory(Path path, FileAttribute<?>... attributes) throws IOException {
        return Files.createDirectory(opening(path), attributes);
    }

    public static Path createDirectories(Path path, FileAttribute<?>... attributes) throws IOException {
        return Files.createDirectories(opening(path), attributes);
    }

    public static Path createTempFile(String prefix, String suffix, FileAttribute<?>... attributes) throws IOException {
        return Disk.created(Files.createTempFile(prefix, suffix, attributes).toFile()).toPath();
    }

    public static Path createTempFile(Path folder, String prefix, String suffix, FileAttribute<?>... attributes)
        throws IOException {
        return Disk.created(Files.createTempFile(folder, prefix, suffix, attributes).toFile()).toPath();
    }

    public static File createTempFile(String prefix, String suffix) throws IOException {
        return createTempFile(prefix, suffix, (File) null);
    }

    public static File createTempFile(String prefix, String suffix, File folder) throws IOException {
        return Disk.created(File.createTempFile(prefix, suffix, folder));
    }

    public static boolean createNewFile(File file) throws IOException {
        return Disk.opening(file).createNewFile();
    }

    public static boolean mkdir(File folder) {
        return Disk.opening(folder).mkdir();
    }

    public static boolean mkdirs(File folder) {
        return Disk.opening(folder).mkdirs();
    }

    public static void writeBytes(java.io.RandomAccessFile file, String text) throws IOException {
        Disk.count(text.length());
        file.writeBytes(text);
    }

    public static void writeChars(java.io.RandomAccessFile file, String text) throws IOException {
        Disk.count(2L * text.length());
        file.writeChars(text);
    }

    public static int write(SeekableByteChannel file, ByteBuffer bytes) throws IOException {
        Disk.count(bytes.remaining());
        return file.write(bytes);
    }

    public static int write(FileChannel file, ByteBuffer bytes) throws IOException {
        return write((SeekableByteChannel) file, bytes);
    }

    public static int write(FileChannel file, ByteBuffer bytes, long at) throws IOException {
        Disk.count(bytes.remaining());
        return file.write(bytes, at);
    }

    /** A Formatter that has opened a file writes to a BufferedWriter. */
    public static Formatter format(Formatter out, Locale locale, String format, Object... values) {
        String text = String.format(locale, format, values);
        if (out.out() instanceof BufferedWriter) Disk.count(text.length());
        return out.format("%s", text);
    }

    public static Formatter format(Formatter out, String format, Object... values) {
        return format(out, out.locale(), format, values);
    }

    private static Path opening(Path path) {
        Disk.opening(new File(path.toString()));
        return path;
    }
}
