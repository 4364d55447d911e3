package labchecker.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Where a compile error lies, and how much has to go so that the rest of the file compiles. */
final class Repair {

    /** With a brace too many or too few, the tree no longer says where a body ends. The next member's first word does. */
    private static final Pattern MEMBER = Pattern.compile(
        "^[ \\t]*(public|private|protected|static)\\b",
        Pattern.MULTILINE
    );

    final ClassTree owner;
    final MethodTree method;
    /** Just after the body's closing brace, or where that should be. */
    final int end;

    private Repair(ClassTree owner, MethodTree method, int end) {
        this.owner = owner;
        this.method = method;
        this.end = end;
    }

    /** Null for an error that is in no method's body. */
    static Repair of(Source source, int position, boolean isSyntax) {
        if (NewerJava.lacksClasslessFiles(source)) return null;
        Repair last = null;
        for (ClassTree declared : source.classes()) {
            // After a brace too many, Java 25 takes the rest for a file without a class, and puts the real one inside its own.
            Tree first = declared.getMembers().isEmpty() ? null : declared.getMembers().get(0);
            ClassTree type =
                isSyntax && first instanceof ClassTree && source.start(first) <= source.start(declared)
                    ? (ClassTree) first
                    : declared;
            for (MethodTree method : Source.methodsOf(type)) {
                int start = source.start(method.getBody());
                boolean isLater = last == null || start > source.start(last.method.getBody());
                if (start < position && isLater) last = new Repair(type, method, source.end(method));
            }
        }
        if (last == null || !isSyntax) return last != null && position < last.end ? last : null;

        int body = source.start(last.method.getBody());
        Matcher member = MEMBER.matcher(source.text);
        int next = member.find(body) ? member.start() : source.text.lastIndexOf('}');
        boolean endsInLine =
            last.end > body &&
            source.text.charAt(last.end - 1) == '}' &&
            (source.lineAt(body) == source.lineAt(last.end - 1) ||
                indentAt(source, last.end - 1) == indentAt(source, source.start(last.method)));
        if (endsInLine && last.end <= next) return position < last.end ? last : null;
        boolean isBeforeNext = position < last.end || source.lineAt(position) <= source.lineAt(next);
        return next > body && isBeforeNext ? new Repair(last.owner, last.method, next) : null;
    }

    private static int indentAt(Source source, int position) {
        String line = source.text.substring(position - source.columnAt(position), position + 1).replace("\t", "    ");
        return line.length() - line.stripLeading().length();
    }
}
