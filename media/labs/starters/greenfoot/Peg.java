import greenfoot.*;

/** An animal that can stand in a guess. */
public class Peg extends Actor {
}
