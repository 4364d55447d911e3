public class Pig extends Peg {
}
