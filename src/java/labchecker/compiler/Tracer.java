package labchecker.compiler;

import com.sun.source.tree.*;
import com.sun.source.util.TreeScanner;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** Puts a call to labchecker.Trace before each statement, with the variables that surely have a value there. */
final class Tracer extends TreeScanner<Void, Void> {

    /** A condition that assigns or binds would lose that, to javac's mind, behind another operand. */
    private static final Pattern GIVES_A_VALUE = Pattern.compile("[^=!<>]=[^=]|instanceof");
    /** What is assigned inside these may not have been by their end. */
    private static final Set<String> UNCERTAIN = Set.of(
        "CLASS",
        "METHOD",
        "LAMBDA_EXPRESSION",
        "WHILE_LOOP",
        "DO_WHILE_LOOP",
        "FOR_LOOP",
        "ENHANCED_FOR_LOOP",
        "CASE",
        "TRY",
        "CATCH",
        "LABELED_STATEMENT"
    );

    private final Source source;
    private final Edits edits;
    private final List<String> provided;
    private final Inserted inserted;
    /** The local variables, and whether each has a value. Null outside a method. */
    private Map<String, Boolean> scope;
    private String self;
    /** As the method declares it. Null in a lambda, which declares none. */
    private Tree returnType;

    /** `provided` names the classes and methods that came with the starter, which are run without a stop. */
    Tracer(Source source, Edits edits, List<String> provided, Inserted inserted) {
        this.inserted = inserted;
        this.source = source;
        this.edits = edits;
        this.provided = provided;
    }

    @Override
    public Void scan(Tree tree, Void none) {
        if (tree == null || tree.getKind().name().equals("BINDING_PATTERN")) return null;
        if (!UNCERTAIN.contains(tree.getKind().name()) && !(tree instanceof ClassTree)) return super.scan(tree, none);
        Map<String, Boolean> outer = scope;
        String outerSelf = self;
        Tree outerReturnType = returnType;
        // A lambda may not mention a variable that changes.
        scope =
            tree instanceof MethodTree || (tree instanceof LambdaExpressionTree && outer != null)
                ? new LinkedHashMap<>()
                : outer == null || tree instanceof ClassTree
                  ? null
                  : new LinkedHashMap<>(outer);
        super.scan(tree, none);
        scope = outer;
        self = outerSelf;
        returnType = outerReturnType;
        return null;
    }

    @Override
    public Void visitClass(ClassTree type, Void none) {
        return provided.contains(type.getSimpleName().toString()) ? null : super.visitClass(type, none);
    }

    @Override
    public Void visitMethod(MethodTree method, Void none) {
        BlockTree body = method.getBody();
        if (body == null || provided.contains(method.getName().toString())) return null;
        self = Outline.isStatic(method) ? "null" : "this";
        returnType = method.getReturnType();
        scan(method.getParameters(), none);
        List<? extends StatementTree> all = body.getStatements();
        int prologue = 0;
        for (int at = 0; at < all.size(); at++) if (callsConstructor(all.get(at))) prologue = at + 1;
        // The object may not be mentioned until this() or super() has run.
        String afterwards = self;
        self = "null";
        statements(all.subList(0, prologue));
        self = afterwards;
        statements(all.subList(prologue, all.size()));
        if (reachesItsEnd(body)) edits.insert(source.end(body) - 1, stopAt(source.end(body) - 1));
        return null;
    }

    /** Whether a one-line lambda gives a value is not known yet, so its stop hides in the first thing that it reads. */
    @Override
    public Void visitLambdaExpression(LambdaExpressionTree lambda, Void none) {
        returnType = null;
        scan(lambda.getParameters(), none);
        boolean isOneLine = scope != null && lambda.getBody() instanceof ExpressionTree;
        Tree read = isOneLine ? new FirstRead(scope.keySet()).scan(lambda.getBody(), null) : null;
        if (read != null) edits.wrap(
            read,
            "((!" + inserted.prefix + "isOn || " + callAt(source.start(lambda.getBody())) + ") ? ",
            " : " + source.textOf(read) + ")"
        );
        return scan(lambda.getBody(), none);
    }

    /** One more stop, once the value is known. The recording has it as a variable named `return`. */
    @Override
    public Void visitReturn(ReturnTree exit, Void none) {
        super.visitReturn(exit, none);
        if (scope == null || returnType == null || exit.getExpression() == null) return null;
        int start = source.start(exit);
        String value = inserted.variable + "Returned";
        edits.replace(start, start + "return".length(), "{" + returnType + " " + value + " = ");
        String stop = "if (" + inserted.prefix + "isOn) " + callAt(start, Map.of("return", value)) + ";";
        edits.replace(source.end(exit) - 1, source.end(exit), "; " + stop + " return " + value + ";}");
        return null;
    }

    @Override
    public Void visitVariable(VariableTree variable, Void none) {
        super.visitVariable(variable, none);
        if (scope != null && variable.getName().length() > 0) scope.put(variable.getName().toString(), true);
        return null;
    }

    @Override
    public Void visitBlock(BlockTree block, Void none) {
        if (scope == null) return super.visitBlock(block, none);
        List<String> outer = new ArrayList<>(scope.keySet());
        statements(block.getStatements());
        scope.keySet().retainAll(outer);
        return null;
    }

    @Override
    public Void visitCase(CaseTree branch, Void none) {
        if (scope == null || branch.getStatements() == null) return super.visitCase(branch, none);
        statements(branch.getStatements());
        return null;
    }

    @Override
    public Void visitTry(TryTree attempt, Void none) {
        if (scope == null) return null;
        Map<String, Boolean> before = new LinkedHashMap<>(scope);
        scan(attempt.getResources(), none);
        scan(attempt.getBlock(), none);
        scope = before;
        scan(attempt.getCatches(), none);
        return scan(attempt.getFinallyBlock(), none);
    }

