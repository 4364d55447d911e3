public class Dolphin extends Peg {
}
