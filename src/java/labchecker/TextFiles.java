package labchecker;

import java.io.File;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** The checker's own reading and writing of the files in the student's working folder. */
final class TextFiles {

    private static final int READ_BYTES = 1 << 14;

    private TextFiles() {}

    static String write(String name, String text) throws IOException {
        // Some file systems flush a file that is overwritten, which takes longer than the whole call.
        File target = inAnyCase(name);
        target.delete();
        try (OutputStream file = new FileOutputStream(target)) {
            file.write(text.getBytes(StandardCharsets.UTF_8));
        }
        return "";
    }

    /** Windows keeps a file that the student's code has left open, which is then simply an old save. */
    static String erase(String name) {
        inAnyCase(name).delete();
        return "";
    }

    static String read(String name) throws IOException {
        File source = inAnyCase(name);
        if (!source.isFile()) return "";
        try (InputStream file = new FileInputStream(source)) {
            return new String(file.readNBytes(READ_BYTES), StandardCharsets.UTF_8);
        }
    }

    /** As on the student's Windows. A spelling other than ours is the one that the student's code uses. */
    private static File inAnyCase(String name) {
        for (String other : new File(".").list())
            if (other.equalsIgnoreCase(name) && !other.equals(name)) return new File(other);
        return new File(name);
    }
}