    @Override
    public Void visitIf(IfTree choice, Void none) {
        if (scope == null) return null;
        scan(choice.getCondition(), none);
        Map<String, Boolean> before = new LinkedHashMap<>(scope);
        body(choice.getThenStatement(), "");
        Map<String, Boolean> afterThen = scope;
        scope = before;
        if (choice.getElseStatement() != null) body(choice.getElseStatement(), "");
        for (Map.Entry<String, Boolean> variable : scope.entrySet())
            variable.setValue(variable.getValue() && afterThen.get(variable.getKey()));
        return null;
    }

    @Override
    public Void visitForLoop(ForLoopTree loop, Void none) {
        if (scope != null) for (StatementTree start : loop.getInitializer()) statement(start);
        return loop(loop, loop.getCondition());
    }

    @Override
    public Void visitEnhancedForLoop(EnhancedForLoopTree loop, Void none) {
        scan(loop.getExpression(), none);
        scan(loop.getVariable(), none);
        return loop(loop, null);
    }

    @Override
    public Void visitWhileLoop(WhileLoopTree loop, Void none) {
        return loop(loop, loop.getCondition());
    }

    @Override
    public Void visitDoWhileLoop(DoWhileLoopTree loop, Void none) {
        return loop(loop, loop.getCondition());
    }

    /** Each turn stops on the loop's own line: before its test if it can, else just after. */
    private Void loop(Tree loop, ExpressionTree condition) {
        if (scope == null) return null;
        boolean stopsAtTest = isTest(condition);
        if (stopsAtTest) edits.wrap(
            condition,
            "((!" + inserted.prefix + "isOn || " + callAt(source.start(condition)) + ") && (",
            "))"
        );
        body(Guards.bodyOf(loop), stopsAtTest ? "" : stopAt(source.start(loop)));
        return null;
    }

    /** A constant condition has to stay one, or javac would think that the loop can end. */
    private boolean isTest(ExpressionTree condition) {
        if (condition == null || GIVES_A_VALUE.matcher(source.textOf(condition)).find()) return false;
        String text = source.textOf(condition);
        for (String word : text.split("\\W+")) if (scope.containsKey(word)) return true;
        return text.matches("(?s).*\\w\\s*\\(.*");
    }

    private void body(StatementTree body, String first) {
        if (body instanceof BlockTree) edits.prepend(body, first);
        else edits.prepend(body, first + stopBefore(body));
        statement(body);
    }

    private void statements(List<? extends StatementTree> statements) {
        int previous = -1;
        for (StatementTree statement : statements) {
            // The variables of `int a, b;` start at one place.
            if (source.start(statement) != previous) edits.insert(
                (previous = source.start(statement)),
                stopBefore(statement)
            );
            statement(statement);
        }
    }

    private void statement(StatementTree statement) {
        scan(statement, null);
        if (statement instanceof VariableTree && ((VariableTree) statement).getInitializer() == null) scope.replace(
            ((VariableTree) statement).getName().toString(),
            false
        );
        Tree done =
            statement instanceof ExpressionStatementTree ? ((ExpressionStatementTree) statement).getExpression() : null;
        if (done instanceof AssignmentTree) scope.replace(((AssignmentTree) done).getVariable().toString(), true);
    }

    private String stopBefore(StatementTree statement) {
        boolean stopsByItself =
            statement instanceof BlockTree ||
            statement instanceof DoWhileLoopTree ||
            (statement instanceof WhileLoopTree && isTest(((WhileLoopTree) statement).getCondition())) ||
            (statement instanceof ForLoopTree && !((ForLoopTree) statement).getInitializer().toString().contains("("));
        return stopsByItself || callsConstructor(statement) ? "" : stopAt(source.start(statement));
    }

    private boolean callsConstructor(StatementTree statement) {
        return (
            statement instanceof ExpressionStatementTree &&
            source.textOf(statement).matches("(?s)(super|this)\\s*\\(.*")
        );
    }

    private String stopAt(int position) {
        return "if (" + inserted.prefix + "isOn) " + callAt(position) + ";";
    }

    private String callAt(int position) {
        return callAt(position, Map.of());
    }

    /** `first` has values that are shown before the variables, by their names. */
    private String callAt(int position, Map<String, String> first) {
        Map<String, String> shown = new LinkedHashMap<>(first);
        for (Map.Entry<String, Boolean> variable : scope.entrySet())
            if (variable.getValue()) shown.put(variable.getKey(), variable.getKey());
        return (
            inserted.prefix +
            "at(" +
            source.lineAt(position) +
            ", " +
            self +
            ", \"" +
            String.join(" ", shown.keySet()) +
            "\", new java.lang.Object[] {" +
            String.join(", ", shown.values()) +
            "})"
        );
    }

    /** Only where it is sure, since javac refuses a statement that cannot be reached. */
    private static boolean reachesItsEnd(StatementTree statement) {
        if (statement instanceof BlockTree) {
            List<? extends StatementTree> inside = ((BlockTree) statement).getStatements();
            return inside.isEmpty() || reachesItsEnd(inside.get(inside.size() - 1));
        }
        if (statement instanceof IfTree) {
            IfTree choice = (IfTree) statement;
            return (
                choice.getElseStatement() == null ||
                reachesItsEnd(choice.getThenStatement()) ||
                reachesItsEnd(choice.getElseStatement())
            );
        }
        if (statement instanceof ForLoopTree) return ((ForLoopTree) statement).getCondition() instanceof BinaryTree;
        return (
            statement instanceof ExpressionStatementTree ||
            statement instanceof VariableTree ||
            statement instanceof EnhancedForLoopTree
        );
    }
}
