package labchecker.library;

import java.io.File;
import java.io.FileFilter;
import java.io.FilenameFilter;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import labchecker.files.Place;
import labchecker.files.ScratchFolder;

/** In place of what File, Path and Class have that would look at the disk, or differs between systems. */
public final class FileCalls {

    private FileCalls() {}

    public static File newFile(String path) {
        return new File(withSlashes(path));
    }

    public static File newFile(String folder, String name) {
        return new File(folder == null ? null : withSlashes(folder), withSlashes(name));
    }

    public static File newFile(File folder, String name) {
        return new File(folder, withSlashes(name));
    }

    public static Path get(String first, String... more) {
        return Path.of(withSlashes(first), withSlashes(String.join("/", more)));
    }

    public static Path of(String first, String... more) {
        return get(first, more);
    }

    /** So that a path from Windows has its folders and its name on any system. */
    private static String withSlashes(String path) {
        return path.replace('\\', '/');
    }

    public static boolean exists(File file) {
        return ScratchFolder.exists(file.getPath());
    }

    public static boolean canRead(File file) {
        return exists(file);
    }

    public static boolean canWrite(File file) {
        return exists(file);
    }

    public static boolean isFile(File file) {
        return ScratchFolder.isFile(file.getPath());
    }

    public static boolean isDirectory(File file) {
        return ScratchFolder.isFolder(file.getPath());
    }

    public static boolean isHidden(File file) {
        return file.getName().startsWith(".");
    }

    public static long length(File file) throws IOException {
        return isFile(file) ? ScratchFolder.open(file.getPath()).length() : 0;
    }

    public static String[] list(File folder) {
        return list(folder, null);
    }

    public static String[] list(File folder, FilenameFilter filter) {
        List<String> names = new ArrayList<>();
        for (String name : ScratchFolder.namesIn(folder.getPath()))
            if (filter == null || filter.accept(folder, name)) names.add(name);
        return isDirectory(folder) ? names.toArray(new String[0]) : null;
    }

    public static File[] listFiles(File folder) {
        return listFiles(folder, (FileFilter) null);
    }

    public static File[] listFiles(File folder, FilenameFilter filter) {
        return listFiles(folder, file -> filter == null || filter.accept(folder, file.getName()));
    }

    public static File[] listFiles(File folder, FileFilter filter) {
        List<File> files = new ArrayList<>();
        for (String name : ScratchFolder.namesIn(folder.getPath())) {
            File file = new File(folder, name);
            if (filter == null || filter.accept(file)) files.add(file);
        }
        return isDirectory(folder) ? files.toArray(new File[0]) : null;
    }

    public static boolean createNewFile(File file) throws IOException {
        boolean isNew = !exists(file);
        if (isNew && !ScratchFolder.create(file.getPath(), false)) throw new IOException("No such file or directory");
        return isNew;
    }

    public static File createTempFile(String prefix, String suffix) throws IOException {
        return createTempFile(prefix, suffix, null);
    }

    public static File createTempFile(String prefix, String suffix, File folder) throws IOException {
        String name = (prefix == null ? "" : prefix) + (Chance.seed() >>> 1) + (suffix == null ? ".tmp" : suffix);
        File file = new File(folder == null ? new File(Place.WORKING_FOLDER, ".temporary") : folder, name);
        createNewFile(file);
        return file;
    }

    public static boolean mkdir(File folder) {
        return ScratchFolder.create(folder.getPath(), true);
    }

    public static boolean mkdirs(File folder) {
        return ScratchFolder.createFolders(folder.getPath());
    }

    public static boolean renameTo(File from, File to) {
        return ScratchFolder.move(from.getPath(), to.getPath());
    }

    public static boolean delete(File file) {
        return ScratchFolder.delete(file.getPath());
    }

    /** The whole scratch folder goes then. */
    public static void deleteOnExit(File file) {}

    public static File getAbsoluteFile(File file) {
        return new File(Place.absolute(file.getPath()));
    }

    public static String getAbsolutePath(File file) {
        return getAbsoluteFile(file).getPath();
    }

    public static File getCanonicalFile(File file) {
        return new File(Place.canonical(file.getPath()));
    }

    public static String getCanonicalPath(File file) {
        return getCanonicalFile(file).getPath();
    }

    public static Path toAbsolutePath(Path path) {
        return getAbsoluteFile(path.toFile()).toPath();
    }

    public static InputStream getResourceAsStream(Class<?> type, String name) throws IOException {
        String inPackage = type.getPackageName().replace('.', '/') + "/" + name;
        InputStream beside = name.startsWith("/") ? null : getResourceAsStream(type.getClassLoader(), inPackage);
        return beside != null ? beside : getResourceAsStream(type.getClassLoader(), name);
    }

    public static InputStream getSystemResourceAsStream(String name) throws IOException {
        return getResourceAsStream((ClassLoader) null, name);
    }

    /** Maven keeps them in a folder of their own. */
    public static InputStream getResourceAsStream(ClassLoader loader, String name) throws IOException {
        for (String path : List.of("./" + name, "src/main/resources/" + name))
            if (ScratchFolder.isFile(path)) return new FileInputStream(path);
        return null;
    }
}
