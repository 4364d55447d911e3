package labchecker.files;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Where a path leads in the scratch folder. Both kinds of slash count, so that it is the same on every system. */
public final class Place {

    /** What the student's code is told. None of them is a folder of this machine. */
    public static final String WORKING_FOLDER = "/project";
    public static final String HOME = "/home";
    public static final String TEMPORARY = "/tmp";

    /** From the scratch folder, with forward slashes. Empty for the folder itself. */
    final String path;
    /** Whether it would have led out of the working folder. */
    final boolean isOutside;

    /** A path that leads outside keeps its last name, and as many folders before it as were handed in. */
    Place(String written, Map<String, ?> handedInFolders) {
        List<String> names = namesIn(written);
        isOutside = names.isEmpty() || hasDrive(written) || !WORKING_FOLDER.equals("/" + names.get(0));
        int first = isOutside ? 0 : 1;
        while (
                isOutside &&
                first < names.size() - 1 &&
                !handedInFolders.containsKey(String.join("/", names.subList(first, names.size() - 1)))
            )
            first++;
        String whole = "/" + String.join("/", names);
        path =
            whole.equals(HOME) || whole.equals(TEMPORARY) ? "" : String.join("/", names.subList(first, names.size()));
    }

    public static String absolute(String written) {
        boolean isAbsolute = written.startsWith("/") || written.startsWith("\\") || hasDrive(written);
        return isAbsolute ? written : WORKING_FOLDER + "/" + written;
    }

    /** Without `.` and `..`. */
    public static String canonical(String written) {
        return "/" + String.join("/", namesIn(written));
    }

    private static boolean hasDrive(String written) {
        return written.startsWith(":", 1) && Character.isLetter(written.charAt(0));
    }

    private static List<String> namesIn(String written) {
        List<String> names = new ArrayList<>();
        for (String name : absolute(written)
            .substring(hasDrive(written) ? 2 : 0)
            .replace('\\', '/')
            .split("/")) {
            if (name.equals("..") && !names.isEmpty()) names.remove(names.size() - 1);
            else if (!name.isEmpty() && !name.equals(".") && !name.equals("..")) names.add(name);
        }
        return names;
    }
}
