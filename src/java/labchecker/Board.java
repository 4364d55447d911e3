package labchecker;

import greenfoot.Actor;
import greenfoot.Greenfoot;
import greenfoot.Stage;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sets up and reads the Greenfoot lab's world. A scene is items, each a letter and a cell, then the secret: "w0,1 o4,1|wde". */
final class Board {

    /** For an actor that is no part of the board, such as the message. */
    static final char NO_LETTER = 0;

    private static final Map<String, Character> LETTERS = new HashMap<>();
    private static final Map<Character, String> CLASS_NAMES = new HashMap<>();
    private static final Map<Class<?>, Character> KNOWN = new HashMap<>();

    /** The scene of the latest trial, and the stage as that left it. Many methods only look, and then nothing needs doing. */
    private static String arranged;
    private static long arrangedAt;
    private static Object arrangedWorld;

    private Board() {}

    static void forget() {
        LETTERS.clear();
        CLASS_NAMES.clear();
        KNOWN.clear();
        arranged = null;
        arrangedWorld = null;
        Greenfoot.setWorld(null);
    }

    static String makeWorld(String[] step) throws ReflectiveOperationException {
        for (int at = 2; at < step.length; at += 2) {
            LETTERS.put(step[at], step[at + 1].charAt(0));
            CLASS_NAMES.put(step[at + 1].charAt(0), step[at]);
        }
        Secrets.findIn(Classes.current.named(step[1]));
        Classes.construct(Classes.current.named(step[1]));
        return "";
    }

    /** The step's fields are a class, a method, and then each argument's type and value. */
    static String call(String[] step) throws ReflectiveOperationException {
        Outside.letTimePass();
        String[] types = new String[(step.length - 3) / 2];
        for (int at = 0; at < types.length; at++) types[at] = step[3 + 2 * at];
        Method method = Classes.method(Classes.current.named(step[1]), step[2], types);
        Object[] arguments = new Object[types.length];
        for (int at = 0; at < types.length; at++) arguments[at] = Live.parse(types[at], step[4 + 2 * at]);
        return String.valueOf(method.invoke(receiver(method, step[1]), arguments));
    }

    /** Gives "=" and what the method returns, or nothing if it throws an exception. */
    static String tryCall(String[] step) throws ReflectiveOperationException {
        try {
            return "=".concat(call(step));
        } catch (InvocationTargetException thrown) {
            if (thrown.getCause() instanceof Exception || thrown.getCause() instanceof AssertionError) return "";
            throw thrown;
        }
    }

    /** A letter that is drawn on a peg is no message. */
    static String texts() {
        return String.join("\n", Stage.texts(signs()));
    }

    static String showOnly(String text) {
        Stage.showOnly(text, signs());
        return "";
    }

    static List<Actor> signs() {
        List<Actor> signs = new ArrayList<>();
        for (Actor actor : Stage.actors()) if (letterOf(actor) == NO_LETTER) signs.add(actor);
        return signs;
    }

    static String size() {
        return Stage.world().getWidth() + " \u00d7 " + Stage.world().getHeight();
    }

    /** The board is set up once for all secrets, and an answer that only adds actors lists just those. */
    static String callForEach(String[] step) throws Exception {
        Method method = Classes.method(Classes.current.named(step[1]), step[2], 1);
        Object[] arguments = { Integer.valueOf(step[3]) };
        Actor[] standing = null;
        int[] cells = null;
        Object self = null;
        for (String code : step[5].split(" ")) {
            if (standing == null) {
                arrange(step[4]);
                standing = Stage.actors().toArray(new Actor[0]);
                cells = new int[standing.length];
                for (int at = 0; at < cells.length; at++) cells[at] = cellOf(standing[at]);
                self = receiver(method, step[1]);
            }
            Secrets.set(code);
            Guard.begin();
            method.invoke(self, arguments);
            Guard.end();
            Guard.takePrinted();
            List<Actor> actors = Stage.actors();
            boolean isOnlyAdded = actors.size() >= standing.length && code.equals(Secrets.get());
            for (int at = 0; isOnlyAdded && at < cells.length; at++) isOnlyAdded =
                actors.get(at) == standing[at] && cellOf(standing[at]) == cells[at];
            if (isOnlyAdded) {
                appendItems(Runner.ANSWERS, actors.subList(standing.length, actors.size()));
                while (actors.size() > standing.length) Stage.remove(actors.get(standing.length));
            } else {
                Runner.ANSWERS.append(look().replace('\n', ' '));
                standing = null;
            }
            Runner.ANSWERS.append('\n');
        }
        return Runner.ANSWERS.toString();
    }

