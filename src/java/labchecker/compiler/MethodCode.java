package labchecker.compiler;

import java.io.ByteArrayOutputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** A method's instructions, of which any but a jump can give way to a few others. */
final class MethodCode {

    /** What the longest replacement needs. */
    private static final int MORE_STACK = 2;
    private static final int START_OF_CODE = 8;

    final ByteBuffer code;
    private final ClassFile file;
    private final ClassFile.Attribute attribute;
    /** By where the old instruction starts. */
    private final Map<Integer, byte[]> replacements = new TreeMap<>();
    /** Where each old instruction starts now, and where the code ends. */
    private int[] moved;

    MethodCode(ClassFile file, ClassFile.Attribute attribute) {
        this.file = file;
        this.attribute = attribute;
        ByteBuffer all = ByteBuffer.wrap(attribute.data);
        code = all
            .position(START_OF_CODE)
            .limit(START_OF_CODE + all.getInt(4))
            .slice();
    }

    /** Where each starts. */
    List<Integer> instructions() {
        List<Integer> starts = new ArrayList<>();
        for (int at = 0; at < code.limit(); at += Opcodes.sizeAt(code, at)) starts.add(at);
        return starts;
    }

    byte[] bytesAt(int at) {
        byte[] instruction = new byte[Opcodes.sizeAt(code, at)];
        code.duplicate().position(at).get(instruction);
        return instruction;
    }

    /** Zeros, which do nothing, go in front: code may only move by four bytes, as a switch's table is aligned to that. */
    void replace(int at, byte[]... parts) {
        ByteArrayOutputStream joined = new ByteArrayOutputStream();
        for (byte[] part : parts) joined.writeBytes(part);
        int size = Opcodes.sizeAt(code, at);
        while (size < joined.size()) size += 4;
        replacements.put(
            at,
            ByteBuffer.allocate(size)
                .position(size - joined.size())
                .put(joined.toByteArray())
                .array()
        );
    }

    /** Writes the replacements into the class, and moves all that points into the code. */
    void finish() {
        if (replacements.isEmpty()) return;
        moved = new int[code.limit() + 1];
        int length = 0;
        for (int at : instructions()) {
            moved[at] = length;
            length += replacements.containsKey(at) ? replacements.get(at).length : Opcodes.sizeAt(code, at);
        }
        moved[code.limit()] = length;

        ByteBuffer in = ByteBuffer.wrap(attribute.data);
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ClassFile.writePairs(out, in.getChar() + MORE_STACK, in.getChar(), 0, length);
        for (int at : instructions())
            out.writeBytes(replacements.containsKey(at) ? replacements.get(at) : withJumpsMoved(at));
        int handlers = in.position(START_OF_CODE + code.limit()).getChar();
        ClassFile.writePairs(out, handlers);
        for (; handlers > 0; handlers--) {
            ClassFile.writePairs(out, moved[in.getChar()], moved[in.getChar()], moved[in.getChar()], in.getChar());
        }
        List<ClassFile.Attribute> kept = new ArrayList<>();
        for (ClassFile.Attribute each : ClassFile.readAttributes(in)) {
            String name = file.constants.text(each.name);
            if (name.equals("LineNumberTable")) moveLines(ByteBuffer.wrap(each.data));
            else if (name.equals("StackMapTable")) each.data = StackFrames.moved(each.data, moved);
            else continue;
            kept.add(each);
        }
        ClassFile.writeAttributes(out, kept);
        attribute.data = out.toByteArray();
    }

    private byte[] withJumpsMoved(int at) {
        ByteBuffer instruction = ByteBuffer.wrap(bytesAt(at));
        if (Opcodes.isShortJump(Opcodes.at(code, at))) {
            int distance = moved[at + instruction.getShort(1)] - moved[at];
            if (distance != (short) distance) throw new IllegalStateException("A method is too large.");
            instruction.putShort(1, (short) distance);
        }
        for (int place : Opcodes.longJumpsAt(code, at)) {
            instruction.putInt(place - at, moved[at + code.getInt(place)] - moved[at]);
        }
        return instruction.array();
    }

    private void moveLines(ByteBuffer table) {
        for (int at = 2; at < table.limit(); at += 4) table.putChar(at, (char) moved[table.getChar(at)]);
    }
}
