import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.nio.charset.StandardCharsets;
import java.util.spi.ToolProvider;

/** Runs javac once for each line of tab-separated arguments, and ends its output with a form feed and its status. */
public final class Compiler {
    public static void main(String[] arguments) throws IOException {
        ToolProvider javac = ToolProvider.findFirst("javac").orElseThrow();
        BufferedReader in = new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintWriter out = new PrintWriter(new OutputStreamWriter(System.out, StandardCharsets.UTF_8));
        for (String line = in.readLine(); line != null; line = in.readLine()) {
            int status = javac.run(out, out, line.split("\t"));
            out.print("\n\fstatus " + status + "\n");
            out.flush();
        }
    }
}
