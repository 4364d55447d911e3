package greenfoot;

import java.util.ArrayList;
import java.util.List;

/** A headless stand-in that remembers only the text drawn on it. */
public class GreenfootImage {

    final List<String> texts = new ArrayList<>();
    private int width;
    private int height;
    private int transparency = 255;
    private Color color = Color.BLACK;
    private Font font = new Font(12);

    public GreenfootImage(int width, int height) {
        scale(width, height);
    }

    public GreenfootImage(String file) {
        this(60, 60);
    }

    public GreenfootImage(GreenfootImage original) {
        this(original.width, original.height);
        texts.addAll(original.texts);
    }

    public GreenfootImage(String text, int size, Color foreground, Color background) {
        this(Math.max(1, (size * String.valueOf(text).length()) / 2), size);
        texts.add(String.valueOf(text));
    }

    public GreenfootImage(String text, int size, Color foreground, Color background, Color outline) {
        this(text, size, foreground, background);
    }

    @Deprecated
    public GreenfootImage(String text, int size, java.awt.Color foreground, java.awt.Color background) {
        this(text, size, Color.BLACK, Color.WHITE);
    }

    public void scale(int width, int height) {
        this.width = width;
        this.height = height;
    }

    public void drawString(String text, int x, int y) {
        texts.add(String.valueOf(text));
    }

    public void drawImage(GreenfootImage image, int x, int y) {
        texts.addAll(image.texts);
    }

    public void clear() {
        texts.clear();
    }

    public void fill() {
        texts.clear();
    }

    public int getWidth() {
        return width;
    }

    public int getHeight() {
        return height;
    }

    public Color getColor() {
        return color;
    }

    public void setColor(Color color) {
        this.color = color;
    }

    public Font getFont() {
        return font;
    }

    public void setFont(Font font) {
        this.font = font;
    }

    public int getTransparency() {
        return transparency;
    }

    public void setTransparency(int transparency) {
        this.transparency = transparency;
    }

    public Color getColorAt(int x, int y) {
        return color;
    }

    public void setColorAt(int x, int y, Color color) {}

    public void drawLine(int x1, int y1, int x2, int y2) {}

    public void drawRect(int x, int y, int width, int height) {}

    public void fillRect(int x, int y, int width, int height) {}

    public void drawOval(int x, int y, int width, int height) {}

    public void fillOval(int x, int y, int width, int height) {}

    public void drawPolygon(int[] xs, int[] ys, int points) {}

    public void fillPolygon(int[] xs, int[] ys, int points) {}

    public void mirrorHorizontally() {}

    public void mirrorVertically() {}

    public void rotate(int degrees) {}

    public void drawShape(java.awt.Shape shape) {}

    public java.awt.image.BufferedImage getAwtImage() {
        return new java.awt.image.BufferedImage(
            Math.max(1, width),
            Math.max(1, height),
            java.awt.image.BufferedImage.TYPE_INT_ARGB
        );
    }

    // Only Greenfoot before 3.1 took these from java.awt. The compiler's warning becomes a note for the student.
    @Deprecated
    public void setColor(java.awt.Color color) {}

    @Deprecated
    public void setFont(java.awt.Font font) {}
}
