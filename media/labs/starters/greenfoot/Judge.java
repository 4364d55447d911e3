/** Gives orange balloons only. */
public class Judge extends SpecialCharacter {
    public void judgeRow(int row) {
        // TODO
    }

    public void judgeCurrentRow() {
        // TODO
    }

    public void judgeAllRows() {
        // TODO
    }

    /** Ready for part 2: how many pegs the row and the secret share, in the right place or not. */
    public int getNumberOfYellowBalloons(int row) {
        StringBuilder unmatched = new StringBuilder(MastermindWorld.secret);
        for (int x = 0; x < 3; x++) {
            int match = unmatched.indexOf("" + MastermindWorld.getObjectChar(x, row));
            if (match >= 0) unmatched.deleteCharAt(match);
        }
        return MastermindWorld.secret.length() - unmatched.length();
    }
}
