package greenfoot;

/** A headless stand-in: no key is ever down, no mouse ever moves and no time passes. */
public class Greenfoot {

    public static int getRandomNumber(int limit) {
        return Stage.random.nextInt(limit);
    }

    public static void setWorld(World world) {
        Stage.world = world;
    }

    public static void delay(int steps) {}

    public static void setSpeed(int speed) {}

    public static void start() {}

    public static void stop() {}

    public static void playSound(String file) {}

    public static String ask(String prompt) {
        return "";
    }

    public static String getKey() {
        return null;
    }

    public static boolean isKeyDown(String key) {
        return false;
    }

    public static MouseInfo getMouseInfo() {
        return null;
    }

    public static int getMicLevel() {
        return 0;
    }

    public static boolean mousePressed(Object target) {
        return false;
    }

    public static boolean mouseClicked(Object target) {
        return false;
    }

    public static boolean mouseDragged(Object target) {
        return false;
    }

    public static boolean mouseDragEnded(Object target) {
        return false;
    }

    public static boolean mouseMoved(Object target) {
        return false;
    }
}
