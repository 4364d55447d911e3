import greenfoot.*;
import java.io.File;
import java.io.PrintWriter;
import java.util.Scanner;

/** The board. TASKS.md says what each method marked TODO has to do. */
public class MastermindWorld extends GWorld {
    public static final int WORLD_WIDTH = 7;
    public static final int WORLD_HEIGHT = 8;

    public static final char NOTHING = 'x', BLOCK = 'b';
    public static final char WOMBAT = 'w', DOLPHIN = 'd', PIG = 'p', ELEPHANT = 'e';
    public static final char ORANGE_BALLOON = 'o', YELLOW_BALLOON = 'y';
    public static final char JUDGE = 'j', NICE_JUDGE = 'n', FRIEND_JUDGE = 'f', NAUGHTY_GUY = 'c';

    public static String secret = "wde";

    public MastermindWorld() {
        super(WORLD_WIDTH, WORLD_HEIGHT, 80);
        setPaintOrder(Message.class, SpecialCharacter.class);
        initialize();
        generateSecret();
    }

    // ---- Part 1 ----

    public static void initialize() {
        // TODO
    }

    public static void generateSecret() {
        // TODO
    }

    public static void clearBalloons(int row) {
        // TODO
    }

    public static void clearAllBalloons() {
        // TODO
    }

    // ---- Part 2 ----

    public static int calculateRowScore(int row) {
        return 0; // TODO
    }

    public static int calculateMaxScore() {
        return 0; // TODO
    }

    public static void showScore() {
        // TODO
    }

    public static void saveGame() throws Exception {
        // TODO
    }

    public static void loadGame() throws Exception {
        // TODO
    }

    public static void updateHighscores() throws Exception {
        // TODO (bonus)
    }

    // ---- Ready for you to use ----

    private static final String LETTERS = "nfjcwdpeoyb";
    private static final Class<?>[] CLASSES = {
        NiceJudge.class, FriendJudge.class, Judge.class, NaughtyGuy.class, Wombat.class, Dolphin.class,
        Pig.class, Elephant.class, OrangeBalloon.class, YellowBalloon.class, Block.class,
    };

    /** Puts a new object, named by its letter, in a cell. NOTHING adds nothing. */
    public static void addObject(char letter, int x, int y) {
        if (LETTERS.indexOf(letter) < 0) return;
        try {
            world().addObject((Actor) CLASSES[LETTERS.indexOf(letter)].getConstructor().newInstance(), x, y);
        } catch (ReflectiveOperationException error) {
            throw new IllegalStateException(error);
        }
    }

    /** The letter of what is in a cell. A character counts before the block that he stands on. */
    public static char getObjectChar(int x, int y) {
        for (int index = 0; index < CLASSES.length; index++) {
            if (!world().getObjectsAt(x, y, CLASSES[index]).isEmpty()) return LETTERS.charAt(index);
        }
        return NOTHING;
    }

    /** Takes the balloons out of one cell. */
    public static void removeBalloons(int x, int y) {
        world().removeObjects(world().getObjectsAt(x, y, Balloon.class));
    }

    /** Leaves only the blocks. */
    public static void removeAllNonBlockObjects() {
        for (Actor actor : world().getObjects(Actor.class)) {
            if (!(actor instanceof Block)) world().removeObject(actor);
        }
    }

    /** Shows a text at the top right, in place of the one before. */
    public static void showMessage(String text) {
        world().removeObjects(world().getObjects(Message.class));
        world().addObject(new Message(text), 5, 0);
    }

    /** A random number from lowest to highest, both included. */
    public static int getRandomNumber(int lowest, int highest) {
        return lowest + Greenfoot.getRandomNumber(highest - lowest + 1);
    }
}
