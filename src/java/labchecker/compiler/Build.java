package labchecker.compiler;

import com.sun.source.tree.ClassTree;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import javax.lang.model.element.Modifier;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import labchecker.Json;

/** One request to compile, and its answer as Build in src/checker/java/build.ts has it. */
final class Build {

    private static final int MOST_ROUNDS = 30;

    private final Javac javac;
    private String mode;
    private Inserted inserted;
    private final List<String> roots = new ArrayList<>();
    private final List<String> provided = new ArrayList<>();
    private final List<String[]> hooks = new ArrayList<>();
    private final List<Source> all = new ArrayList<>();
    private final List<Map<String, Object>> errors = new ArrayList<>();
    private final List<String> dropped = new ArrayList<>();

    Build(Javac javac, List<String[]> request) {
        this.javac = javac;
        for (String[] line : request) {
            if (line[0].equals("mode")) mode = line[1];
            else if (line[0].equals("secret")) inserted = new Inserted(line[1]);
            else if (line[0].equals("root")) roots.add(line[1]);
            else if (line[0].equals("hook")) hooks.add(line);
            else if (line[0].equals("provided")) provided.add(line[1]);
            else all.add(new Source(line[1], line[2]));
        }
    }

    Map<String, Object> run() throws IOException {
        javac.parse(all);
        Selection selection = new Selection(all, roots);
        List<Source> sources = selection.needed;
        if (Selection.hasMixedPackages(sources)) {
            sources = Selection.withoutPackages(sources);
            javac.parse(sources);
        }
        for (Source source : sources) source.nestedNames = selection.undeclared;
        boolean hasNested = false;
        for (Source source : sources) hasNested |= !source.nestedClasses().isEmpty();
        Javac.Output output = null;
        for (int round = 0; round < MOST_ROUNDS && output == null; round++) {
            List<Diagnostic<? extends JavaFileObject>> found = new ArrayList<>();
            for (Source source : sources) if (source.firstSyntaxError != null) found.add(source.firstSyntaxError);
            if (found.isEmpty()) {
                output = compileRewritten(sources);
                // The student's own text gives the true lines and columns.
                if (!output.errors.isEmpty()) found = compile(sources).errors;
                if (found.isEmpty() && !output.errors.isEmpty() && hasNested) {
                    // A class that uses the object around it cannot be made on its own.
                    for (Source source : sources) source.nestedNames = Set.of();
                    output = compileRewritten(sources);
                }
                if (found.isEmpty() && !output.errors.isEmpty() && mode.equals("traced")) {
                    // Code that the tracer cannot follow can still be run.
                    mode = "guarded";
                    output = compileRewritten(sources);
                }
                if (found.isEmpty() && !output.errors.isEmpty()) throw new IllegalStateException(
                    output.errors.get(0).getMessage(Locale.ROOT)
                );
            }
            if (found.isEmpty()) break;
            output = null;
            sources = repaired(sources, found);
        }
        List<Object> outlines = new ArrayList<>();
        for (Source source : sources) for (ClassTree type : source.classes()) outlines.add(Outline.of(source, type));
        List<Object> needed = new ArrayList<>();
        for (Source source : selection.needed) needed.add(source.path);
        List<Object> spare = new ArrayList<>();
        for (Source source : selection.spare) spare.add(source.path);
        List<Object> deprecations = new ArrayList<>();
        if (output != null) for (Diagnostic<? extends JavaFileObject> warning : output.warnings)
            deprecations.add(describe(warning));
        return Json.object(
            "classes",
            output == null ? Map.of() : confined(output.classes),
            "outlines",
            outlines,
            "errors",
            errors,
            "needed",
            needed,
            "dropped",
            dropped,
            "spare",
            spare,
            "hasStaleApi",
            selection.hasStaleApi,
            "mayHideClasses",
            lacksARoot(sources) && (hasNested || hasClasslessFile(selection)),
            "warnings",
            deprecations
        );
    }

    private boolean lacksARoot(List<Source> sources) {
        Set<String> declared = new HashSet<>();
        for (Source source : sources)
            for (ClassTree type : source.classes()) declared.add(type.getSimpleName().toString());
        return !declared.containsAll(roots);
    }

    /** Another exercise in the same folder does not count. */
    private boolean hasClasslessFile(Selection selection) {
        for (Source source : all) {
            boolean isOfTheLab = selection.needed.contains(source);
            for (String root : roots) isOfTheLab |= source.text.contains(root);
            if (isOfTheLab && source.isClassless()) return true;
        }
        return false;
    }

