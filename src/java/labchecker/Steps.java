package labchecker;

/** The table of steps. Step in src/checker/java/steps.ts says what each does, and what its fields are. */
final class Steps {

    private Steps() {}

    /** A switch and not a map of lambdas, which would add to the start of every student's JVM. */
    static String run(String[] step) throws Exception {
        switch (step[0]) {
            case "class":
            case "file":
            case "largeFile":
                return Project.add(step);
            case "fresh":
                return Runner.startAfresh(step);
            case "main":
                return Runner.runMain(step[1]);
            case "trace":
                return Trace.start();
            case "write":
                return FileSteps.write(step[1], step[2]);
            case "erase":
                return FileSteps.erase(step[1]);
            case "read":
                return FileSteps.read(step[1]);
            case "textFiles":
                return FileSteps.listTextFiles();
            case "world":
                return Board.makeWorld(step);
            case "scene":
                return Board.arrange(step[1]);
            case "trial":
                return Board.startTrial(step[1]);
            case "change":
                return Board.lookForChange();
            case "secret":
                return Secrets.set(step[1]);
            case "drawSecrets":
                return Secrets.drawWith(step[1], Integer.parseInt(step[2]));
            case "keepsCopy":
                return Secrets.keepsCopy(step[1]);
            case "size":
                return Board.size();
            case "add":
                return Board.add(step[1].charAt(0), Integer.parseInt(step[2]), Integer.parseInt(step[3]));
            case "look":
                return Board.look();
            case "texts":
                return Board.texts();
            case "call":
                return Board.call(step);
            case "tryCall":
                return Board.tryCall(step);
            case "show":
                return Board.showOnly(step[1]);
            case "noteLines":
                return Coverage.start();
            case "linesReached":
                return Coverage.take();
            case "callForEach":
                return Board.callForEach(step);
            case "rows":
                return Rows.make(step);
            case "prepare":
                return Rows.prepare(step);
            case "ask":
                return Rows.ask(step);
            case "askAll":
                return Rows.askAll(step);
            case "counts":
                return Rows.standInFor(step);
            case "actors":
                return Live.listWorld();
            case "methods":
                return Live.listMethods(step[1]);
            case "invoke":
                return Live.invoke(step);
            case "move":
                return Live.move(step[1], Integer.parseInt(step[2]), Integer.parseInt(step[3]));
            case "remove":
                return Live.remove(step[1]);
            case "mark":
                return Live.mark();
            case "rewind":
                return Live.rewind();
            default:
                throw new IllegalArgumentException("There is no step " + step[0]);
        }
    }
}
