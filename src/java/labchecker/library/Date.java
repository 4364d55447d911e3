package labchecker.library;

/** Now, by our clock. */
public class Date extends java.util.Date {

    private static final long serialVersionUID = 1;

    public Date() {
        super(Time.currentTimeMillis());
    }
}
