package greenfoot;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** Not part of Greenfoot: the checker's view of the latest world, past any method that a student overrides. */
public final class Stage {
    public static Random random = new Random();
    static World world;

    private Stage() {}

    public static World world() { return world; }
    public static List<Actor> actors() { return world.actors; }
    public static int x(Actor actor) { return actor.x; }
    public static int y(Actor actor) { return actor.y; }

    public static void put(Actor actor, int x, int y) {
        actor.x = x;
        actor.y = y;
    }

    public static void remove(Actor actor) {
        List<Actor> actors = actor.world.actors;
        // By identity, whatever the student's equals says.
        for (int at = actors.size() - 1; at >= 0; at--) if (actors.get(at) == actor) actors.remove(at);
        actor.world = null;
    }

    public static String textOn(Actor actor) {
        return actor.image == null ? "" : String.join(" ", actor.image.texts);
    }

    public static List<String> texts() {
        List<String> texts = new ArrayList<>(world.texts.values());
        if (world.background != null) texts.addAll(world.background.texts);
        for (Actor actor : world.actors) if (!textOn(actor).isEmpty()) texts.add(textOn(actor));
        return texts;
    }
}
