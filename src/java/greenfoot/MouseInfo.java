package greenfoot;

/** Only there so that code which mentions it compiles. */
public abstract class MouseInfo {

    public abstract int getX();

    public abstract int getY();

    public abstract int getButton();

    public abstract int getClickCount();

    public abstract Actor getActor();
}