    /** In Base64. */
    private Map<String, String> confined(Map<String, byte[]> classes) {
        Map<String, String> encoded = new TreeMap<>();
        for (Map.Entry<String, byte[]> each : Confinement.of(classes, inserted).entrySet()) {
            encoded.put(each.getKey(), Base64.getEncoder().encodeToString(each.getValue()));
        }
        return encoded;
    }

    private Javac.Output compile(List<Source> sources) {
        List<Source> withOurs = new ArrayList<>(sources);
        if (!sources.isEmpty()) withOurs.add(inserted.source());
        return javac.compile(withOurs);
    }

    private Javac.Output compileRewritten(List<Source> sources) {
        List<Source> rewritten = new ArrayList<>();
        for (Source source : sources) {
            Edits edits = new Edits(source);
            if (!mode.equals("plain")) {
                for (ClassTree nested : source.nestedClasses()) {
                    if (!nested.getModifiers().getFlags().contains(Modifier.STATIC)) edits.insert(
                        source.start(nested),
                        "static "
                    );
                }
                Hooks.add(source, edits, hooks, inserted);
                new Guards(source, edits, inserted).scan(source.unit, null);
            }
            if (mode.equals("traced")) new Tracer(source, edits, provided, inserted).scan(source.unit, null);
            rewritten.add(edits.applied());
        }
        return compile(rewritten);
    }

    /** A method with an error loses its body, and a file with one elsewhere is dropped. */
    private List<Source> repaired(List<Source> sources, List<Diagnostic<? extends JavaFileObject>> found)
        throws IOException {
        boolean followsADrop = !dropped.isEmpty();
        List<Source> kept = new ArrayList<>();
        List<Source> changed = new ArrayList<>();
        for (Source source : sources) {
            Edits edits = new Edits(source);
            int before = errors.size();
            for (Diagnostic<? extends JavaFileObject> error : found) {
                if (error.getSource() != source || mayBeMisleading(error, found)) continue;
                Repair repair = Repair.of(source, (int) error.getPosition(), error == source.firstSyntaxError);
                Map<String, Object> described = describe(error);
                described.put("isFollowUp", followsADrop);
                String message = (String) described.get("message");
                if (
                    NewerJava.explains(source, positionOf(error), error.getCode(), message, repair != null)
                ) described.put("tooNewFor", NewerJava.THIS_JDK);
                if (repair == null) dropped.add(source.path);
                else {
                    described.put(
                        "method",
                        Json.object(
                            "owner",
                            repair.owner.getSimpleName(),
                            "line",
                            source.lineAt(Outline.nameAt(source, repair.method)),
                            "name",
                            repair.method.getName(),
                            "nameAt",
                            source.originalPosition(Outline.nameAt(source, repair.method)),
                            "from",
                            source.originalPosition(source.start(repair.method.getBody())),
                            "to",
                            source.originalPosition(repair.end)
                        )
                    );
                    edits.replace(
                        source.start(repair.method.getBody()),
                        repair.end,
                        "{ throw " + inserted.prefix + "broken(" + errors.size() + "); }"
                    );
                }
                errors.add(described);
            }
            if (dropped.contains(source.path)) continue;
            kept.add(errors.size() == before ? source : edits.applied());
            if (errors.size() > before) changed.add(kept.get(kept.size() - 1));
        }
        javac.parse(changed);
        return kept;
    }

    /** With an error in an argument, javac may settle on another method of that name, and complain that it is not static. */
    private static boolean mayBeMisleading(Diagnostic<?> error, List<Diagnostic<? extends JavaFileObject>> all) {
        if (!error.getCode().endsWith("non-static.cant.be.ref")) return false;
        for (Diagnostic<?> other : all) {
            boolean isBeside = other.getSource() == error.getSource() && other.getLineNumber() == error.getLineNumber();
            if (isBeside && !other.getCode().equals(error.getCode())) return true;
        }
        return false;
    }

    static int positionOf(Diagnostic<? extends JavaFileObject> problem) {
        return (int) Math.max(0, Math.min(((Source) problem.getSource()).text.length(), problem.getPosition()));
    }

    private static Map<String, Object> describe(Diagnostic<? extends JavaFileObject> problem) {
        Source source = (Source) problem.getSource();
        return Json.object(
            "file",
            source.path,
            "line",
            Math.max(0, problem.getLineNumber() - 1),
            "column",
            source.columnAt(positionOf(problem)),
            "position",
            source.originalPosition(positionOf(problem)),
            "code",
            problem.getCode(),
            "message",
            problem
                .getMessage(Locale.ROOT)
                .replaceAll("\\s*\n\\s*", "; ")
                .replaceAll("\\s+", " ")
                .replaceAll("\\bjava\\.(lang|util|io)\\.(?=[A-Z])", "")
        );
    }
}
