package labchecker.compiler;

import com.sun.source.util.JavacTask;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.JavaFileObject;
import labchecker.Json;

/** One request to say what is wrong with some sources, and its answer as Trial in src/checker/slips/trial.ts has it. */
final class Trial {

    private final Javac javac;
    private final List<Source> given = new ArrayList<>();
    /** The file whose tree is wanted, and the position and key of the error to be explained. */
    private String[] describe;

    Trial(Javac javac, List<String[]> request) {
        this.javac = javac;
        for (String[] line : request) {
            if (line[0].equals("source")) given.add(new Source(line[1], line[2]));
            else if (line[0].equals("describe")) describe = line;
        }
    }

    Map<String, Object> run() throws IOException {
        List<Source> sources = given;
        DiagnosticCollector<JavaFileObject> found = new DiagnosticCollector<>();
        JavacTask task = javac.parse(sources, found);
        if (Selection.hasMixedPackages(sources)) {
            sources = Selection.withoutPackages(sources);
            found = new DiagnosticCollector<>();
            task = javac.parse(sources, found);
        }
        boolean isParsed = sources.stream().allMatch(source -> source.firstSyntaxError == null);
        if (isParsed) task.analyze();

        List<Object> errors = new ArrayList<>();
        for (Diagnostic<? extends JavaFileObject> problem : found.getDiagnostics()) {
            if (problem.getKind() != Diagnostic.Kind.ERROR || !(problem.getSource() instanceof Source)) continue;
            Source source = (Source) problem.getSource();
            int position = source.originalPosition(Build.positionOf(problem));
            errors.add(Json.object("file", source.path, "position", position, "code", problem.getCode()));
        }
        Map<String, Object> answer = Json.object("isParsed", isParsed, "errors", errors);
        for (Source source : sources) {
            if (!isParsed || describe == null || !source.path.equals(describe[1])) continue;
            answer.put(
                "meaning",
                new Meaning(task, source, sources).around(Integer.parseInt(describe[2]), describe[3])
            );
        }
        return answer;
    }
}
