package labchecker;

import greenfoot.Actor;
import greenfoot.Stage;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.lang.reflect.Parameter;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** What a player does to a world in Greenfoot. An actor is known by its index, and the world by -1. */
final class Live {

    private static final int MOST_LISTED = 1_000;
    private static final int MOST_TEXTS = 20;

    private static Runnable putBack;

    private Live() {}

    static String listWorld() {
        return Json.of(Stage.world() == null ? null : world());
    }

    static String listMethods(String target) {
        return Json.of(describe(methodsOf(target(target))));
    }

    static String move(String actor, int x, int y) {
        Stage.put((Actor) target(actor), x, y);
        return "";
    }

    static String remove(String actor) {
        Stage.remove((Actor) target(actor));
        return "";
    }

    static String mark() {
        putBack = Stage.mark();
        return "";
    }

    static String rewind() {
        putBack.run();
        return "";
    }

    static Map<String, Object> world() {
        List<Object> actors = new ArrayList<>();
        for (Actor actor : Stage.actors().subList(0, Math.min(MOST_LISTED, Stage.actors().size()))) {
            char letter = Board.letterOf(actor);
            actors.add(
                List.of(
                    actor.getClass().getSimpleName(),
                    letter == Board.NO_LETTER ? "" : letter,
                    Stage.x(actor),
                    Stage.y(actor),
                    !Stage.textOn(actor).isEmpty()
                )
            );
        }
        List<String> texts = Stage.texts(Board.signs());
        return Json.object(
            "secret",
            String.valueOf(Secrets.get()),
            "actors",
            actors,
            "texts",
            texts.subList(Math.max(0, texts.size() - MOST_TEXTS), texts.size())
        );
    }

    private static Object target(String index) {
        return index.equals("-1") ? Stage.world() : Stage.actors().get(Integer.parseInt(index));
    }

    /** Those of its own class first, and each in its latest override. */
    private static List<Method> methodsOf(Object target) {
        Map<String, Method> all = new LinkedHashMap<>();
        for (Class<?> type = target.getClass(); type != Object.class; type = type.getSuperclass()) {
            Map<String, Method> own = new TreeMap<>();
            for (Method method : type.getDeclaredMethods()) {
                boolean isOpen = Classes.current.isStudents(type.getName())
                    ? !Modifier.isPrivate(method.getModifiers())
                    : Modifier.isPublic(method.getModifiers());
                if (isOpen && !method.isSynthetic()) own.put(
                    method.getName() + List.of(method.getParameterTypes()),
                    method
                );
            }
            for (String signature : own.keySet()) all.putIfAbsent(signature, own.get(signature));
        }
        return new ArrayList<>(all.values());
    }

    private static List<Object> describe(List<Method> methods) {
        List<Object> described = new ArrayList<>();
        for (Method method : methods) {
            List<Object> parameters = new ArrayList<>();
            for (Parameter parameter : method.getParameters())
                parameters.add(Json.object("name", parameter.getName(), "type", parameter.getType().getSimpleName()));
            described.add(
                Json.object(
                    "owner",
                    method.getDeclaringClass().getSimpleName(),
                    "name",
                    method.getName(),
                    "parameters",
                    parameters,
                    "returns",
                    method.getReturnType().getSimpleName()
                )
            );
        }
        return described;
    }

    static String invoke(String[] step) throws ReflectiveOperationException {
        Object target = target(step[1]);
        Method method = methodsOf(target).get(Integer.parseInt(step[2]));
        Object[] arguments = new Object[method.getParameterCount()];
        for (int at = 0; at < arguments.length; at++) arguments[at] = parse(
            method.getParameterTypes()[at].getSimpleName(),
            step[3 + at]
        );
        Outside.letTimePass();
        method.trySetAccessible();
        Object returned = method.invoke(target, arguments);
        return returned instanceof String || returned instanceof Character
            ? returned.toString()
            : Values.textOf(returned);
    }

    static Object parse(String type, String text) {
        switch (type.toLowerCase()) {
            case "int":
            case "integer":
                return Integer.valueOf(text);
            case "char":
            case "character":
                return text.charAt(0);
            case "long":
                return Long.valueOf(text);
            case "short":
                return Short.valueOf(text);
            case "byte":
                return Byte.valueOf(text);
            case "double":
                return Double.valueOf(text);
            case "float":
                return Float.valueOf(text);
            case "boolean":
                return Boolean.valueOf(text);
            default:
                return text;
        }
    }
}
