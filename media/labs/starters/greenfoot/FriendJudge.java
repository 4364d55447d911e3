/** Shows which pegs are right. */
public class FriendJudge extends Judge {
    public void judgeRow(int row) {
        // TODO
    }
}
