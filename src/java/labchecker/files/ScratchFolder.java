package labchecker.files;

import java.io.FileNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import labchecker.Guard;
import labchecker.Outside;

/**
 * The only files that the student's code has. They are in memory, so no path, link or device name can lead to a real
 * one. Each run starts with those that were handed in. Case does not matter in a name, as on a student's Windows.
 */
public final class ScratchFolder {

    private static final int OPEN_FUEL = 10_000;
    private static final Contents FOLDER = new Contents(new byte[0]);

    private static final Map<String, byte[]> HANDED_IN = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private static final Map<String, Contents> HANDED_IN_FOLDERS = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
    private static final TreeMap<String, Contents> ENTRIES = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);

    private ScratchFolder() {}

    public static synchronized void forgetHandedIn() {
        HANDED_IN.clear();
        HANDED_IN_FOLDERS.clear();
    }

    /** `bytes` is null for a file that is too large. */
    public static synchronized void handIn(String path, byte[] bytes) {
        if (!HANDED_IN.containsKey(path)) HANDED_IN.put(path, bytes);
        for (String above = folderOf(path); !above.isEmpty(); above = folderOf(above)) HANDED_IN_FOLDERS.put(
            above,
            FOLDER
        );
    }

    public static synchronized void reset() {
        ENTRIES.clear();
        ENTRIES.putAll(HANDED_IN_FOLDERS);
        for (Map.Entry<String, byte[]> file : HANDED_IN.entrySet())
            ENTRIES.put(file.getKey(), new Contents(file.getValue()));
        ENTRIES.put("", FOLDER);
        Quota.beginRun();
    }

    /** The checker's own writing, which no limit counts. Null removes the file. */
    public static synchronized void set(String name, byte[] bytes) {
        ENTRIES.remove(name);
        if (bytes != null) ENTRIES.put(name, new Contents(bytes));
    }

    /** The checker's own reading. Null unless it is a file that can be read. */
    public static synchronized byte[] get(String name) {
        Contents contents = ENTRIES.get(name);
        return contents == null || contents == FOLDER || contents.isTooLarge() ? null : contents.toBytes();
    }

    public static synchronized boolean isAsHandedIn(String name) {
        return HANDED_IN.containsKey(name) && ENTRIES.get(name).isStill(HANDED_IN.get(name));
    }

    public static synchronized boolean exists(String path) {
        return ENTRIES.containsKey(placeOf(path));
    }

    public static synchronized boolean isFolder(String path) {
        return ENTRIES.get(placeOf(path)) == FOLDER;
    }

    public static synchronized boolean isFile(String path) {
        return exists(path) && !isFolder(path);
    }

    public static synchronized Contents open(String path) throws FileNotFoundException {
        Guard.call(OPEN_FUEL);
        Contents contents = ENTRIES.get(placeOf(path));
        if (contents == null) throw new FileNotFoundException(path + " (No such file or directory)");
        if (contents == FOLDER) throw new FileNotFoundException(path + " (Is a directory)");
        if (contents.isTooLarge()) Outside.refuse("a large file " + path);
        return contents;
    }

    public static synchronized Contents openOrCreate(String path) throws FileNotFoundException {
        create(path, false);
        return open(path);
    }

    /** False if it is there already, or has no folder to be in. */
    public static synchronized boolean create(String path, boolean asFolder) {
        String place = placeOf(path);
        // An empty folder is not handed in, so a file's folder may be missing through no fault of the student's.
        if (!asFolder && !ENTRIES.containsKey(folderOf(place))) createFolders(folderOf(place));
        if (ENTRIES.containsKey(place) || ENTRIES.get(folderOf(place)) != FOLDER) return false;
        Quota.count(Quota.NEW_FILE_BYTES + place.length());
        ENTRIES.put(place, asFolder ? FOLDER : new Contents(new byte[0]));
        return true;
    }

    public static synchronized boolean createFolders(String path) {
        String place = placeOf(path);
        for (int slash = place.indexOf('/'); slash >= 0; slash = place.indexOf('/', slash + 1)) create(
            place.substring(0, slash),
            true
        );
        return create(place, true);
    }

    /** A folder has to be empty. */
    public static synchronized boolean delete(String path) {
        String place = placeOf(path);
        return !place.isEmpty() && namesIn(place).isEmpty() && ENTRIES.remove(place) != null;
    }

    /** Of a file. It replaces one that is there. */
    public static synchronized boolean move(String from, String to) {
        if (!isFile(from) || isFolder(to) || ENTRIES.get(folderOf(placeOf(to))) != FOLDER) return false;
        Quota.count(to.length());
        ENTRIES.put(placeOf(to), ENTRIES.remove(placeOf(from)));
        return true;
    }

    /** Empty unless it is a folder. */
    public static synchronized List<String> namesIn(String path) {
        String start = placeOf(path).isEmpty() ? "" : placeOf(path) + "/";
        List<String> names = new ArrayList<>();
        for (String other : ENTRIES.tailMap(start, false).keySet()) {
            if (!other.regionMatches(true, 0, start, 0, start.length())) break;
            if (other.indexOf('/', start.length()) < 0) names.add(other.substring(start.length()));
        }
        return names;
    }

    private static String placeOf(String path) {
        Place place = new Place(path, HANDED_IN_FOLDERS);
        if (place.isOutside && !place.path.isEmpty()) Outside.notePath(path);
        return place.path;
    }

    private static String folderOf(String place) {
        return place.substring(0, Math.max(0, place.lastIndexOf('/')));
    }
}
