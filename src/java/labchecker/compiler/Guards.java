package labchecker.compiler;

import com.sun.source.tree.DoWhileLoopTree;
import com.sun.source.tree.EnhancedForLoopTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.WhileLoopTree;
import com.sun.source.util.TreeScanner;
import java.util.Locale;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes each loop and method burn fuel, and sends what reaches for the clock, chance or the system to Outside. */
final class Guards extends TreeScanner<Void, Void> {

    private static final Set<String> DIVERTED = Set.of(
        "System.exit",
        "System.currentTimeMillis",
        "System.nanoTime",
        "System.console",
        "Math.random",
        "Thread.sleep",
        "Thread.currentThread().sleep"
    );
    private static final Pattern UNIT_SLEEP = Pattern.compile("(.*\\.)?\\w*(SECONDS|MINUTES)\\.sleep");
    private static final Pattern LAB_FILE = Pattern.compile(
        "(?:\\.[\\\\/]+)?((?:save|highscore)\\.txt)",
        Pattern.CASE_INSENSITIVE
    );
    /** Fuel stands for time, and these take longer than a plain call. */
    private static final Set<String> DEAR_CALLS = Set.of(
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
    /** Of the method or loop being scanned, without the loops inside it. */
    private int cost;

    Guards(Source source, Edits edits) {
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
        edits.prepend(body, "labchecker.Guard." + (tree instanceof MethodTree ? "call(" : "loop(") + cost + ");");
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
        cost += DEAR_CALLS.contains(name) ? 100 : 1;
        if (isDiverted(call, name)) {
            edits.replace(called, "labchecker.Outside." + name);
            return scan(call.getArguments(), none);
        }
        // A program that clears the screen would write into the runner's own pipe, and may exist only on the student's system.
        if (name.equals("inheritIO") && called instanceof MemberSelectTree) edits.replace(
            source.end(((MemberSelectTree) called).getExpression()),
            source.end(call),
            ".command(labchecker.Outside.idleProgram())"
        );
        return super.visitMethodInvocation(call, none);
    }

    private boolean isDiverted(MethodInvocationTree call, String name) {
        Tree called = call.getMethodSelect();
        if (!(called instanceof MemberSelectTree)) return (
            name.equals("sleep") && source.unit.getImports().toString().contains("java.lang.Thread.")
        );
        if (source.end(called) - source.start(called) > 60) return false;
        String whole = source.textOf(called).replace("java.lang.", "");
        return (
            DIVERTED.contains(whole) ||
            (name.equals("sleep") && UNIT_SLEEP.matcher(whole).matches()) ||
            (whole.equals("Class.forName") && call.getArguments().size() == 1)
        );
    }

    @Override
    public Void visitNewClass(NewClassTree call, Void none) {
        cost += 5;
        boolean isJavas =
            source.textOf(call.getIdentifier()).equals("java.util.Random") ||
            source.unit.getImports().toString().contains("java.util.");
        if (
            Outline.nameOf(call.getIdentifier()).equals("Random") &&
            isJavas &&
            call.getArguments().isEmpty() &&
            call.getClassBody() == null
        ) {
            edits.insert(source.end(call) - 1, "labchecker.Outside.seed()");
        }
        return super.visitNewClass(call, none);
    }

    /** "Save.txt" is save.txt on the student's Windows, and so it is here. */
    @Override
    public Void visitLiteral(LiteralTree literal, Void none) {
        Matcher file = literal.getValue() instanceof String ? LAB_FILE.matcher((String) literal.getValue()) : null;
        if (file != null && file.matches()) edits.replace(literal, '"' + file.group(1).toLowerCase(Locale.ROOT) + '"');
        return null;
    }
}
