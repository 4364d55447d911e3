/** Peeks at the secret. */
public class NaughtyGuy extends SpecialCharacter {
    public void cheat() {
        // TODO
    }

    public void superCheat() {
        // TODO
    }
}
