package labchecker.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.VariableTree;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** Starts each required method with a call to labchecker.Hook, whatever it is declared to return. */
final class Hooks {

    private static final Map<String, String> PRIMITIVES = Map.of(
        "Integer",
        "int",
        "Long",
        "long",
        "Short",
        "short",
        "Byte",
        "byte",
        "Double",
        "double",
        "Float",
        "float"
    );

    private Hooks() {}

    /** Each of `required` is "hook", a class, the number of parameters and the method's spellings, the likeliest first. The number may be followed by the parameters' types. */
    static void add(Source source, Edits edits, List<String[]> required, Inserted inserted) {
        for (ClassTree type : source.classes()) {
            for (int index = 0; index < required.size(); index++) {
                MethodTree method = type.getSimpleName().contentEquals(required.get(index)[1])
                    ? find(type, required.get(index))
                    : null;
                if (method != null) edits.prepend(method.getBody(), hookFor(method, index, inserted));
            }
        }
    }

    private static MethodTree find(ClassTree type, String[] wanted) {
        List<String> parameters = List.of(wanted[2].split(" "));
        List<String> types = parameters.subList(1, parameters.size());
        MethodTree found = null;
        for (int spelling = 3; spelling < wanted.length && found == null; spelling++) {
            for (MethodTree method : Source.methodsOf(type)) {
                boolean fits =
                    method.getName().contentEquals(wanted[spelling]) &&
                    method.getParameters().size() == Integer.parseInt(parameters.get(0));
                if (fits && (found == null || rank(type, method, types) > rank(type, found, types))) found = method;
            }
        }
        return found;
    }

    /** As labchecker.Classes chooses among overloads. */
    private static int rank(ClassTree type, MethodTree method, List<String> wantedTypes) {
        List<String> types = new ArrayList<>();
        for (VariableTree parameter : method.getParameters()) types.add(parameter.getType().toString());
        if (types.equals(wantedTypes)) return Integer.MAX_VALUE;
        return List.of("String", "int", type.getSimpleName().toString()).indexOf(types.get(0));
    }

    private static String hookFor(MethodTree method, int index, Inserted inserted) {
        String ours = inserted.prefix;
        String answer = inserted.variable;
        List<String> arguments = new ArrayList<>();
        for (VariableTree parameter : method.getParameters()) arguments.add(parameter.getName().toString());
        String self = Outline.isStatic(method) ? "null" : "this";
        String asked =
            ours + "answer(" + index + ", " + self + ", new java.lang.Object[] {" + String.join(", ", arguments) + "})";
        String returned = valueOf(Outline.nameOf(method.getReturnType()), ours, answer);
        return (
            "if (" +
            ours +
            "isReplaced(" +
            index +
            ")) { java.lang.Object " +
            answer +
            " = " +
            asked +
            "; if (" +
            answer +
            " != null) return " +
            returned +
            "; }"
        );
    }

    private static String valueOf(String declared, String ours, String answer) {
        String type = PRIMITIVES.getOrDefault(declared, declared);
        if (type.equals("void")) return "";
        if (type.equals("boolean")) return ours + "number(" + answer + ") != 0";
        if (type.equals("char")) return ours + "letter(" + answer + ")";
        if (type.equals("String")) return ours + "text(" + answer + ")";
        if (PRIMITIVES.containsValue(type)) return "(" + type + ") " + ours + "number(" + answer + ")";
        return ours + "nothing(" + answer + ")";
    }
}
