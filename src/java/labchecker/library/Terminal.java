package labchecker.library;

import java.io.FileDescriptor;
import java.io.InputStream;

/** The standard streams, for code that goes round System.in and System.out. The real ones carry the runner's messages. */
public final class Terminal {

    static InputStream keyboard;
    static java.io.PrintStream screen;
    static Console console;

    private Terminal() {}

    /** Takes the streams as they are now, before the student's code can set others. */
    public static void connect() {
        keyboard = System.in;
        screen = System.out;
        console = null;
    }

    static boolean owns(FileDescriptor descriptor) {
        return descriptor == FileDescriptor.in || descriptor == FileDescriptor.out || descriptor == FileDescriptor.err;
    }

    /** In place of a standard one, a descriptor that leads nowhere and can be closed without harm. */
    static FileDescriptor hide(FileDescriptor descriptor) {
        return owns(descriptor) ? new FileDescriptor() : descriptor;
    }
}
