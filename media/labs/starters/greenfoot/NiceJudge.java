/** Gives yellow balloons too. */
public class NiceJudge extends Judge {
    public void judgeRow(int row) {
        // TODO
    }
}
