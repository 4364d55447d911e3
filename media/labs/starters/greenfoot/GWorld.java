import greenfoot.*;

/** Lets static methods reach the world that is showing. There is nothing to write here. */
public class GWorld extends World {
    private static World current;

    protected GWorld(int width, int height, int cellSize) {
        super(width, height, cellSize);
        current = this;
    }

    public static World world() {
        return current;
    }
}
