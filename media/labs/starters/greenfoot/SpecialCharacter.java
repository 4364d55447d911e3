import greenfoot.*;

/** A judge or NaughtyGuy. */
public class SpecialCharacter extends Actor {
}
