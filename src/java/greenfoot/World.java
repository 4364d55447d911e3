package greenfoot;

import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** A headless stand-in: it keeps actors in cells and draws nothing. */
public abstract class World {

    private final int width;
    private final int height;
    private final int cellSize;
    private final boolean bounded;
    final List<Actor> actors = new ArrayList<>();
    final Map<String, String> texts = new LinkedHashMap<>();
    GreenfootImage background;
    /** The cell last looked into. getObjectChar asks about one cell once for each class. */
    private final List<Actor> seen = new ArrayList<>();
    private long seenAt = -1;
    private int seenX;
    private int seenY;

    public World(int width, int height, int cellSize) {
        this(width, height, cellSize, true);
    }

    public World(int width, int height, int cellSize, boolean bounded) {
        this.width = width;
        this.height = height;
        this.cellSize = cellSize;
        this.bounded = bounded;
        this.background = new GreenfootImage(width * cellSize, height * cellSize);
        Stage.world = this;
    }

    public void addObject(Actor actor, int x, int y) {
        if (actor.world == this) return;
        if (actor.world != null) actor.world.removeObject(actor);
        actors.add(actor);
        actor.world = this;
        Stage.put(actor, clamp(x, width), clamp(y, height));
        actor.addedToWorld(this);
    }

    public void removeObject(Actor actor) {
        if (actor != null && actor.world == this) Stage.remove(actor);
    }

    public void removeObjects(Collection<? extends Actor> doomed) {
        for (Actor actor : new ArrayList<>(doomed)) removeObject(actor);
    }

    @SuppressWarnings("unchecked")
    public <A> List<A> getObjects(Class<A> type) {
        List<A> found = new ArrayList<>();
        for (Actor actor : actors) if (type == null || type.isInstance(actor)) found.add((A) actor);
        return found;
    }

    @SuppressWarnings("unchecked")
    public <A> List<A> getObjectsAt(int x, int y, Class<A> type) {
        if (seenAt != Stage.changes || seenX != x || seenY != y) lookInto(x, y);
        List<A> found = new ArrayList<>(0);
        for (int index = 0; index < seen.size(); index++) if (
            type == null || type.isInstance(seen.get(index))
        ) found.add((A) seen.get(index));
        return found;
    }

    private void lookInto(int x, int y) {
        seen.clear();
        for (int index = 0; index < actors.size(); index++) if (
            actors.get(index).x == x && actors.get(index).y == y
        ) seen.add(actors.get(index));
        seenAt = Stage.changes;
        seenX = x;
        seenY = y;
    }

    public void showText(String text, int x, int y) {
        if (text == null || text.isEmpty()) texts.remove(x + " " + y);
        else texts.put(x + " " + y, text);
    }

    /** A bounded world puts whatever is placed beyond its edge on the edge. */
    int clamp(int value, int size) {
        return bounded ? Math.max(0, Math.min(size - 1, value)) : value;
    }

    public int numberOfObjects() {
        return actors.size();
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    public int getCellSize() {
        return cellSize;
    }

    public GreenfootImage getBackground() {
        return background;
    }

    public void setBackground(GreenfootImage image) {
        background = image;
    }

    public void setBackground(String file) {
        background = new GreenfootImage(file);
    }

    public Color getColorAt(int x, int y) {
        return Color.WHITE;
    }

    public void setPaintOrder(Class<?>... order) {}

    public void setActOrder(Class<?>... order) {}

    public void repaint() {}

    public void act() {}

    public void started() {}

    public void stopped() {}
}
