package labchecker.compiler;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;

/** A class file whose constants can be changed and added to, and whose instructions can be overwritten in place. */
final class ClassFile {

    static final int TEXT = 1;
    static final int CLASS = 7;
    static final int METHOD = 10;
    static final int INTERFACE_METHOD = 11;
    private static final int LONG = 5;
    private static final int DOUBLE = 6;
    private static final int NAME_AND_TYPE = 12;
    /** The bytes of a constant, by its tag. */
    private static final int[] CONSTANT_SIZES = { 0, 0, 0, 5, 5, 9, 9, 3, 3, 5, 5, 5, 5, 0, 0, 4, 3, 5, 5, 3, 3 };
    private static final int HEADER_BYTES = 8;
    /** In the body, after the flags and the class's own name. */
    static final int SUPERCLASS_AT = 4;

    /** All that follows the constants. */
    final ByteBuffer body;
    private final byte[] header = new byte[HEADER_BYTES];
    private final List<byte[]> constants = new ArrayList<>();

    ClassFile(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).get(header);
        int count = in.getChar();
        // Numbering starts at 1, and a long or a double takes two numbers.
        constants.add(new byte[0]);
        while (constants.size() < count) {
            int tag = in.get(in.position());
            byte[] constant = new byte[tag == TEXT ? 3 + in.getChar(in.position() + 1) : CONSTANT_SIZES[tag]];
            in.get(constant);
            constants.add(constant);
            if (tag == LONG || tag == DOUBLE) constants.add(new byte[0]);
        }
        body = in.slice();
    }

    int constantCount() {
        return constants.size();
    }

    int tagOf(int index) {
        return constants.get(index).length == 0 ? 0 : constants.get(index)[0];
    }

    /** A character for each byte, so that any text can be put back as it was. */
    String text(int index) {
        byte[] constant = constants.get(index);
        return new String(constant, 3, constant.length - 3, StandardCharsets.ISO_8859_1);
    }

    void setText(int index, String text) {
        ByteBuffer constant = ByteBuffer.allocate(3 + text.length());
        constant
            .put((byte) TEXT)
            .putChar((char) text.length())
            .put(text.getBytes(StandardCharsets.ISO_8859_1));
        constants.set(index, constant.array());
    }

    String className(int index) {
        return text(part(index, 0));
    }

    String ownerOf(int method) {
        return className(part(method, 0));
    }

    String nameOf(int method) {
        return text(part(part(method, 1), 0));
    }

    String descriptorOf(int method) {
        return text(part(part(method, 1), 1));
    }

    int addClass(String name) {
        return add(CLASS, addText(name));
    }

    int addMethod(String owner, String name, String descriptor) {
        return add(METHOD, addClass(owner), add(NAME_AND_TYPE, addText(name), addText(descriptor)));
    }

    void copy(int from, int to) {
        constants.set(to, constants.get(from));
    }

    /** Where in the body each instruction starts, of all methods in turn. */
    List<Integer> instructions() {
        List<Integer> found = new ArrayList<>();
        int interfacesAt = SUPERCLASS_AT + 2;
        int fieldsAt = interfacesAt + 2 + 2 * body.getChar(interfacesAt);
        int methodsAt = readMembers(fieldsAt, found);
        readMembers(methodsAt, found);
        return found;
    }

    byte[] toBytes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(header);
        out.write(constants.size() >> 8);
        out.write(constants.size());
        for (byte[] constant : constants) out.writeBytes(constant);
        out.write(body.array(), body.arrayOffset(), body.capacity());
        return out.toByteArray();
    }

    /** Gives the place after the last member. */
    private int readMembers(int start, List<Integer> instructions) {
        int at = start + 2;
        for (int members = body.getChar(start); members > 0; members--) {
            int attributes = body.getChar(at + 6);
            for (at += 8; attributes > 0; attributes--) {
                if (text(body.getChar(at)).equals("Code")) readCode(at + 14, body.getInt(at + 10), instructions);
                at += 6 + body.getInt(at + 2);
            }
        }
        return at;
    }

    private void readCode(int start, int length, List<Integer> instructions) {
        for (int at = start; at < start + length; at += Opcodes.sizeAt(body, start, at)) instructions.add(at);
    }

    private int part(int index, int which) {
        return ByteBuffer.wrap(constants.get(index)).getChar(1 + 2 * which);
    }

    private int addText(String text) {
        int index = add(TEXT);
        setText(index, text);
        return index;
    }

    private int add(int tag, int... parts) {
        ByteBuffer constant = ByteBuffer.allocate(1 + 2 * parts.length).put((byte) tag);
        for (int part : parts) constant.putChar((char) part);
        constants.add(constant.array());
        return constants.size() - 1;
    }
}
