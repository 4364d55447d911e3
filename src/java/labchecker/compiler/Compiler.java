package labchecker.compiler;

import java.io.IOException;
import java.util.List;
import labchecker.Json;
import labchecker.Wire;

/** javac, kept running: starting it takes ten times as long as compiling a lab. Its argument is the kit's folder. */
public final class Compiler {

    public static void main(String[] arguments) throws IOException {
        Wire.open();
        Javac javac = new Javac(arguments[0]);
        while (true) {
            List<String[]> request = Wire.receive();
            try {
                boolean isTrial = request.get(0)[0].equals("trial");
                Wire.send("=", Json.of(isTrial ? new Trial(javac, request).run() : new Build(javac, request).run()));
            } catch (RuntimeException | StackOverflowError | OutOfMemoryError failure) {
                Wire.send("!", failure.toString());
            }
        }
    }
}
