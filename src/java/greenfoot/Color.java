package greenfoot;

public class Color {

    public static final Color WHITE = new Color(255, 255, 255);
    public static final Color LIGHT_GRAY = new Color(192, 192, 192);
    public static final Color GRAY = new Color(128, 128, 128);
    public static final Color DARK_GRAY = new Color(64, 64, 64);
    public static final Color BLACK = new Color(0, 0, 0);
    public static final Color RED = new Color(255, 0, 0);
    public static final Color PINK = new Color(255, 175, 175);
    public static final Color ORANGE = new Color(255, 200, 0);
    public static final Color YELLOW = new Color(255, 255, 0);
    public static final Color GREEN = new Color(0, 255, 0);
    public static final Color MAGENTA = new Color(255, 0, 255);
    public static final Color CYAN = new Color(0, 255, 255);
    public static final Color BLUE = new Color(0, 0, 255);

    private final int argb;

    public Color(int red, int green, int blue) {
        this(red, green, blue, 255);
    }

    public Color(int red, int green, int blue, int alpha) {
        argb = (alpha << 24) | (red << 16) | (green << 8) | blue;
    }

    public int getAlpha() {
        return argb >>> 24;
    }

    public int getRed() {
        return (argb >> 16) & 255;
    }

    public int getGreen() {
        return (argb >> 8) & 255;
    }

    public int getBlue() {
        return argb & 255;
    }

    public Color brighter() {
        return this;
    }

    public Color darker() {
        return this;
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Color && ((Color) other).argb == argb;
    }

    @Override
    public int hashCode() {
        return argb;
    }
}
