package labchecker.compiler;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.MethodTree;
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

    /** Each of `required` is "hook", a class, the number of parameters and the method's spellings, the likeliest first. */
    static void add(Source source, Edits edits, List<String[]> required, Inserted inserted) {
        for (ClassTree type : source.classes()) {
            for (int index = 0; index < required.size(); index++) {
                MethodTree method = type.getSimpleName().contentEquals(required.get(index)[1])
                    ? find(type, required.get(index))
                    : null;
                if (method != null) edits.prepend(method.getBody(), hookFor(method, index, inserted.prefix));
            }
        }
    }

    private static MethodTree find(ClassTree type, String[] wanted) {
        MethodTree found = null;
        for (int spelling = 3; spelling < wanted.length && found == null; spelling++) {
            for (MethodTree method : Source.methodsOf(type)) {
                boolean fits =
                    method.getName().contentEquals(wanted[spelling]) &&
                    method.getParameters().size() == Integer.parseInt(wanted[2]);
                if (fits && (found == null || rank(type, method) > rank(type, found))) found = method;
            }
        }
        return found;
    }

    /** As labchecker.Classes chooses among overloads. */
    private static int rank(ClassTree type, MethodTree method) {
        if (method.getParameters().isEmpty()) return 0;
        return List.of("String", "int", type.getSimpleName().toString()).indexOf(
            method.getParameters().get(0).getType().toString()
        );
    }

    private static String hookFor(MethodTree method, int index, String ours) {
        Object argument = method.getParameters().isEmpty() ? "null" : method.getParameters().get(0).getName();
        String answer =
            ours + "answer(" + index + ", " + (Outline.isStatic(method) ? "null" : "this") + ", " + argument + ")";
        String type = Outline.nameOf(method.getReturnType());
        type = PRIMITIVES.getOrDefault(type, type);
        String body = type.equals("void")
            ? answer + "; return"
            : type.equals("boolean")
              ? "return " + answer + " != 0"
              : type.equals("char") || PRIMITIVES.containsValue(type)
                ? "return (" + type + ") " + answer
                : "return " + ours + "nothing(" + answer + ")";
        return "if (" + ours + "isReplaced(" + index + ")) { " + body + "; }";
    }
}
