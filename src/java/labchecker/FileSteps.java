package labchecker;

import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import labchecker.files.ScratchFolder;

/** The checker's own reading and writing of the files in the scratch folder. */
final class FileSteps {

    private static final int READ_BYTES = 1 << 14;

    private FileSteps() {}

    static String write(String name, String base64) {
        ScratchFolder.set(name, Base64.getDecoder().decode(base64));
        return "";
    }

    static String erase(String name) {
        ScratchFolder.set(name, null);
        return "";
    }

    static String read(String name) {
        byte[] bytes = ScratchFolder.get(name);
        return bytes == null ? "" : new String(bytes, 0, Math.min(bytes.length, READ_BYTES), StandardCharsets.UTF_8);
    }

    static String listTextFiles() {
        Map<String, String> files = new LinkedHashMap<>();
        for (String name : ScratchFolder.namesIn("")) {
            byte[] bytes = name.toLowerCase(Locale.ROOT).endsWith(".txt") ? ScratchFolder.get(name) : null;
            if (bytes != null && !ScratchFolder.isAsHandedIn(name)) files.put(
                name,
                Base64.getEncoder().encodeToString(bytes)
            );
        }
        return Json.of(files);
    }
}
