package labchecker.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.EmptyStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.IfTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TryTree;
import com.sun.source.tree.VariableTree;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.lang.model.element.Modifier;
import labchecker.Json;

/** What a class declares and calls, as ClassOutline in src/checker/java/build.ts has it. */
final class Outline {

    /** A longer body is no starter's. */
    private static final int QUOTED_STATEMENTS = 3;
    private static final int LONGEST_QUOTE = 120;

    private static final Map<Tree.Kind, String> KEYWORDS = Map.of(
        Tree.Kind.IF,
        "if",
        Tree.Kind.FOR_LOOP,
        "for",
        Tree.Kind.ENHANCED_FOR_LOOP,
        "for",
        Tree.Kind.WHILE_LOOP,
        "while"
    );

    private Outline() {}

    static Map<String, Object> of(Source source, ClassTree type) {
        List<Object> methods = new ArrayList<>();
        for (MethodTree method : Source.methodsOf(type)) methods.add(of(source, method));
        return Json.object(
            "name",
            type.getSimpleName(),
            "qualified",
            source.qualify(type),
            "file",
            source.path,
            "methods",
            methods,
            "calls",
            callsIn(source, type)
        );
    }

    private static Map<String, Object> of(Source source, MethodTree method) {
        List<Object> parameters = new ArrayList<>();
        for (VariableTree parameter : method.getParameters()) parameters.add(parameter.getName());
        List<? extends StatementTree> body = method.getBody().getStatements();
        List<Object> statements = new ArrayList<>();
        if (body.size() <= QUOTED_STATEMENTS) for (StatementTree statement : body)
            statements.add(shortened(statement.toString()));
        int name = nameAt(source, method);
        return Json.object(
            "name",
            method.getName(),
            "parameters",
            parameters,
            "isStatic",
            isStatic(method),
            "returns",
            method.getReturnType().toString(),
            "line",
            source.lineAt(name),
            "lastLine",
            source.lineAt(source.end(method) - 1),
            "statements",
            body.size() <= QUOTED_STATEMENTS ? statements : null,
            "emptyBodies",
            emptyBodiesIn(source, method)
        );
    }

    /** Each if, else, for and while whose body is only a semicolon. */
    private static List<Object> emptyBodiesIn(Source source, MethodTree method) {
        List<Object> found = new ArrayList<>();
        new TreeScanner<Void, Tree>() {
            @Override
            public Void scan(Tree tree, Tree parent) {
                String keyword = tree instanceof EmptyStatementTree ? KEYWORDS.get(parent.getKind()) : null;
                boolean isElse = parent instanceof IfTree && ((IfTree) parent).getElseStatement() == tree;
                boolean isLoneIf = parent instanceof IfTree && ((IfTree) parent).getElseStatement() == null;
                if (keyword != null) {
                    int at = source.start(tree);
                    Map<String, Object> body = Json.object("keyword", isElse ? "else" : keyword, "file", source.path);
                    body.putAll(Json.object("line", source.lineAt(at), "position", source.originalPosition(at)));
                    // A loop may do all its work in its heading, but then no block follows it.
                    body.put("isSurelyStray", isLoneIf || isBeforeBlock(source, at + 1));
                    found.add(body);
                }
                return super.scan(tree, tree);
            }
        }.scan(method.getBody(), method);
        return found;
    }

    private static boolean isBeforeBlock(Source source, int position) {
        return source.text.substring(position).stripLeading().startsWith("{");
    }

    static int nameAt(Source source, MethodTree method) {
        return Math.max(
            source.start(method),
            source.text.indexOf(method.getName().toString(), source.end(method.getReturnType()))
        );
    }

    static boolean isStatic(MethodTree method) {
        return method.getModifiers().getFlags().contains(Modifier.STATIC);
    }

    static String nameOf(Tree called) {
        return called instanceof MemberSelectTree
            ? ((MemberSelectTree) called).getIdentifier().toString()
            : called.toString();
    }

    private static List<Object> callsIn(Source source, ClassTree type) {
        List<Object> calls = new ArrayList<>();
        new TreeScanner<Void, Void>() {
            @Override
            public Void visitMethodInvocation(MethodInvocationTree call, Void none) {
                note(call, call.getMethodSelect(), call.getArguments());
                return super.visitMethodInvocation(call, none);
            }

            @Override
            public Void visitNewClass(NewClassTree call, Void none) {
                note(call, call.getIdentifier(), call.getArguments());
                return super.visitNewClass(call, none);
            }

            /** Java closes a try's resources itself. */
            @Override
            public Void visitTry(TryTree attempt, Void none) {
                for (Tree resource : attempt.getResources()) {
                    Object on = resource instanceof VariableTree ? ((VariableTree) resource).getName() : resource;
                    note(resource, "close", on.toString(), List.of());
                }
                return super.visitTry(attempt, none);
            }

            private void note(Tree call, Tree called, List<? extends ExpressionTree> given) {
                Tree on = called instanceof MemberSelectTree ? ((MemberSelectTree) called).getExpression() : null;
                note(call, nameOf(called), on == null ? "" : shortened(source.textOf(on)), given);
            }

            private void note(Tree call, String name, String on, List<? extends ExpressionTree> given) {
                List<Object> arguments = new ArrayList<>();
                for (ExpressionTree argument : given) arguments.add(shortened(source.textOf(argument)));
                int line = source.lineAt(source.start(call));
                calls.add(Json.object("name", name, "on", on, "arguments", arguments, "line", line));
            }
        }.scan(type, null);
        return calls;
    }

    private static String shortened(String text) {
        return text.length() > LONGEST_QUOTE ? text.substring(0, LONGEST_QUOTE) : text;
    }
}
