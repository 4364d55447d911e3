package labchecker.compiler;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** A class file, taken apart as far as it takes to change its constants and its code. */
final class ClassFile {

    private static final int HEADER_BYTES = 8;

    /** A field or a method. Its name and descriptor are indices of constants. */
    static final class Member {

        int flags;
        int name;
        int descriptor;
        List<Attribute> attributes;
    }

    static final class Attribute {

        int name;
        byte[] data;
    }

    final Constants constants;
    final List<Member> fields;
    final List<Member> methods;
    private final byte[] header = new byte[HEADER_BYTES];
    private final int flags;
    private final int self;
    private final int superclass;
    private final List<Integer> interfaces = new ArrayList<>();
    private final List<Attribute> attributes;

    ClassFile(byte[] bytes) {
        ByteBuffer in = ByteBuffer.wrap(bytes).get(header);
        constants = new Constants(in);
        flags = in.getChar();
        self = in.getChar();
        superclass = in.getChar();
        for (int left = in.getChar(); left > 0; left--) interfaces.add((int) in.getChar());
        fields = readMembers(in);
        methods = readMembers(in);
        attributes = readAttributes(in);
    }

    String name() {
        return constants.className(self);
    }

    String superclassName() {
        return constants.className(superclass);
    }

    List<String> interfaceNames() {
        List<String> names = new ArrayList<>();
        for (int each : interfaces) names.add(constants.className(each));
        return names;
    }

    /** Null if there is none of that name. */
    Attribute find(List<Attribute> among, String name) {
        for (Attribute attribute : among) if (constants.text(attribute.name).equals(name)) return attribute;
        return null;
    }

    /** The constants that link an invokedynamic: its bootstrap method, and then that method's arguments. */
    List<Integer> bootstrapOf(int callSite) {
        ByteBuffer in = ByteBuffer.wrap(find(attributes, "BootstrapMethods").data).position(2);
        for (int skipped = constants.part(callSite, 0); skipped > 0; skipped--) {
            in.position(in.position() + 4 + 2 * in.getChar(in.position() + 2));
        }
        List<Integer> found = new ArrayList<>(List.of((int) in.getChar()));
        for (int left = in.getChar(); left > 0; left--) found.add((int) in.getChar());
        return found;
    }

    byte[] toBytes() {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        out.writeBytes(header);
        constants.writeTo(out);
        writePairs(out, flags, self, superclass, interfaces.size());
        for (int each : interfaces) writePairs(out, each);
        for (List<Member> members : List.of(fields, methods)) {
            writePairs(out, members.size());
            for (Member member : members) {
                writePairs(out, member.flags, member.name, member.descriptor);
                writeAttributes(out, member.attributes);
            }
        }
        writeAttributes(out, attributes);
        return out.toByteArray();
    }

    /** Writes each number as two bytes, as a class file has nearly all of them. */
    static void writePairs(ByteArrayOutputStream out, int... numbers) {
        for (int number : numbers) {
            if (number != (char) number) throw new IllegalStateException("A class or a method is too large.");
            out.write(number >> 8);
            out.write(number);
        }
    }

    static void writeAttributes(ByteArrayOutputStream out, List<Attribute> attributes) {
        writePairs(out, attributes.size());
        for (Attribute attribute : attributes) {
            writePairs(out, attribute.name, attribute.data.length >>> 16, (char) attribute.data.length);
            out.writeBytes(attribute.data);
        }
    }

    static List<Attribute> readAttributes(ByteBuffer in) {
        List<Attribute> attributes = new ArrayList<>();
        for (int left = in.getChar(); left > 0; left--) {
            Attribute attribute = new Attribute();
            attribute.name = in.getChar();
            attribute.data = new byte[in.getInt()];
            in.get(attribute.data);
            attributes.add(attribute);
        }
        return attributes;
    }

    private static List<Member> readMembers(ByteBuffer in) {
        List<Member> members = new ArrayList<>();
        for (int left = in.getChar(); left > 0; left--) {
            Member member = new Member();
            member.flags = in.getChar();
            member.name = in.getChar();
            member.descriptor = in.getChar();
            member.attributes = readAttributes(in);
            members.add(member);
        }
        return members;
    }
}
