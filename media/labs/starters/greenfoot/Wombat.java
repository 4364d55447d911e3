public class Wombat extends Peg {
}
