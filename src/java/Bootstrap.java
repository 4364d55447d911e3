import java.io.File;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.spi.ToolProvider;

/** Run from source where the kit is not compiled yet: it compiles the kit, then serves as its compiler, with javac warm. */
public final class Bootstrap {

    public static void main(String[] javacArguments) throws Exception {
        if (ToolProvider.findFirst("javac").orElseThrow().run(System.err, System.err, javacArguments) != 0) System.exit(
            1
        );
        ClassLoader kit = new URLClassLoader(new URL[] { new File("kit").toURI().toURL() });
        kit.loadClass("labchecker.compiler.Compiler")
            .getMethod("main", String[].class)
            .invoke(null, (Object) new String[] { "kit" });
    }
}
