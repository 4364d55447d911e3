import greenfoot.*;

/** Lets static methods reach the world that is showing. There is nothing to write here. */
public class GWorld extends World {
    private static World current;

    protected GWorld(int width, int height, int cellSize) {
        super(width, height, cellSize);
        current = this;
        GreenfootImage paper = getBackground();
        paper.setColor(new Color(244, 240, 228));
        paper.fill();
        paper.setColor(new Color(190, 182, 160));
        for (int x = 0; x < width; x++) {
            for (int y = 0; y < height; y++) paper.drawRect(x * cellSize, y * cellSize, cellSize, cellSize);
        }
    }

    public static World world() {
        return current;
    }
}
