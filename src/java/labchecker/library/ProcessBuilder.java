package labchecker.library;

import java.lang.ProcessBuilder.Redirect;
import java.util.List;

/** It starts no program. See ScreenCommand for what it pretends to start. */
public final class ProcessBuilder {

    private List<String> words;

    public ProcessBuilder(String... words) {
        command(words);
    }

    public ProcessBuilder(List<String> words) {
        command(words);
    }

    public ProcessBuilder command(String... newWords) {
        return command(List.of(newWords));
    }

    public ProcessBuilder command(List<String> newWords) {
        words = newWords;
        return this;
    }

    public ProcessBuilder inheritIO() {
        return this;
    }

    public ProcessBuilder redirectOutput(Redirect to) {
        return this;
    }

    public ProcessBuilder redirectInput(Redirect from) {
        return this;
    }

    public ProcessBuilder redirectError(Redirect to) {
        return this;
    }

    public ProcessBuilder redirectErrorStream(boolean isJoined) {
        return this;
    }

    public Process start() {
        return new ScreenCommand(String.join(" ", words), "java.lang.ProcessBuilder.start");
    }
}
