package labchecker.compiler;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** A class file's constants, which can be changed and added to. */
final class Constants {

    static final int TEXT = 1;
    static final int CLASS = 7;
    static final int METHOD = 10;
    static final int METHOD_HANDLE = 15;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int STRING = 8;
    private static final int NAME_AND_TYPE = 12;
    /** The bytes of a constant, by its tag. */
    private static final int[] SIZES = { 0, 0, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3 };
    private static final byte HANDLE_OF_STATIC_METHOD = 6;

    private final List<byte[]> all = new ArrayList<>();
    private final Map<ByteBuffer, Integer> added = new HashMap<>();

    Constants(ByteBuffer in) {
        int count = in.getChar();
        // Numbering starts at 1, and a long or a double takes two numbers.
        all.add(new byte[0]);
        while (all.size() < count) {
            int tag = in.get(in.position());
            byte[] constant = new byte[tag == TEXT ? 3 + in.getChar(in.position() + 1) : SIZES[tag]];
            in.get(constant);
            all.add(constant);
            if (tag == LONG || tag == DOUBLE) all.add(new byte[0]);
        }
    }

    int count() {
        return all.size();
    }

    int tagOf(int index) {
        return all.get(index).length == 0 ? 0 : all.get(index)[0];
    }

    /** A character for each byte, so that any text can be put back as it was. */
    String text(int index) {
        byte[] constant = all.get(index);
        return new String(constant, 3, constant.length - 3, StandardCharsets.ISO_8859_1);
    }

    void setText(int index, String text) {
        all.set(index, textConstant(text));
    }

    String className(int index) {
        return text(part(index, 0));
    }

    String descriptorOf(int memberOrCallSite) {
        return text(part(part(memberOrCallSite, 1), 1));
    }

    Reference reference(int member) {
        return new Reference(className(part(member, 0)), text(part(part(member, 1), 0)), descriptorOf(member));
    }

    /** The member that a method handle stands for. */
    int targetOf(int handle) {
        return ByteBuffer.wrap(all.get(handle)).getChar(2);
    }

    boolean isStaticHandle(int handle) {
        return all.get(handle)[1] == HANDLE_OF_STATIC_METHOD;
    }

    void pointAtStatic(int handle, Reference method) {
        int target = add(METHOD, method);
        all.set(handle, new byte[] { METHOD_HANDLE, HANDLE_OF_STATIC_METHOD, (byte) (target >> 8), (byte) target });
    }

    void setReference(int member, Reference other) {
        all.set(member, all.get(add(tagOf(member), other)));
    }

    int add(int tag, Reference member) {
        int nameAndType = add(NAME_AND_TYPE, addText(member.name), addText(member.descriptor));
        return add(tag, add(CLASS, addText(member.owner)), nameAndType);
    }

    int addString(String text) {
        return add(STRING, addText(text));
    }

    int addText(String text) {
        return add(textConstant(text));
    }

    int part(int index, int which) {
        return ByteBuffer.wrap(all.get(index)).getChar(1 + 2 * which);
    }

    void writeTo(ByteArrayOutputStream out) {
        ClassFile.writePairs(out, all.size());
        for (byte[] constant : all) out.writeBytes(constant);
    }

    private int add(int tag, int... parts) {
        ByteArrayOutputStream constant = new ByteArrayOutputStream();
        constant.write(tag);
        ClassFile.writePairs(constant, parts);
        return add(constant.toByteArray());
    }

    private int add(byte[] constant) {
        if (added.putIfAbsent(ByteBuffer.wrap(constant), all.size()) == null) all.add(constant);
        return added.get(ByteBuffer.wrap(constant));
    }

    private static byte[] textConstant(String text) {
        ByteArrayOutputStream constant = new ByteArrayOutputStream();
        constant.write(TEXT);
        ClassFile.writePairs(constant, text.length());
        constant.writeBytes(text.getBytes(StandardCharsets.ISO_8859_1));
        return constant.toByteArray();
    }
}
