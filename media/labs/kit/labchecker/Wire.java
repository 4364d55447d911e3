package labchecker;

import java.io.BufferedOutputStream;
import java.io.BufferedReader;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** The line protocol with the extension, as src/labs/machine.ts describes it. */
final class Wire {
    private static final BufferedReader IN = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
    private static final PrintStream OUT =
        new PrintStream(new BufferedOutputStream(new FileOutputStream(FileDescriptor.out), 1 << 16), false, StandardCharsets.UTF_8);

    private Wire() {}

    /** The steps up to the next empty line. The program ends when the extension goes away. */
    static List<String[]> receive() {
        OUT.flush();
        List<String[]> steps = new ArrayList<>();
        try {
            for (String line = IN.readLine(); line != null; line = IN.readLine()) {
                if (line.isEmpty()) return steps;
                steps.add(line.replace('\u001e', '\n').split("\t", -1));
            }
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        Runtime.getRuntime().halt(0);
        return steps;
    }

    static void send(String... fields) {
        StringBuilder line = new StringBuilder();
        for (String field : fields) line.append(field.replace('\t', ' ').replace("\r", "").replace('\n', '\u001e')).append('\t');
        byte[] bytes = line.append('\n').toString().getBytes(StandardCharsets.UTF_8);
        OUT.write(bytes, 0, bytes.length);
    }

    static void flush() {
        OUT.flush();
    }
}
