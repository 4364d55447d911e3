package labchecker.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.SourcePositions;
import java.net.URI;
import java.net.URISyntaxException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;

/** One of the student's files in memory, and its tree once it is parsed. */
final class Source extends SimpleJavaFileObject {

    final String path;
    final String text;
    CompilationUnitTree unit;
    SourcePositions positions;
    Diagnostic<? extends JavaFileObject> firstSyntaxError;
    /** The lab's classes that count although they are declared inside another. */
    Set<String> nestedNames = Set.of();
    /** If it was made by editing: what it was made from, and by how much the text has moved from each position on. */
    Source before;
    final TreeMap<Integer, Integer> moves = new TreeMap<>(Map.of(0, 0));
    private String code;

    Source(String path, String text) {
        super(addressOf(path), Kind.SOURCE);
        this.path = path;
        this.text = text;
    }

    /** Java 25 names a file without a class after the file, so what an upload has added to the name goes. */
    private static URI addressOf(String path) {
        try {
            return new URI("source", null, "/" + path.replaceFirst("(-\\d+| ?\\(\\d+\\))\\.java$", ".java"), null);
        } catch (URISyntaxException impossible) {
            throw new IllegalArgumentException(impossible);
        }
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    /** Game-1.java may declare Game. */
    @Override
    public boolean isNameCompatible(String name, Kind kind) {
        return !name.endsWith("-info");
    }

    int start(Tree tree) {
        return (int) positions.getStartPosition(unit, tree);
    }

    int end(Tree tree) {
        return (int) positions.getEndPosition(unit, tree);
    }

    /** In the text as it was given, before any edit. */
    int originalPosition(int position) {
        return before == null
            ? position
            : before.originalPosition(position - moves.floorEntry(Math.max(0, position)).getValue());
    }

    /** From 0. */
    int lineAt(int position) {
        return (int) unit.getLineMap().getLineNumber(Math.max(0, position)) - 1;
    }

    int columnAt(int position) {
        return position - text.lastIndexOf('\n', position - 1) - 1;
    }

    String textOf(Tree tree) {
        return start(tree) >= 0 && end(tree) > start(tree)
            ? text.substring(start(tree), Math.min(end(tree), text.length()))
            : tree.toString();
    }

    String packageName() {
        return unit.getPackageName() == null ? "" : unit.getPackageName().toString();
    }

    /** The text without comments and literals. */
    String code() {
        if (code == null) code = Code.of(text);
        return code;
    }

    /** Whether it is a compact file of Java 25, with a main that is in no class. */
    boolean isClassless() {
        return text.contains("main") && Code.hasMainOutsideClasses(code());
    }

    String qualify(ClassTree type) {
        for (ClassTree outer : classes())
            if (outer.getMembers().contains(type)) return qualify(outer) + "$" + type.getSimpleName();
        return (packageName().isEmpty() ? "" : packageName() + ".") + type.getSimpleName();
    }

    List<ClassTree> classes() {
        List<ClassTree> classes = new ArrayList<>();
        for (Tree declared : unit.getTypeDecls()) if (declared instanceof ClassTree) classes.add((ClassTree) declared);
        classes.addAll(nestedClasses());
        return classes;
    }

    List<ClassTree> nestedClasses() {
        List<ClassTree> nested = new ArrayList<>();
        for (Tree declared : unit.getTypeDecls()) {
            if (!(declared instanceof ClassTree)) continue;
            for (Tree member : ((ClassTree) declared).getMembers()) {
                if (
                    member instanceof ClassTree && nestedNames.contains(((ClassTree) member).getSimpleName().toString())
                ) nested.add((ClassTree) member);
            }
        }
        return nested;
    }

    /** Those with a body, but no constructor. */
    static List<MethodTree> methodsOf(ClassTree type) {
        List<MethodTree> methods = new ArrayList<>();
        for (Tree member : type.getMembers()) {
            if (
                member instanceof MethodTree &&
                ((MethodTree) member).getBody() != null &&
                ((MethodTree) member).getReturnType() != null
            ) methods.add((MethodTree) member);
        }
        return methods;
    }
}
