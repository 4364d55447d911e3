package labchecker.compiler;

import java.lang.reflect.Method;
import java.nio.ByteBuffer;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;

/**
 * Puts the Replacements into a compiled class. There javac has resolved every name, so a static import or a method
 * reference is found like any call, and a student's own Random is not mistaken for Java's.
 */
final class Diversion {

    private final ClassFile file;
    private final ByteBuffer body;

    private Diversion(byte[] compiled) {
        file = new ClassFile(compiled);
        body = file.body;
    }

    static byte[] ofEverything(byte[] compiled) {
        Diversion diversion = new Diversion(compiled);
        diversion.rename(Replacements.WHOLE_CLASSES);
        diversion.divertConstants("");
        diversion.divertInstructions();
        return diversion.file.toBytes();
    }

    /** For a game that a person plays: through a pipe, Java would have no console. */
    static byte[] ofTheConsole(byte[] compiled) {
        Diversion diversion = new Diversion(compiled);
        diversion.rename(Set.of(Replacements.CONSOLE));
        diversion.divertConstants("console");
        return diversion.file.toBytes();
    }

    private void rename(Set<String> types) {
        for (int index = 1; index < file.constantCount(); index++) {
            if (file.tagOf(index) != ClassFile.TEXT) continue;
            for (String type : types) {
                String text = file.text(index);
                String ours = Replacements.namesakeOf(type);
                if (text.equals(type)) file.setText(index, ours);
                else if (text.contains(type)) file.setText(index, text.replace("L" + type + ";", "L" + ours + ";"));
            }
        }
    }

    /** A static call and a method reference share one constant, so changing it diverts both. */
    private void divertConstants(String nameStart) {
        int count = file.constantCount();
        for (int index = 1; index < count; index++) {
            boolean isMethod = file.tagOf(index) == ClassFile.METHOD || file.tagOf(index) == ClassFile.INTERFACE_METHOD;
            if (!isMethod || !file.nameOf(index).startsWith(nameStart)) continue;
            Method ours = Replacements.methodFor(file.ownerOf(index), file.nameOf(index), file.descriptorOf(index));
            if (ours != null) file.copy(add(ours), index);
            else if (isReplacedConstructor(index)) file.copy(addConstructor(index), index);
        }
    }

    private void divertInstructions() {
        Deque<Integer> unconstructed = new ArrayDeque<>();
        List<Integer> superCalls = new ArrayList<>();
        for (int at : file.instructions()) {
            int opcode = Opcodes.at(body, at);
            if (opcode == Opcodes.NEW) unconstructed.push(at);
            if (opcode == Opcodes.INVOKE_VIRTUAL || opcode == Opcodes.INVOKE_INTERFACE) divertCallOnObject(at);
            if (opcode != Opcodes.INVOKE_SPECIAL || !file.nameOf(operandAt(at)).equals("<init>")) continue;
            if (unconstructed.isEmpty()) superCalls.add(at);
            else makeWhatIsConstructed(unconstructed.pop(), file.ownerOf(operandAt(at)));
        }
        divertSuperclass(superCalls);
    }

    private void divertCallOnObject(int at) {
        int method = operandAt(at);
        String owner = file.ownerOf(method);
        String withObject = "(L" + owner + ";" + file.descriptorOf(method).substring(1);
        Method ours = Replacements.methodFor(owner, file.nameOf(method), withObject);
        if (ours == null) return;
        // A call through an interface is two bytes longer, and zeros do nothing.
        if (Opcodes.at(body, at) == Opcodes.INVOKE_INTERFACE) body.putChar(at + 3, (char) 0);
        body.put(at, (byte) Opcodes.INVOKE_STATIC);
        setOperand(at, add(ours));
    }

    private void makeWhatIsConstructed(int newAt, String type) {
        if (!file.className(operandAt(newAt)).equals(type)) setOperand(newAt, file.addClass(type));
    }

    /** A subclass can extend ours only if ours has each constructor that it calls. Otherwise it keeps Java's. */
    private void divertSuperclass(List<Integer> calls) {
        if (calls.isEmpty()) return;
        String superclass = file.className(body.getChar(ClassFile.SUPERCLASS_AT));
        String ours = Replacements.namesakeOf(superclass);
        List<Integer> diverted = new ArrayList<>();
        boolean callsJavas = false;
        for (int at : calls) {
            if (file.ownerOf(operandAt(at)).equals(ours)) diverted.add(at);
            callsJavas |= file.ownerOf(operandAt(at)).equals(superclass);
        }
        if (callsJavas) for (int at : diverted)
            setOperand(at, file.addMethod(superclass, "<init>", file.descriptorOf(operandAt(at))));
        else if (!diverted.isEmpty()) body.putChar(ClassFile.SUPERCLASS_AT, (char) file.addClass(ours));
    }

    private boolean isReplacedConstructor(int method) {
        return (
            file.nameOf(method).equals("<init>") &&
            Replacements.hasConstructor(file.ownerOf(method), file.descriptorOf(method))
        );
    }

    private int addConstructor(int javas) {
        return file.addMethod(Replacements.namesakeOf(file.ownerOf(javas)), "<init>", file.descriptorOf(javas));
    }

    private int add(Method ours) {
        String owner = ours.getDeclaringClass().getName().replace('.', '/');
        return file.addMethod(owner, ours.getName(), Replacements.descriptorOf(ours));
    }

    private int operandAt(int instruction) {
        return body.getChar(instruction + 1);
    }

    private void setOperand(int instruction, int constant) {
        body.putChar(instruction + 1, (char) constant);
    }
}
