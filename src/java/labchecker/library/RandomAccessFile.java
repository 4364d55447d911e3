package labchecker.library;

import java.io.File;
import java.io.FileNotFoundException;
import java.io.IOException;
import labchecker.Disk;

/** Counts what is written. Writing has the methods that cannot be overridden. */
public class RandomAccessFile extends java.io.RandomAccessFile {

    public RandomAccessFile(String name, String mode) throws FileNotFoundException {
        this(new File(name), mode);
    }

    public RandomAccessFile(File file, String mode) throws FileNotFoundException {
        super(mode.equals("r") ? file : Disk.opening(file), mode);
    }

    @Override
    public void write(int value) throws IOException {
        Disk.count(1);
        super.write(value);
    }

    @Override
    public void write(byte[] bytes) throws IOException {
        Disk.count(bytes.length);
        super.write(bytes);
    }

    @Override
    public void write(byte[] bytes, int start, int length) throws IOException {
        Disk.count(length);
        super.write(bytes, start, length);
    }

    @Override
    public void setLength(long length) throws IOException {
        Disk.count(Math.max(0, length - length()));
        super.setLength(length);
    }
}
