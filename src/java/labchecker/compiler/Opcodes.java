package labchecker.compiler;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** The JVM's instructions, as far as it takes to step through them and to move them. */
final class Opcodes {

    static final int LOAD_CONSTANT = 19;
    static final byte POP = 87;
    static final byte POP_TWO = 88;
    static final byte COPY_BELOW_TWO = 91;
    /** From here up to NEW are all those that use a field or a method. */
    static final int GET_STATIC = 178;
    static final int INVOKE_SPECIAL = 183;
    static final int INVOKE_STATIC = 184;
    static final int INVOKE_DYNAMIC = 186;
    static final int NEW = 187;
    private static final int LONG_GOTO = 200;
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

    static byte[] instruction(int opcode, int constant) {
        return new byte[] { (byte) opcode, (byte) (constant >> 8), (byte) constant };
    }

    static boolean isShortJump(int opcode) {
        return (opcode >= 153 && opcode <= 168) || opcode == 198 || opcode == 199;
    }

    /** Where this instruction has distances of four bytes. */
    static List<Integer> longJumpsAt(ByteBuffer code, int at) {
        int opcode = at(code, at);
        if (opcode == LONG_GOTO) return List.of(at + 1);
        if (opcode != TABLE_SWITCH && opcode != LOOKUP_SWITCH) return List.of();
        List<Integer> places = new ArrayList<>(List.of(tableOf(at)));
        int end = at + sizeAt(code, at);
        for (int place = tableOf(at) + 12; place < end; place += opcode == TABLE_SWITCH ? 4 : 8) places.add(place);
        return places;
    }

    /** A switch's table starts at a multiple of four. */
    private static int tableOf(int at) {
        return at + 4 - (at % 4);
    }

    static int sizeAt(ByteBuffer code, int at) {
        int opcode = at(code, at);
        int table = tableOf(at);
        if (opcode == TABLE_SWITCH) return table - at + 16 + 4 * (code.getInt(table + 8) - code.getInt(table + 4));
        if (opcode == LOOKUP_SWITCH) return table - at + 8 + 8 * code.getInt(table + 4);
        if (opcode == WIDE) return at(code, at + 1) == INCREMENT ? 6 : 4;
        for (int[] range : SIZES) if (opcode >= range[0] && opcode <= range[1]) return range[2];
        return 1;
    }
}
