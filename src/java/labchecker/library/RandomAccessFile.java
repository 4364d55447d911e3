package labchecker.library;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.OutputStream;
import labchecker.files.Contents;
import labchecker.files.ScratchFolder;

/** Its ways of reading are inherited. Of its ways of writing it has the usual ones, and any other is refused. */
public class RandomAccessFile extends DataInputStream {

    private final Contents contents;
    private final Contents.Cursor cursor;
    private final DataOutputStream out;

    public RandomAccessFile(String name, String mode) throws FileNotFoundException {
        super(null);
        contents = mode.equals("r") ? ScratchFolder.open(name) : ScratchFolder.openOrCreate(name);
        cursor = contents.new Cursor();
        in = cursor.in;
        out = new DataOutputStream(mode.equals("r") ? closedStream() : cursor.out(false));
    }

    public RandomAccessFile(File file, String mode) throws FileNotFoundException {
        this(file.getPath(), mode);
    }

    public long length() {
        return contents.length();
    }

    public void setLength(long length) throws IOException {
        if (length < 0) throw new IOException("Negative length");
        contents.setLength(length);
        cursor.position = Math.min(cursor.position, length);
    }

    public long getFilePointer() {
        return cursor.position;
    }

    public void seek(long position) throws IOException {
        if (position < 0) throw new IOException("Negative seek offset");
        cursor.position = position;
    }

    public void write(int value) throws IOException {
        out.write(value);
    }

    public void write(byte[] bytes) throws IOException {
        out.write(bytes);
    }

    public void writeBytes(String text) throws IOException {
        out.writeBytes(text);
    }

    public void writeChars(String text) throws IOException {
        out.writeChars(text);
    }

    public void writeUTF(String text) throws IOException {
        out.writeUTF(text);
    }

    public void writeInt(int value) throws IOException {
        out.writeInt(value);
    }

    private static OutputStream closedStream() {
        FileOutputStream stream = new FileOutputStream(FileDescriptor.out);
        stream.close();
        return stream;
    }
}
