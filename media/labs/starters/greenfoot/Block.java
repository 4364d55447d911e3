import greenfoot.*;

/** What the top row and the middle column are made of. */
public class Block extends Actor {
}
