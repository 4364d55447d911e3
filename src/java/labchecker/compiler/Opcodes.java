package labchecker.compiler;

import java.nio.ByteBuffer;

/** The JVM's instructions, as far as it takes to step from one to the next. */
final class Opcodes {

    static final int INVOKE_VIRTUAL = 182;
    static final int INVOKE_SPECIAL = 183;
    static final int INVOKE_STATIC = 184;
    static final int INVOKE_INTERFACE = 185;
    static final int NEW = 187;
    private static final int INCREMENT = 132;
    private static final int TABLE_SWITCH = 170;
    private static final int LOOKUP_SWITCH = 171;
    private static final int WIDE = 196;
    /** The first opcode, the last, and the size of each. All others take one byte. */
    private static final int[][] SIZES = {
        { 16, 16, 2 },
        { 17, 17, 3 },
        { 18, 18, 2 },
        { 19, 20, 3 },
        { 21, 25, 2 },
        { 54, 58, 2 },
        { 132, 132, 3 },
        { 153, 168, 3 },
        { 169, 169, 2 },
        { 178, 184, 3 },
        { 185, 186, 5 },
        { 187, 187, 3 },
        { 188, 188, 2 },
        { 189, 189, 3 },
        { 192, 193, 3 },
        { 197, 197, 4 },
        { 198, 199, 3 },
        { 200, 201, 5 },
    };

    private Opcodes() {}

    static int at(ByteBuffer code, int at) {
        return code.get(at) & 255;
    }

    static int sizeAt(ByteBuffer code, int methodStart, int at) {
        int opcode = at(code, at);
        // A switch's table starts at a multiple of four.
        int table = at + 4 - ((at - methodStart) % 4);
        if (opcode == TABLE_SWITCH) return table - at + 16 + 4 * (code.getInt(table + 8) - code.getInt(table + 4));
        if (opcode == LOOKUP_SWITCH) return table - at + 8 + 8 * code.getInt(table + 4);
        if (opcode == WIDE) return at(code, at + 1) == INCREMENT ? 6 : 4;
        for (int[] range : SIZES) if (opcode >= range[0] && opcode <= range[1]) return range[2];
        return 1;
    }
}
