package labchecker.library;

import java.util.TimeZone;

/** Now, by our clock. */
public class GregorianCalendar extends java.util.GregorianCalendar {

    private static final long serialVersionUID = 1;

    public GregorianCalendar() {
        super(TimeZone.getTimeZone("UTC"));
        setTimeInMillis(Time.currentTimeMillis());
    }
}
