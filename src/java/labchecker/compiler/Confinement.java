package labchecker.compiler;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import labchecker.Classes;

/**
 * Confines a project's compiled classes. Each use of the library either is on the AllowList, or gets one of the
 * Replacements, or has a refusal put in front of it. Here javac has resolved every name, so a static import, an
 * inherited member and a method reference are found like any call.
 */
final class Confinement {

    private static final Reference REFUSE = new Reference("labchecker/Outside", "refuse", "(Ljava/lang/String;)V");
    private static final Reference SEED = new Reference("labchecker/library/Chance", "seed", "()J");
    /** What javac itself calls for lambdas, strings, records and switches. */
    private static final Set<String> BOOTSTRAPS = Set.of(
        "java/lang/invoke/LambdaMetafactory",
        "java/lang/invoke/StringConcatFactory",
        "java/lang/runtime/ObjectMethods",
        "java/lang/runtime/SwitchBootstraps"
    );
    /** The JVM would call `finalize` at any later time, perhaps in another student's run. */
    private static final String FINALIZER = "finalize ()V";
    private static final String NO_FINALIZER = "finalize-";

    private final Hierarchy hierarchy;
    private final Inserted inserted;
    private final ClassFile file;
    private final Constants constants;
    /** Constants change only at the end, so that each is judged as the student wrote it. */
    private final Map<Integer, Reference> relinked = new HashMap<>();
    private final Map<Integer, Reference> replacedHandles = new HashMap<>();

    private Confinement(Hierarchy hierarchy, Inserted inserted, ClassFile file) {
        this.hierarchy = hierarchy;
        this.inserted = inserted;
        this.file = file;
        constants = file.constants;
    }

    /** By binary name. A class that is declared in one of our packages is left out. */
    static Map<String, byte[]> of(Map<String, byte[]> compiled, Inserted inserted) {
        Map<String, ClassFile> files = new HashMap<>();
        for (String name : compiled.keySet()) {
            ClassFile file = new ClassFile(compiled.get(name));
            if (Classes.isReserved(name) || inserted.isNamed(file.name())) continue;
            putInNamesakes(file.constants);
            files.put(name, file);
        }
        Hierarchy hierarchy = new Hierarchy(files.values());
        Map<String, byte[]> confined = new TreeMap<>();
        for (String name : files.keySet())
            confined.put(name, new Confinement(hierarchy, inserted, files.get(name)).toBytes());
        return confined;
    }

    private static void putInNamesakes(Constants constants) {
        for (int index = 1; index < constants.count(); index++) {
            String text = constants.tagOf(index) == Constants.TEXT ? constants.text(index) : "";
            if (text.contains("java/")) constants.setText(index, Replacements.withNamesakes(text));
        }
    }

    private byte[] toBytes() {
        for (ClassFile.Member method : file.methods) {
            String signature = constants.text(method.name) + " " + constants.text(method.descriptor);
            if (signature.equals(FINALIZER)) method.name = constants.addText(NO_FINALIZER);
            ClassFile.Attribute code = file.find(method.attributes, "Code");
            if (code != null) confine(new MethodCode(file, code), signature.startsWith(Reference.CONSTRUCTOR));
        }
        for (int member : relinked.keySet()) constants.setReference(member, relinked.get(member));
        for (int handle : replacedHandles.keySet()) constants.pointAtStatic(handle, replacedHandles.get(handle));
        return file.toBytes();
    }

    private void confine(MethodCode method, boolean isConstructor) {
        String inherited = isConstructor ? hierarchy.refusedMemberBehind(file.name()) : null;
        int unconstructed = 0;
        for (int at : method.instructions()) {
            int opcode = Opcodes.at(method.code, at);
            if (opcode < Opcodes.GET_STATIC || opcode > Opcodes.NEW) continue;
            int operand = method.code.getChar(at + 1);
            String refused;
            if (opcode == Opcodes.INVOKE_DYNAMIC) refused = confineCallSite(operand);
            else if (opcode == Opcodes.NEW) {
                // Not even its static initialiser runs.
                String type = constants.className(operand);
                refused = hierarchy.isStudents(type) || AllowList.has(type) ? null : type + "." + Reference.CONSTRUCTOR;
                unconstructed++;
            } else if (!constants.reference(operand).isConstructor()) refused = confineUse(method, at, operand);
            else if (inherited != null) refused = inherited;
            else if (unconstructed == 0) refused = confineSuperCall(method, at, operand);
            else {
                refused = confineUse(method, at, operand);
                unconstructed--;
            }
            if (refused == null) continue;
            byte[] name = Opcodes.instruction(Opcodes.LOAD_CONSTANT, constants.addString(refused.replace('/', '.')));
            method.replace(at, name, callOf(REFUSE), method.bytesAt(at));
        }
        method.finish();
    }

