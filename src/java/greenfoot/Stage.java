package greenfoot;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;

/** Not part of Greenfoot: the checker's view of the latest world, past any method that a student overrides. */
public final class Stage {

    public static Random random = new Random();
    static World world;
    /** Counts every arrival, move and departure of an actor. */
    static long changes;

    private Stage() {}

    public static World world() {
        return world;
    }

    public static long changes() {
        return changes;
    }

    public static List<Actor> actors() {
        return world.actors;
    }

    public static int x(Actor actor) {
        return actor.x;
    }

    public static int y(Actor actor) {
        return actor.y;
    }

    public static void put(Actor actor, int x, int y) {
        actor.x = x;
        actor.y = y;
        changes++;
    }

    public static void remove(Actor actor) {
        List<Actor> actors = actor.world.actors;
        // By identity, whatever the student's equals says.
        for (int at = actors.size() - 1; at >= 0; at--) if (actors.get(at) == actor) actors.remove(at);
        actor.world = null;
        changes++;
    }

    /** Gives what puts every actor back where it is now. */
    public static Runnable mark() {
        World marked = world;
        Actor[] actors = marked.actors.toArray(new Actor[0]);
        int[] cells = new int[2 * actors.length];
        for (int at = 0; at < cells.length; at++) cells[at] = at % 2 == 0 ? actors[at / 2].x : actors[at / 2].y;
        Map<String, String> texts = new LinkedHashMap<>(marked.texts);
        return () -> {
            world = marked;
            for (Actor actor : marked.actors) actor.world = null;
            marked.actors.clear();
            changes++;
            for (int at = 0; at < actors.length; at++) {
                marked.actors.add(actors[at]);
                actors[at].world = marked;
                put(actors[at], cells[2 * at], cells[2 * at + 1]);
            }
            marked.texts.clear();
            marked.texts.putAll(texts);
        };
    }

    public static String textOn(Actor actor) {
        return actor.image == null ? "" : String.join(" ", actor.image.texts);
    }

    public static List<String> texts(List<Actor> signs) {
        List<String> texts = new ArrayList<>(world.texts.values());
        if (world.background != null) texts.addAll(world.background.texts);
        for (Actor actor : signs) if (!textOn(actor).isEmpty()) texts.add(textOn(actor));
        return texts;
    }

    /** The signs stay, blank, because the student's code may hold on to them. */
    public static void showOnly(String text, List<Actor> signs) {
        world.texts.clear();
        if (world.background != null) world.background.texts.clear();
        for (Actor actor : signs) if (actor.image != null) actor.image.texts.clear();
        if (!text.isEmpty()) world.texts.put("", text);
    }
}
