package labchecker.compiler;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.Trees;
import java.io.ByteArrayOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;
import javax.tools.StandardLocation;
import javax.tools.ToolProvider;

/** Parses and compiles in memory, against the kit. */
final class Javac {

    private static final List<String> OPTIONS = List.of(
        "-proc:none",
        "-parameters",
        "-Xlint:deprecation",
        "-Xmaxerrs",
        "50",
        "-XDstringConcat=inline",
        "-XDshould-stop.ifError=FLOW"
    );

    private final JavaCompiler compiler = ToolProvider.getSystemJavaCompiler();
    private final StandardJavaFileManager files = compiler.getStandardFileManager(null, Locale.ROOT, null);

    static final class Output {

        /** By binary name. */
        final Map<String, byte[]> classes = new TreeMap<>();
        final List<Diagnostic<? extends JavaFileObject>> errors = new ArrayList<>();
        final List<Diagnostic<? extends JavaFileObject>> warnings = new ArrayList<>();
    }

    Javac(String kit) throws IOException {
        files.setLocation(StandardLocation.CLASS_PATH, List.of(new File(kit)));
        files.setLocation(StandardLocation.SOURCE_PATH, List.of());
    }

    void parse(List<Source> sources) throws IOException {
        if (!sources.isEmpty()) parse(sources, new DiagnosticCollector<>());
    }

    /** The task can go on to analyse them. */
    JavacTask parse(List<Source> sources, DiagnosticCollector<JavaFileObject> found) throws IOException {
        // However many errors an unrelated file has, those of the next must not be left out.
        JavacTask task = (JavacTask) compiler.getTask(
            Writer.nullWriter(),
            files,
            found,
            List.of("-proc:none", "-Xmaxerrs", "1000000", "-XDshould-stop.ifError=FLOW"),
            null,
            sources
        );
        Iterator<? extends CompilationUnitTree> units = task.parse().iterator();
        for (Source source : sources) {
            source.unit = units.next();
            source.positions = Trees.instance(task).getSourcePositions();
        }
        for (Diagnostic<? extends JavaFileObject> problem : found.getDiagnostics()) {
            Source source = (Source) problem.getSource();
            if (
                problem.getKind() == Diagnostic.Kind.ERROR && source != null && source.firstSyntaxError == null
            ) source.firstSyntaxError = problem;
        }
        return task;
    }

    Output compile(List<Source> sources) {
        Output output = new Output();
        if (sources.isEmpty()) return output;
        JavaFileManager inMemory = new ForwardingJavaFileManager<JavaFileManager>(files) {
            @Override
            public JavaFileObject getJavaFileForOutput(
                Location location,
                String name,
                JavaFileObject.Kind kind,
                FileObject sibling
            ) {
                return new SimpleJavaFileObject(URI.create("class:///output"), kind) {
                    @Override
                    public OutputStream openOutputStream() {
                        return new ByteArrayOutputStream() {
                            @Override
                            public void close() {
                                output.classes.put(name, toByteArray());
                            }
                        };
                    }
                };
            }
        };
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        compiler.getTask(Writer.nullWriter(), inMemory, found, OPTIONS, null, sources).call();
        for (Diagnostic<? extends JavaFileObject> problem : found.getDiagnostics()) {
            if (problem.getSource() instanceof Source) (problem.getKind() == Diagnostic.Kind.ERROR
                ? output.errors
                : output.warnings
            ).add(problem);
            else if (problem.getKind() == Diagnostic.Kind.ERROR) throw new IllegalStateException(
                problem.getMessage(Locale.ROOT)
            );
        }
        return output;
    }
}
