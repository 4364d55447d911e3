package labchecker;

import greenfoot.Actor;
import greenfoot.Stage;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Sets up and reads the Greenfoot lab's world. A scene is items, each a letter and a cell, then the secret: "w0,1 o4,1|wde". */
final class Board {
    private static final Map<String, String> LETTERS = new HashMap<>();
    /** For an actor that is no part of the board, such as the message. */
    private static final char NO_LETTER = 0;
    /** A check sets up some 200,000 items, of which only a few hundred differ. */
    private static final Map<String, Item> ITEMS = new HashMap<>();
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
                int bar = step[1].indexOf('|');
                arrange(step[1].substring(0, bar));
                secret.set(null, step[1].substring(bar + 1));
                return "";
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
        List<Actor> spare = new ArrayList<>();
        for (Actor actor : Stage.actors()) if (letterOf(actor) != NO_LETTER) spare.add(actor);
        List<Item> wanted = new ArrayList<>();
        for (String text : scene.isEmpty() ? new String[0] : scene.split(" ")) {
            Item item = ITEMS.computeIfAbsent(text, Item::new);
            if (take(spare, item, true) == null) wanted.add(item);
        }
        for (Item item : wanted) {
            Actor like = take(spare, item, false);
            if (like != null) like.setLocation(item.x, item.y);
            else addObject.invoke(null, item.letter, item.x, item.y);
        }
        Stage.world().removeObjects(spare);
    }

    /** Takes an actor of the item's kind out of the list, or gives null. */
    private static Actor take(List<Actor> actors, Item item, boolean inItsCell) {
        for (int index = 0; index < actors.size(); index++) {
            Actor actor = actors.get(index);
            if ((!inItsCell || Stage.isAt(actor, item.x, item.y)) && letterOf(actor) == item.letter) return actors.remove(index);
        }
        return null;
    }

    static String look() {
        StringBuilder scene = new StringBuilder(256);
        for (Actor actor : Stage.actors()) {
            char letter = letterOf(actor);
            if (letter != NO_LETTER) Stage.appendCell(scene.append(letter), actor).append(' ');
        }
        try {
            return scene.append('|').append(secret.get(null)).toString();
        } catch (IllegalAccessException impossible) {
            throw new IllegalStateException(impossible);
        }
    }

    static Object instanceOf(String className) throws ClassNotFoundException {
        if (Stage.world().getClass().getName().equals(className)) return Stage.world();
        for (Actor actor : Stage.actors()) if (actor.getClass().getName().equals(className)) return actor;
        throw new ClassNotFoundException(className);
    }

    private static char letterOf(Actor actor) {
        for (Class<?> type = actor.getClass(); type != null; type = type.getSuperclass()) {
            String letter = LETTERS.get(type.getName());
            if (letter != null) return letter.charAt(0);
        }
        return NO_LETTER;
    }

    private static final class Item {
        final char letter;
        final int x;
        final int y;

        Item(String text) {
            int comma = text.indexOf(',');
            letter = text.charAt(0);
            x = Integer.parseInt(text.substring(1, comma));
            y = Integer.parseInt(text.substring(comma + 1));
        }
    }
}