    private static int cellOf(Actor actor) {
        return (Stage.x(actor) << 16) ^ Stage.y(actor);
    }

    /** An empty scene means the latest one again. */
    static String startTrial(String scene) throws ReflectiveOperationException {
        if (scene.isEmpty() && isAsArranged()) return "";
        if (scene.isEmpty()) scene = arranged;
        arrange(scene);
        arranged = scene;
        arrangedAt = Stage.changes();
        arrangedWorld = Stage.world();
        return "";
    }

    private static boolean isAsArranged() {
        return (
            arranged != null &&
            arrangedAt == Stage.changes() &&
            arrangedWorld == Stage.world() &&
            arranged.substring(arranged.indexOf('|') + 1).equals(Secrets.get())
        );
    }

    static String lookForChange() {
        return isAsArranged() ? "" : look();
    }

    /** Actors stay or move where they can, because the student's code may hold on to them. */
    static String arrange(String scene) throws ReflectiveOperationException {
        int bar = scene.indexOf('|');
        String secret = scene.substring(bar + 1);
        // An actor may have copied the old secret when it was made.
        if (Secrets.needsDrawing(secret)) {
            Secrets.set(secret);
            for (Actor actor : new ArrayList<>(Stage.actors())) if (letterOf(actor) != NO_LETTER) Stage.remove(actor);
        }
        List<Actor> spare = new ArrayList<>();
        for (Actor actor : Stage.actors()) if (letterOf(actor) != NO_LETTER) spare.add(actor);
        List<int[]> wanted = new ArrayList<>();
        for (String text : bar == 0 ? new String[0] : scene.substring(0, bar).split(" ")) {
            int comma = text.indexOf(',');
            int[] item = {
                text.charAt(0),
                Integer.parseInt(text, 1, comma, 10),
                Integer.parseInt(text, comma + 1, text.length(), 10),
            };
            if (take(spare, item, true) == null) wanted.add(item);
        }
        for (int[] item : wanted) {
            Actor like = take(spare, item, false);
            if (like != null) Stage.put(like, item[1], item[2]);
            else add((char) item[0], item[1], item[2]);
        }
        for (Actor actor : spare) Stage.remove(actor);
        return Secrets.set(secret);
    }

    /** As a player does in Greenfoot: `new Pig()`, and a click on a cell. */
    static String add(char letter, int x, int y) throws ReflectiveOperationException {
        Stage.world().addObject((Actor) Classes.construct(Classes.current.named(CLASS_NAMES.get(letter))), x, y);
        return "";
    }

    /** Takes an actor of the item's kind out of the list, or gives null. */
    private static Actor take(List<Actor> actors, int[] item, boolean inItsCell) {
        for (int index = 0; index < actors.size(); index++) {
            Actor actor = actors.get(index);
            if (
                (!inItsCell || (Stage.x(actor) == item[1] && Stage.y(actor) == item[2])) && letterOf(actor) == item[0]
            ) return actors.remove(index);
        }
        return null;
    }

    static String look() {
        return appendItems(new StringBuilder(256), Stage.actors()).append('|').append(Secrets.get()).toString();
    }

    private static StringBuilder appendItems(StringBuilder text, List<Actor> actors) {
        for (Actor actor : actors) {
            char letter = letterOf(actor);
            if (letter != NO_LETTER) text.append(letter)
                .append(Stage.x(actor))
                .append(',')
                .append(Stage.y(actor))
                .append(' ');
        }
        return text;
    }

    private static Object receiver(Method method, String className) throws ClassNotFoundException {
        Class<?> type = Classes.current.named(className);
        if (Modifier.isStatic(method.getModifiers())) return null;
        if (Stage.world().getClass() == type) return Stage.world();
        for (Actor actor : Stage.actors()) if (actor.getClass() == type) return actor;
        throw new ClassNotFoundException(className);
    }

    static char letterOf(Actor actor) {
        Character letter = KNOWN.get(actor.getClass());
        if (letter != null) return letter;
        for (Class<?> type = actor.getClass(); type != null && letter == null; type = type.getSuperclass()) letter =
            LETTERS.get(type.getSimpleName());
        KNOWN.put(actor.getClass(), letter == null ? NO_LETTER : letter);
        return letterOf(actor);
    }
}
