package labchecker.compiler;

import java.util.Map;

/**
 * What the text that we insert into a student's sources calls. It is compiled against a class whose name is a secret,
 * and only what was compiled against that is linked to the checker. So the student's own text cannot make these calls.
 */
final class Inserted {

    private static final String DECLARATIONS =
        "public static native void call(int cost);" +
        "public static native void loop(int cost);" +
        "public static native boolean isReplaced(int method);" +
        "public static native Object answer(int method, Object self, Object[] arguments);" +
        "public static native int number(Object answer);" +
        "public static native char letter(Object answer);" +
        "public static native String text(Object answer);" +
        "public static native <T> T nothing(Object answer);" +
        "public static native Error broken(int error);" +
        "public static boolean isOn;" +
        "public static native boolean at(int line, Object self, String names, Object[] locals);" +
        "public static native <T> T fixed(T made);";
    /** All the others are Hook's. */
    private static final Map<String, String> OWNERS = Map.of(
        "call",
        "Guard",
        "loop",
        "Guard",
        "isOn",
        "Trace",
        "at",
        "Trace",
        "fixed",
        "library/Order"
    );

    /** What a call starts with. */
    final String prefix;
    /** A name for a variable of ours. */
    final String variable;
    private final String packageName;

    Inserted(String secret) {
        packageName = secret;
        prefix = secret + ".Inserted.";
        variable = secret + "Variable";
    }

    /** It is compiled with the student's sources, and then left out. */
    Source source() {
        return new Source("Inserted.java", "package " + packageName + "; public class Inserted {" + DECLARATIONS + "}");
    }

    boolean isNamed(String type) {
        return type.equals(packageName + "/Inserted");
    }

    Reference linked(Reference member) {
        return member.in("labchecker/" + OWNERS.getOrDefault(member.name, "Hook"));
    }
}
