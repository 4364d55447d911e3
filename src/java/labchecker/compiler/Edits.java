package labchecker.compiler;

import com.sun.source.tree.BlockTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Changes to a source's text, at the positions of its tree. No line changes its number. */
final class Edits {

    /** At one position, what closes comes first, then what is inserted, in the order given, then what replaces. */
    private enum Kind {
        CLOSE,
        INSERT,
        REPLACE,
    }

    private static final class Edit implements Comparable<Edit> {

        int start;
        int end;
        Kind kind;
        String text;

        @Override
        public int compareTo(Edit other) {
            return start != other.start ? start - other.start : kind.compareTo(other.kind);
        }
    }

    private final Source source;
    private final List<Edit> edits = new ArrayList<>();

    Edits(Source source) {
        this.source = source;
    }

    void insert(int at, String text) {
        add(at, at, Kind.INSERT, text);
    }

    void replace(int start, int end, String text) {
        add(start, end, Kind.REPLACE, text);
    }

    void replace(Tree tree, String text) {
        replace(source.start(tree), source.end(tree), text);
    }

    void wrap(Tree tree, String before, String after) {
        insert(source.start(tree), before);
        add(source.end(tree), source.end(tree), Kind.CLOSE, after);
    }

    /** Puts a statement at the start of a body, which may have no braces yet. */
    void prepend(StatementTree body, String statement) {
        if (body instanceof BlockTree) insert(source.start(body) + 1, statement);
        else wrap(body, "{" + statement, "}");
    }

    private void add(int start, int end, Kind kind, String text) {
        Edit edit = new Edit();
        edit.start = start;
        edit.end = end;
        edit.kind = kind;
        edit.text = text;
        edits.add(edit);
    }

    Source applied() {
        edits.sort(null);
        StringBuilder out = new StringBuilder();
        Map<Integer, Integer> moves = new HashMap<>();
        int done = 0;
        for (Edit edit : edits) {
            if (edit.start < done) continue;
            out.append(source.text, done, edit.start).append(edit.text);
            for (int at = edit.start; at < edit.end; at++) if (source.text.charAt(at) == '\n') out.append('\n');
            done = edit.end;
            moves.put(out.length(), out.length() - done);
        }
        Source edited = new Source(source.path, out.append(source.text, done, source.text.length()).toString());
        edited.nestedNames = source.nestedNames;
        edited.before = source;
        edited.moves.putAll(moves);
        return edited;
    }
}
