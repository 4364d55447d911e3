package labchecker;

import greenfoot.Actor;
import greenfoot.Stage;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sets up and reads the Greenfoot lab's world. A scene is a list of items such as "w0,1": a letter and a cell. */
final class Board {
    private static final Map<String, String> LETTERS = new HashMap<>();
    private static Field secret;
    private static Method addObject;

    private Board() {}

    static String run(String[] step) throws Exception {
        switch (step[0]) {
            case "world":
                for (int index = 2; index < step.length; index += 2) LETTERS.put(step[index], step[index + 1]);
                construct(Runner.type(step[1]));
                return "";
            case "scene":
                arrange(step[1]);
                return "";
            case "secret":
                if (step.length > 1) secret.set(null, step[1]);
                return secret();
            case "look":
                return look();
            case "texts":
                return String.join("\n", Stage.texts());
            default:
                throw new IllegalArgumentException(step[0]);
        }
    }

    private static void construct(Class<?> world) throws Exception {
        secret = world.getDeclaredField("secret");
        secret.setAccessible(true);
        addObject = world.getDeclaredMethod("addObject", char.class, int.class, int.class);
        addObject.setAccessible(true);
        Constructor<?> constructor = world.getDeclaredConstructor();
        constructor.setAccessible(true);
        constructor.newInstance();
    }

    /** Actors stay or move where they can, because the student's code may hold on to them. */
    private static void arrange(String scene) throws Exception {
        List<String> wanted = new ArrayList<>(scene.isEmpty() ? List.of() : Arrays.asList(scene.split(" ")));
        List<Actor> spare = new ArrayList<>();
        for (Actor actor : Stage.actors()) {
            String item = itemOf(actor);
            if (item != null && !wanted.remove(item)) spare.add(actor);
        }
        for (String item : wanted) {
            int comma = item.indexOf(',');
            int x = Integer.parseInt(item.substring(1, comma));
            int y = Integer.parseInt(item.substring(comma + 1));
            int like = 0;
            while (like < spare.size() && itemOf(spare.get(like)).charAt(0) != item.charAt(0)) like++;
            if (like < spare.size()) spare.remove(like).setLocation(x, y);
            else addObject.invoke(null, item.charAt(0), x, y);
        }
        Stage.world().removeObjects(spare);
    }

    static String look() {
        StringBuilder scene = new StringBuilder();
        for (Actor actor : Stage.actors()) {
            String item = itemOf(actor);
            if (item != null) scene.append(item).append(' ');
        }
        return scene.toString();
    }

    static String secret() {
        try {
            return String.valueOf(secret.get(null));
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    static Object instanceOf(String className) throws ClassNotFoundException {
        if (Stage.world().getClass().getName().equals(className)) return Stage.world();
        for (Actor actor : Stage.actors()) if (actor.getClass().getName().equals(className)) return actor;
        throw new ClassNotFoundException(className);
    }

    /** Null for an actor that is no part of the board, such as the message. */
    private static String itemOf(Actor actor) {
        for (Class<?> type = actor.getClass(); type != null; type = type.getSuperclass()) {
            String letter = LETTERS.get(type.getName());
            if (letter != null) return letter.concat(Stage.cellOf(actor));
        }
        return null;
    }
}
