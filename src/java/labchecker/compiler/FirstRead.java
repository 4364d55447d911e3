package labchecker.compiler;

import com.sun.source.tree.AssignmentTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompoundAssignmentTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.LiteralTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.UnaryTree;
import com.sun.source.util.TreeScanner;
import java.util.Set;

/** Finds the first parameter that an expression reads or, if there are none, its first literal. */
final class FirstRead extends TreeScanner<Tree, Void> {

    private final Set<String> parameters;

    FirstRead(Set<String> parameters) {
        this.parameters = parameters;
    }

    /** The scanner passes the later result first. */
    @Override
    public Tree reduce(Tree later, Tree earlier) {
        return earlier != null ? earlier : later;
    }

    @Override
    public Tree scan(Tree tree, Void none) {
        if (tree == null || tree instanceof LambdaExpressionTree || tree instanceof ClassTree) return null;
        if (tree.getKind().name().equals("SWITCH_EXPRESSION")) return null;
        if (tree instanceof IdentifierTree) return parameters.contains(tree.toString()) ? tree : null;
        if (tree instanceof LiteralTree) return parameters.isEmpty() && isPlain(tree.toString()) ? tree : null;
        if (tree instanceof AssignmentTree) return scan(((AssignmentTree) tree).getExpression(), none);
        if (tree instanceof CompoundAssignmentTree) return scan(((CompoundAssignmentTree) tree).getExpression(), none);
        if (tree instanceof UnaryTree && tree.getKind().name().endsWith("CREMENT")) return null;
        return super.scan(tree, none);
    }

    @Override
    public Tree visitMethodInvocation(MethodInvocationTree call, Void none) {
        Tree receiver = call.getMethodSelect() instanceof IdentifierTree ? null : scan(call.getMethodSelect(), none);
        return reduce(scan(call.getArguments(), none), receiver);
    }

    /** It is written twice, so it must not hold a line break, and it needs a type. */
    private static boolean isPlain(String literal) {
        return !literal.equals("null") && !literal.contains("\\n");
    }
}
