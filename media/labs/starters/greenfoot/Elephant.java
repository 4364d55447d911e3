public class Elephant extends Peg {
}
