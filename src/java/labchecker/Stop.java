package labchecker;

/** Ends a call from inside the student's code. It is an Error, so that `catch (Exception e)` lets it pass. */
public final class Stop extends Error {

    private static final long serialVersionUID = 1;

    /** One of the kinds of Trouble in steps.ts. */
    final String kind;

    Stop(String kind, String detail) {
        super(detail);
        this.kind = kind;
    }

    /** For code that is built in a way that the checker cannot follow, which is no fault of the student's. */
    static Stop unusable(String what) {
        return new Stop("unusable", what);
    }
}
