package greenfoot;

import java.util.List;

/** A headless stand-in in which every actor fills exactly one cell. */
public abstract class Actor {

    World world;
    int x;
    int y;
    GreenfootImage image;
    private int rotation;

    public int getX() {
        inWorld();
        return x;
    }

    public int getY() {
        inWorld();
        return y;
    }

    public void setLocation(int x, int y) {
        if (world == null) return;
        Stage.put(this, world.clamp(x, world.getWidth()), world.clamp(y, world.getHeight()));
    }

    public void move(int distance) {
        double angle = Math.toRadians(rotation);
        setLocation(x + (int) Math.round(distance * Math.cos(angle)), y + (int) Math.round(distance * Math.sin(angle)));
    }

    public boolean isAtEdge() {
        return x <= 0 || y <= 0 || x >= inWorld().getWidth() - 1 || y >= world.getHeight() - 1;
    }

    protected <A> List<A> getObjectsAtOffset(int dx, int dy, Class<A> type) {
        return inWorld().getObjectsAt(x + dx, y + dy, type);
    }

    protected Actor getOneObjectAtOffset(int dx, int dy, Class<?> type) {
        return firstOther(getObjectsAtOffset(dx, dy, type));
    }

    protected <A> List<A> getObjectsInRange(int radius, Class<A> type) {
        List<A> found = inWorld().getObjects(type);
        found.removeIf(other -> other == this || Math.hypot(((Actor) other).x - x, ((Actor) other).y - y) > radius);
        return found;
    }

    protected <A> List<A> getNeighbours(int distance, boolean diagonal, Class<A> type) {
        List<A> found = inWorld().getObjects(type);
        found.removeIf(other -> {
            int dx = Math.abs(((Actor) other).x - x);
            int dy = Math.abs(((Actor) other).y - y);
            return dx + dy == 0 || (diagonal ? Math.max(dx, dy) : dx + dy) > distance;
        });
        return found;
    }

    private Actor firstOther(List<?> found) {
        for (Object other : found) if (other != this) return (Actor) other;
        return null;
    }

    private World inWorld() {
        if (world == null) throw new IllegalStateException("this actor is not in a world");
        return world;
    }

    public World getWorld() {
        return world;
    }

    public <W> W getWorldOfType(Class<W> type) {
        return type.cast(world);
    }

    public GreenfootImage getImage() {
        return image != null ? image : (image = new GreenfootImage(60, 60));
    }

    public void setImage(GreenfootImage image) {
        this.image = image;
    }

    public void setImage(String file) {
        image = new GreenfootImage(file);
    }

    public int getRotation() {
        return rotation;
    }

    public void setRotation(int degrees) {
        rotation = Math.floorMod(degrees, 360);
    }

    public void turn(int degrees) {
        setRotation(rotation + degrees);
    }

    public void turnTowards(int x, int y) {
        setRotation((int) Math.toDegrees(Math.atan2(y - this.y, x - this.x)));
    }

    public void sleepFor(int steps) {}

    public void act() {}

    protected void addedToWorld(World world) {}

    protected <A> List<A> getIntersectingObjects(Class<A> type) {
        return getObjectsInRange(0, type);
    }

    protected Actor getOneIntersectingObject(Class<?> type) {
        return getOneObjectAtOffset(0, 0, type);
    }

    protected boolean intersects(Actor other) {
        return other.world == inWorld() && other.x == x && other.y == y;
    }

    protected boolean isTouching(Class<?> type) {
        return getOneObjectAtOffset(0, 0, type) != null;
    }

    protected void removeTouching(Class<?> type) {
        inWorld().removeObject(getOneObjectAtOffset(0, 0, type));
    }
}
