package greenfoot;

import java.util.ArrayList;
import java.util.List;

/** Not part of Greenfoot: the checker's view of the latest world, past any method that a student overrides. */
public final class Stage {
    static World world;

    private Stage() {}

    public static World world() { return world; }
    public static List<Actor> actors() { return new ArrayList<>(world.actors); }
    public static boolean isAt(Actor actor, int x, int y) { return actor.x == x && actor.y == y; }
    public static StringBuilder appendCell(StringBuilder text, Actor actor) { return text.append(actor.x).append(',').append(actor.y); }

    public static List<String> texts() {
        List<String> texts = new ArrayList<>(world.texts.values());
        if (world.getBackground() != null) texts.addAll(world.getBackground().texts);
        for (Actor actor : world.actors) {
            if (actor.image != null && !actor.image.texts.isEmpty()) texts.add(String.join(" ", actor.image.texts));
        }
        return texts;
    }
}
