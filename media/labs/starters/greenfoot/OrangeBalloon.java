/** The right animal in the right place. */
public class OrangeBalloon extends Balloon {
}
