package labchecker.library;

import java.io.BufferedReader;
import java.io.BufferedWriter;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.nio.ByteBuffer;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.CopyOption;
import java.nio.file.DirectoryNotEmptyException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.OpenOption;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import labchecker.files.Contents;
import labchecker.files.ScratchFolder;

/** Java's Files, on the scratch folder. A method that is not here is refused. */
public final class Files {

    private Files() {}

    public static boolean exists(Path path, LinkOption... options) {
        return ScratchFolder.exists(path.toString());
    }

    public static boolean notExists(Path path, LinkOption... options) {
        return !exists(path);
    }

    public static boolean isReadable(Path path) {
        return exists(path);
    }

    public static boolean isWritable(Path path) {
        return exists(path);
    }

    public static boolean isDirectory(Path path, LinkOption... options) {
        return ScratchFolder.isFolder(path.toString());
    }

    public static boolean isRegularFile(Path path, LinkOption... options) {
        return ScratchFolder.isFile(path.toString());
    }

    public static long size(Path path) throws IOException {
        return ScratchFolder.open(existing(path)).length();
    }

    public static Stream<Path> list(Path folder) throws IOException {
        return ScratchFolder.namesIn(existing(folder)).stream().map(folder::resolve);
    }

    public static InputStream newInputStream(Path path, OpenOption... options) throws IOException {
        return new FileInputStream(existing(path));
    }

    public static BufferedReader newBufferedReader(Path path, Charset charset) throws IOException {
        return new BufferedReader(new InputStreamReader(newInputStream(path), charset.newDecoder()));
    }

    public static BufferedReader newBufferedReader(Path path) throws IOException {
        return newBufferedReader(path, StandardCharsets.UTF_8);
    }

    public static byte[] readAllBytes(Path path) throws IOException {
        return ScratchFolder.open(existing(path)).toBytes();
    }

    public static String readString(Path path, Charset charset) throws IOException {
        return charset
            .newDecoder()
            .decode(ByteBuffer.wrap(readAllBytes(path)))
            .toString();
    }

    public static String readString(Path path) throws IOException {
        return readString(path, StandardCharsets.UTF_8);
    }

    public static Stream<String> lines(Path path, Charset charset) throws IOException {
        return readString(path, charset).lines();
    }

    public static Stream<String> lines(Path path) throws IOException {
        return readString(path).lines();
    }

    public static List<String> readAllLines(Path path, Charset charset) throws IOException {
        return lines(path, charset).collect(Collectors.toList());
    }

    public static List<String> readAllLines(Path path) throws IOException {
        return readAllLines(path, StandardCharsets.UTF_8);
    }

    public static OutputStream newOutputStream(Path path, OpenOption... options) throws IOException {
        List<OpenOption> given = List.of(options);
        boolean mayCreate = given.isEmpty() || given.contains(StandardOpenOption.CREATE);
        if (given.contains(StandardOpenOption.CREATE_NEW) || (mayCreate && !exists(path))) createFile(path);
        Contents contents = ScratchFolder.open(existing(path));
        if (given.isEmpty() || given.contains(StandardOpenOption.TRUNCATE_EXISTING)) contents.setLength(0);
        return contents.new Cursor().out(given.contains(StandardOpenOption.APPEND));
    }

    public static BufferedWriter newBufferedWriter(Path path, Charset charset, OpenOption... options)
        throws IOException {
        return new BufferedWriter(new OutputStreamWriter(newOutputStream(path, options), charset.newEncoder()));
    }

    public static BufferedWriter newBufferedWriter(Path path, OpenOption... options) throws IOException {
        return newBufferedWriter(path, StandardCharsets.UTF_8, options);
    }

    public static Path write(Path path, byte[] bytes, OpenOption... options) throws IOException {
        newOutputStream(path, options).write(bytes);
        return path;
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
        return write(path, text.toString().getBytes(charset), options);
    }

    public static Path writeString(Path path, CharSequence text, OpenOption... options) throws IOException {
        return writeString(path, text, StandardCharsets.UTF_8, options);
    }

    public static Path copy(Path from, Path to, CopyOption... options) throws IOException {
        requireRoom(to, options);
        return write(to, readAllBytes(from));
    }

    public static Path move(Path from, Path to, CopyOption... options) throws IOException {
        requireRoom(to, options);
        if (!ScratchFolder.move(existing(from), to.toString())) throw new NoSuchFileException(to.toString());
        return to;
    }

    public static Path createFile(Path path, FileAttribute<?>... attributes) throws IOException {
        return create(path, false);
    }

    public static Path createDirectory(Path path, FileAttribute<?>... attributes) throws IOException {
        return create(path, true);
    }

    public static Path createDirectories(Path path, FileAttribute<?>... attributes) throws IOException {
        ScratchFolder.createFolders(path.toString());
        return isDirectory(path) ? path : create(path, true);
    }

    public static Path createTempFile(String prefix, String suffix, FileAttribute<?>... attributes) throws IOException {
        return FileCalls.createTempFile(prefix, suffix).toPath();
    }

    public static Path createTempFile(Path folder, String prefix, String suffix, FileAttribute<?>... attributes)
        throws IOException {
        return FileCalls.createTempFile(prefix, suffix, folder.toFile()).toPath();
    }

    public static void delete(Path path) throws IOException {
        if (!ScratchFolder.delete(existing(path))) throw new DirectoryNotEmptyException(path.toString());
    }

    public static boolean deleteIfExists(Path path) throws IOException {
        if (notExists(path)) return false;
        delete(path);
        return true;
    }

    private static Path create(Path path, boolean asFolder) throws IOException {
        requireRoom(path);
        if (!ScratchFolder.create(path.toString(), asFolder)) throw new NoSuchFileException(path.toString());
        return path;
    }

    private static void requireRoom(Path path, CopyOption... options) throws FileAlreadyExistsException {
        List<CopyOption> given = List.of(options);
        boolean mayReplace =
            given.contains(StandardCopyOption.REPLACE_EXISTING) || given.contains(StandardCopyOption.ATOMIC_MOVE);
        if (exists(path) && !mayReplace) throw new FileAlreadyExistsException(path.toString());
    }

    private static String existing(Path path) throws NoSuchFileException {
        if (notExists(path)) throw new NoSuchFileException(path.toString());
        return path.toString();
    }
}
