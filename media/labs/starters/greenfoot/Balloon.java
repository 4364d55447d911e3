import greenfoot.*;

/** A judge's mark. */
public class Balloon extends Actor {
}
