package greenfoot;

public class Font {

    private final String name;
    private final boolean bold;
    private final boolean italic;
    private final int size;

    public Font(String name, boolean bold, boolean italic, int size) {
        this.name = name;
        this.bold = bold;
        this.italic = italic;
        this.size = size;
    }

    public Font(String name, int size) {
        this(name, false, false, size);
    }

    public Font(boolean bold, boolean italic, int size) {
        this("SansSerif", bold, italic, size);
    }

    public Font(int size) {
        this(false, false, size);
    }

    public Font deriveFont(float size) {
        return new Font(name, bold, italic, (int) size);
    }

    public String getName() {
        return name;
    }

    public int getSize() {
        return size;
    }

    public boolean isBold() {
        return bold;
    }

    public boolean isItalic() {
        return italic;
    }

    public boolean isPlain() {
        return !bold && !italic;
    }
}
