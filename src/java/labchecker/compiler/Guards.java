package labchecker.compiler;

import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.Set;
import java.util.regex.Pattern;

/** Makes each loop and method burn fuel, and evens out what differs between runs. */
final class Guards extends TreeScanner<Void, Void> {

    private static final Pattern UNORDERED = Pattern.compile(
        "(java\\.util\\.)?(Set|Map)\\.(<.*>)?(of|ofEntries|copyOf)"
    );
    /** Fuel stands for time, and these take longer than a plain call. */
    private static final Set<String> SLOW_CALLS = Set.of(
        "stream",
        "range",
        "chars",
        "format",
        "split",
        "matches",
        "replaceAll",
        "sort",
        "getObjects",
        "getObjectsAt",
        "addObject",
        "removeObjects"
    );

    private final Source source;
    private final Edits edits;
    private final Inserted inserted;
    /** Of the method or loop being scanned, without the loops inside it. */
    private int cost;

    Guards(Source source, Edits edits, Inserted inserted) {
        this.inserted = inserted;
        this.source = source;
        this.edits = edits;
    }

    @Override
    public Void scan(Tree tree, Void none) {
        StatementTree body = bodyOf(tree);
        if (body == null) return super.scan(tree, none);
        int outer = cost;
        cost = 1;
        super.scan(tree, none);
        edits.prepend(body, inserted.prefix + (tree instanceof MethodTree ? "call(" : "loop(") + cost + ");");
        cost = outer;
        return null;
    }

    /** Nothing may precede a constructor's call of super. */
    static StatementTree bodyOf(Tree tree) {
        if (tree instanceof ForLoopTree) return ((ForLoopTree) tree).getStatement();
        if (tree instanceof EnhancedForLoopTree) return ((EnhancedForLoopTree) tree).getStatement();
        if (tree instanceof WhileLoopTree) return ((WhileLoopTree) tree).getStatement();
        if (tree instanceof DoWhileLoopTree) return ((DoWhileLoopTree) tree).getStatement();
        return tree instanceof MethodTree && ((MethodTree) tree).getReturnType() != null
            ? ((MethodTree) tree).getBody()
            : null;
    }

    @Override
    public Void visitMethodInvocation(MethodInvocationTree call, Void none) {
        Tree called = call.getMethodSelect();
        String name = Outline.nameOf(called);
        cost += SLOW_CALLS.contains(name) ? 100 : 1;
        if (UNORDERED.matcher(source.textOf(called)).matches()) {
            // Replacing the first letter keeps this behind all that is inserted before the statement.
            int start = source.start(call);
            edits.replace(start, start + 1, inserted.prefix + "fixed(" + source.text.charAt(start));
            edits.wrap(call, "", ")");
        }
        return super.visitMethodInvocation(call, none);
    }

    @Override
    public Void visitNewClass(NewClassTree call, Void none) {
        cost += 5;
        return super.visitNewClass(call, none);
    }
}