    /** This and the methods below give the name of what is refused, or null. */
    private String confineUse(MethodCode method, int at, int member) {
        Reference ours = replacementOf(member, Opcodes.at(method.code, at) == Opcodes.INVOKE_STATIC);
        if (ours == null) return refusalOf(member);
        // Our method makes the object, and the two copies of the one that `new` began are dropped from under it.
        byte[] tidying = { Opcodes.COPY_BELOW_TWO, Opcodes.POP, Opcodes.POP_TWO };
        method.replace(at, callOf(ours), constants.reference(member).isConstructor() ? tidying : new byte[0]);
        return null;
    }

    /** No method can stand in for `super(…)`. */
    private String confineSuperCall(MethodCode method, int at, int member) {
        Reference called = constants.reference(member);
        String refused = refusalOf(member);
        if (refused == null && called.owner.equals("java/util/Random") && called.parameters().isEmpty()) {
            int seeded = constants.add(Constants.METHOD, new Reference(called.owner, called.name, "(J)V"));
            method.replace(at, callOf(SEED), Opcodes.instruction(Opcodes.INVOKE_SPECIAL, seeded));
        }
        return refused;
    }

    /** A method reference to something refused is refused where it is made. */
    private String confineCallSite(int site) {
        List<Integer> links = file.bootstrapOf(site);
        Reference bootstrap = constants.reference(constants.targetOf(links.get(0)));
        if (!BOOTSTRAPS.contains(bootstrap.owner)) return nameOf(bootstrap);
        String descriptor = constants.descriptorOf(site);
        List<String> implemented = new ArrayList<>(Reference.classesIn(descriptor.substring(descriptor.indexOf(')'))));
        for (int link : links.subList(1, links.size())) {
            if (constants.tagOf(link) == Constants.CLASS) implemented.add(constants.className(link));
            if (constants.tagOf(link) != Constants.METHOD_HANDLE) continue;
            Reference ours = replacementOf(constants.targetOf(link), constants.isStaticHandle(link));
            String refused = ours == null ? refusalOf(constants.targetOf(link)) : null;
            if (refused != null) return refused;
            if (ours != null) replacedHandles.put(link, ours);
        }
        if (!bootstrap.owner.endsWith("LambdaMetafactory")) return null;
        for (String type : implemented) {
            String refused = hierarchy.refusedMemberBehind(type);
            if (refused != null) return refused;
        }
        return null;
    }

    private Reference replacementOf(int member, boolean isStatic) {
        Reference used = constants.reference(member);
        Type declarer = hierarchy.declarerOf(used);
        // System.console is not found, now that its descriptor has our namesake in it.
        return Replacements.of(declarer == null ? used : used.in(declarer.name), !isStatic && !used.isConstructor());
    }

    private String refusalOf(int member) {
        Reference used = constants.reference(member);
        if (inserted.isNamed(used.owner)) {
            relinked.put(member, inserted.linked(used));
            return null;
        }
        Type declarer = hierarchy.declarerOf(used);
        if (declarer == null) return nameOf(used);
        if (!declarer.isStudents()) return AllowList.has(used.in(declarer.name))
            ? null
            : nameOf(used.in(declarer.name));
        if (used.signature().equals(FINALIZER)) relinked.put(
            member,
            new Reference(used.owner, NO_FINALIZER, used.descriptor)
        );
        return Modifier.isNative(declarer.members.get(used.signature())) ? "native " + nameOf(used) : null;
    }

    private byte[] callOf(Reference method) {
        return Opcodes.instruction(Opcodes.INVOKE_STATIC, constants.add(Constants.METHOD, method));
    }

    private static String nameOf(Reference member) {
        return Replacements.originalOf(member.owner) + "." + member.name;
    }
}
