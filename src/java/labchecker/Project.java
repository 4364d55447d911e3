package labchecker;

import java.util.Base64;
import java.util.LinkedHashMap;
import java.util.Map;
import labchecker.files.ScratchFolder;

/** The classes and the files that each run starts from. */
final class Project {

    private static Map<String, byte[]> classes = new LinkedHashMap<>();

    private Project() {}

    static boolean isAddedBy(String[] step) {
        return step[0].equals("class") || step[0].equals("file") || step[0].equals("largeFile");
    }

    static String add(String[] step) {
        byte[] bytes = step[0].equals("largeFile") ? null : Base64.getDecoder().decode(step[2]);
        if (step[0].equals("class")) classes.put(step[1], bytes);
        else ScratchFolder.handIn(step[1], bytes);
        return "";
    }

    static void start(long seed) {
        Classes.current = new Classes(classes);
        Outside.reset(seed);
    }

    static void forget() {
        classes = new LinkedHashMap<>();
        ScratchFolder.forgetHandedIn();
    }
}
