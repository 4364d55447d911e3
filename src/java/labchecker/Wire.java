package labchecker;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;

/** The line protocol that src/checker/java/steps.ts describes. */
public final class Wire {

    private static final BlockingQueue<List<String[]>> REQUESTS = new LinkedBlockingQueue<>();
    private static final PrintStream OUT = new PrintStream(
        new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16)
    );

    private Wire() {}

    /** A thread of its own reads, so that the program ends with its parent whatever it is doing then. */
    public static void open() {
        Thread reader = new Thread("wire") {
            @Override
            public void run() {
                try (
                    BufferedReader in = new BufferedReader(
                        new InputStreamReader(new FileInputStream(FileDescriptor.in), StandardCharsets.UTF_8)
                    )
                ) {
                    for (List<String[]> steps = read(in); steps != null; steps = read(in)) REQUESTS.add(steps);
                } catch (IOException gone) {
                    // The same as the end of input.
                }
                Runtime.getRuntime().halt(0);
            }
        };
        reader.setDaemon(true);
        reader.start();
    }

    /** One request. Null at the end of the input. */
    static List<String[]> read(BufferedReader in) throws IOException {
        List<String[]> steps = new ArrayList<>();
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            if (line.isEmpty()) return steps;
            steps.add(fieldsOf(line));
        }
        return null;
    }

    private static String[] fieldsOf(String line) {
        String[] fields = line.split("\t", -1);
        for (int at = 0; at < fields.length; at++) fields[at] = fields[at]
            .replace('\u001e', '\n')
            .replace('\u001f', '\t')
            .replace('\u001d', '\r');
        return fields;
    }

    public static List<String[]> receive() {
        OUT.flush();
        while (true) {
            try {
                return REQUESTS.take();
            } catch (InterruptedException byTheStudent) {
                // Keep waiting.
            }
        }
    }

    /** The mark tells our lines from the JVM's own. No text of the student's can pass for a mark or a separator. */
    public static void send(String... fields) {
        StringBuilder line = new StringBuilder("\u0001");
        for (String field : fields) {
            for (char ours : "\u0001\u001d\u001e\u001f".toCharArray()) field = field.replace(ours, ' ');
            line.append(field.replace('\t', '\u001f').replace('\r', '\u001d').replace('\n', '\u001e')).append('\t');
        }
        byte[] bytes = line.append('\n').toString().getBytes(StandardCharsets.UTF_8);
        OUT.write(bytes, 0, bytes.length);
    }

    static void flush() {
        OUT.flush();
    }
}
