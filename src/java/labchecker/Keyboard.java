package labchecker;

import java.io.ByteArrayInputStream;
import java.io.InputStream;
import java.nio.charset.StandardCharsets;

/** Standard input, a line at a time, so that each line can depend on what the program has printed. */
final class Keyboard extends InputStream {

    private ByteArrayInputStream line = new ByteArrayInputStream(new byte[0]);

    volatile boolean wasLastReadByMain;

    @Override
    public int read() {
        byte[] one = new byte[1];
        read(one, 0, 1);
        return one[0] & 255;
    }

    @Override
    public synchronized int read(byte[] bytes, int start, int length) {
        wasLastReadByMain = Thread.currentThread() == Watchdog.student;
        if (line.available() == 0) {
            Guard.end();
            String printed = Guard.takePrinted();
            String typed = Runner.ask("input", printed);
            Trace.noteDialogue(printed + typed);
            if (typed.isEmpty()) throw Guard.stop("input");
            line = new ByteArrayInputStream(typed.getBytes(StandardCharsets.UTF_8));
            Guard.begin();
        }
        return line.read(bytes, start, length);
    }
}
