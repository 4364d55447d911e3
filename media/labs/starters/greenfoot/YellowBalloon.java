/** The right animal in the wrong place. */
public class YellowBalloon extends Balloon {
}
