package labchecker.library;

/** Java 25's IO. Java's own keeps the first System.in that it sees, which may be another student's. */
public final class IO {

    private IO() {}

    public static void print(Object value) {
        System.out.print(value);
        System.out.flush();
    }

    public static void println(Object value) {
        System.out.println(value);
    }

    public static void println() {
        System.out.println();
    }

    public static String readln() {
        return Console.console().readLine();
    }

    public static String readln(String prompt) {
        print(prompt);
        return readln();
    }
}
