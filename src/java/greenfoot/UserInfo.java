package greenfoot;

import java.util.ArrayList;
import java.util.List;

/** A stand-in for a machine where nobody is logged in, so that there is no storage. */
public class UserInfo {

    public static final int NUM_INTS = 10;
    public static final int NUM_STRINGS = 5;
    public static final int STRING_LENGTH_LIMIT = 50;

    private final int[] ints = new int[NUM_INTS];
    private final String[] strings = new String[NUM_STRINGS];
    private int score;

    private UserInfo() {}

    public static boolean isStorageAvailable() {
        return false;
    }

    public static UserInfo getMyInfo() {
        return null;
    }

    @SuppressWarnings("rawtypes")
    public static List getTop(int most) {
        return new ArrayList<UserInfo>();
    }

    @SuppressWarnings("rawtypes")
    public static List getNearby(int most) {
        return new ArrayList<UserInfo>();
    }

    public String getUserName() {
        return "";
    }

    public GreenfootImage getUserImage() {
        return new GreenfootImage(50, 50);
    }

    public int getInt(int index) {
        return ints[index];
    }

    public void setInt(int index, int value) {
        ints[index] = value;
    }

    public String getString(int index) {
        return strings[index];
    }

    public void setString(int index, String value) {
        strings[index] = value;
    }

    public int getScore() {
        return score;
    }

    public void setScore(int score) {
        this.score = score;
    }

    public int getRank() {
        return -1;
    }

    public boolean store() {
        return false;
    }
}
